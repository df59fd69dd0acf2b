import { displayYuan, type Goods, type ListTerms } from '@yaohang/shared/contract';
import { expiryText, formatDay, Muted, stockText, unitsText } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export function GoodsName({ goods }: { goods: Goods }): ReactNode {
  const details = [goods.trade_name, goods.ypgg, goods.origin, goods.grade, goods.sccj];
  return (
    <span>
      <strong>{goods.name}</strong> {details.filter(Boolean).join(' · ')}
    </span>
  );
}

function lastPurchaseText(goods: Goods, terms: ListTerms): string {
  if (!terms.last_purchase) return '';
  const { bought_at: boughtAt, number, price } = terms.last_purchase;
  const purchase = `上次 ${formatDay(boughtAt)} 购 ${unitsText(goods, number)}`;
  return price ? `${purchase}，${displayYuan(price)}` : purchase;
}

interface GoodsFactsProps {
  goods: Goods;
  terms: ListTerms;
  /** How the goods were matched. */
  way?: string;
}

export function GoodsFacts({ goods, terms, way }: GoodsFactsProps): ReactNode {
  const facts = [
    way,
    expiryText(goods),
    // A row says beside the name that goods are sold out.
    goods.number > 0 && stockText(goods),
    goods.pack_multiple > 1 && `中包装 ${goods.pack_multiple}`,
    lastPurchaseText(goods, terms),
  ];
  return <SmallPrint>{facts.filter(Boolean).join(' · ')}</SmallPrint>;
}

export const SmallPrint = styled(Muted)`
  display: block;
`;
