import { GoodsTable, PanelTitle, space } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useAlternatives } from './api';

const TITLE = '同品种其他厂家与规格';

/** A table, since the buyer compares these by price and expiry. */
export function Alternatives({ id }: { id: number }): ReactNode {
  const { currentData: goods = [] } = useAlternatives({ id });
  if (goods.length === 0) return null;

  return (
    <Section>
      <PanelTitle>{TITLE}</PanelTitle>
      <GoodsTable label={TITLE} goods={goods} />
    </Section>
  );
}

const Section = styled.section`
  margin-top: ${space.md};
`;
