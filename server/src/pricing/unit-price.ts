import { reachedTier, type Fen, type PriceSource } from '@yaohang/shared/contract';
import { fractionOf } from './arithmetic';
import type { LinePrice, QuoteLine } from './types';

export const WELFARE_PERCENT = 94;

export const welfarePrice = (basePrice: Fen): Fen => fractionOf(basePrice, WELFARE_PERCENT, 100);

type Priced = Omit<QuoteLine, 'id'>;

/** The fixed price, or else the lowest on offer. None compounds, and the first of equals is named. */
export function priceLine(line: Priced): LinePrice {
  const { number, basePrice, fixedPrice } = line;
  if (fixedPrice !== undefined) {
    return { price: fixedPrice, amount: fixedPrice * number, source: 'fixed', tierId: 0 };
  }

  const tier = reachedTier(line.ladder ?? [], number);
  const offers: [PriceSource, Fen | undefined][] = [
    ['ladder', tier?.price],
    ['contract', line.contractPrice],
    ['special', line.specialPrice],
    ['welfare', line.isWelfare ? welfarePrice(basePrice) : undefined],
  ];

  let lowest: { source: PriceSource; price: Fen } = { source: 'base', price: basePrice };
  for (const [source, price] of offers) {
    if (price !== undefined && price < lowest.price) lowest = { source, price };
  }
  const { price, source } = lowest;
  const tierId = source === 'ladder' ? (tier?.id ?? 0) : 0;
  return { price, amount: price * number, source, tierId };
}
