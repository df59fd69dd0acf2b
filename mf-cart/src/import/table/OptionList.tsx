import { DIFFERENCE_LABELS } from '@yaohang/shared/contract';
import { color, fontSize, GoodsPrice, radius, space } from '@yaohang/shared/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Option } from '../review/review';
import { GoodsFacts, GoodsName, SmallPrint } from './GoodsFacts';

interface OptionListProps {
  label: string;
  options: Option[];
  chosenId: number | undefined;
  /** Shows the digit that chooses each. */
  hasKeys?: boolean;
  onChoose: (option: Option) => void;
}

function OptionFacts({ option }: { option: Option }): ReactNode {
  const { goods, differences, terms } = option;
  const labels = differences.map((difference) => DIFFERENCE_LABELS[difference]);

  return (
    <>
      <span>
        <GoodsName goods={goods} />{' '}
        {labels.length > 0 && <Warning>{labels.join('、')}不同</Warning>}
        {goods.blocked && <Warning>{goods.blocked.message}</Warning>}
        <GoodsFacts goods={goods} terms={terms} />
      </span>
      <Prices>
        <GoodsPrice goods={goods} number={terms.number} size="md" />
        {terms.unit_price && (
          <SmallPrint>
            ¥{terms.unit_price.price}/{terms.unit_price.unit}
          </SmallPrint>
        )}
      </Prices>
    </>
  );
}

export function OptionList(props: OptionListProps): ReactNode {
  const { label, options, chosenId, hasKeys, onChoose } = props;
  if (options.length === 0) return null;

  return (
    <List role="group" aria-label={label}>
      {options.map((option, place) => {
        const isChosen = option.goods.id === chosenId;
        return (
          <OptionButton
            key={option.goods.id}
            type="button"
            aria-pressed={isChosen}
            disabled={!option.goods.is_buy}
            onClick={() => onChoose(option)}
          >
            <Mark aria-hidden>{isChosen ? <Check size={14} /> : hasKeys && place + 1}</Mark>
            <OptionFacts option={option} />
          </OptionButton>
        );
      })}
    </List>
  );
}

const List = styled.div`
  display: grid;
  gap: ${space.xs};
`;

const Mark = styled.span`
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 1px solid ${color.lineStrong};
  border-radius: ${radius.round};
  font-size: ${fontSize.xs};
`;

const OptionButton = styled.button`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: ${space.sm};
  padding: ${space.xs} ${space.sm};
  border: 1px solid ${color.line};
  border-radius: ${radius.sm};
  background: ${color.surface};
  font-size: ${fontSize.sm};
  text-align: left;
  cursor: pointer;

  &:hover:enabled,
  &[aria-pressed='true'] {
    border-color: ${color.brand};
  }
  &[aria-pressed='true'] {
    background: ${color.brandTint};
  }
  &[aria-pressed='true'] ${Mark} {
    border-color: ${color.brand};
    background: ${color.brand};
    color: ${color.surface};
  }
  &:disabled {
    background: ${color.page};
    cursor: not-allowed;
  }
`;

const Warning = styled.span`
  display: inline-block;
  margin-right: ${space.xs};
  padding-inline: ${space.xs};
  border-radius: ${radius.sm};
  background: ${color.orangeTint};
  color: ${color.orange};
  font-size: ${fontSize.xs};
`;

const Prices = styled.span`
  max-width: 8em;
  text-align: right;
`;
