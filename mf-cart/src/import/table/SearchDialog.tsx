import { LIMITS } from '@yaohang/shared/contract';
import { Button, Dialog, Input, isComposing, Muted, space } from '@yaohang/shared/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { SourceText } from './ReviewRow';
import { SearchResults, type Choosing } from './SearchResults';

export function SearchDialog(props: Choosing & { onClose: () => void }): ReactNode {
  const { plan, onChoose, onClose } = props;
  const name = (plan.goods ?? plan.row.goods ?? plan.row.source).name;
  const [typed, setTyped] = useState(name.slice(0, LIMITS.keywordLength));
  const [keywords, setKeywords] = useState(typed);
  const search = (): void => setKeywords(typed.trim());

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !isComposing(event)) search();
  }

  return (
    <Dialog title="选择商品" width={720} onClose={onClose}>
      <SourceText row={plan.row} />
      <SearchBox>
        <Input
          aria-label="搜索商品"
          placeholder="名称 / 首字母 / 厂家 / 编码"
          maxLength={LIMITS.keywordLength}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={handleKey}
        />
        <Button onClick={search}>搜索</Button>
      </SearchBox>
      <Scroller>
        {keywords ? (
          <SearchResults plan={plan} keywords={keywords} onChoose={onChoose} />
        ) : (
          <Muted>输入名称后按 Enter 搜索</Muted>
        )}
      </Scroller>
    </Dialog>
  );
}

const SearchBox = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: ${space.sm};
  margin-block: ${space.md};
`;

const Scroller = styled.div`
  height: 50vh;
  padding: ${space.xs};
  overflow-y: auto;
`;
