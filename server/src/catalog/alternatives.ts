import type { Goods } from '@yaohang/shared/contract';
import { isInStock } from '../stock';
import { showGoods } from './present';
import { bestSellersFirst, listedGoods } from './shelves';
import type { Viewpoint } from './viewpoint';

const MOST_ALTERNATIVES = 10;

/** Goods of the same generic name, those in stock first. Goods that are not listed have none. */
export async function alternativesTo(viewpoint: Viewpoint, id: number): Promise<Goods[]> {
  const { db, sellableAfter } = viewpoint;
  const genericName = listedGoods(db).clearSelect().select('generic_name').where('id', '=', id);
  const others = listedGoods(db)
    .where('generic_name', '=', genericName)
    .where('goods.id', '<>', id)
    .orderBy(isInStock(sellableAfter), 'desc');
  return showGoods(viewpoint, await bestSellersFirst(others).limit(MOST_ALTERNATIVES).execute());
}
