// A sieve that spares the matcher most goods. It must keep all that could fit, and may keep others.
import { isAllChinese, likenessTo } from '../goods-match';
import type { ListRow } from '../purchase-list-file';
import type { Pool, PoolGoods } from './pool';

/** A herb's origin, like a foreign name, can agree with a row that has none of its characters. */
function mayAgreeUnseen(goods: PoolGoods): boolean {
  const { manufacturer, holder = '', origin, grade, approvalNumber } = goods;
  const mayBeHerb = Boolean(origin || grade) || !/\d/.test(approvalNumber);
  return mayBeHerb || !isAllChinese(manufacturer) || !isAllChinese(holder);
}

/** The goods that have the row's approval or anything like its maker. Undefined if all may. */
export function ofPossibleMakers(row: ListRow, pool: Pool): PoolGoods[] | undefined {
  const isLikeMaker = likenessTo(row.manufacturer);
  if (!isLikeMaker) return undefined;

  const approved = new Set(pool.byApproval(row.approvalNumber));
  return pool.byText(row).filter((goods) => {
    const labels = [goods.manufacturer, goods.holder, goods.brand, goods.tradeName, goods.name];
    const isAlike = labels.some((label) => label && isLikeMaker(label));
    return isAlike || approved.has(goods) || mayAgreeUnseen(goods);
  });
}
