import type { Offer } from '../catalog';
import { conflictsWith } from '../goods-match';
import { contentsOfGoods, describeGoods } from './describe';

const CARTONS = ['件', '箱'];

/** As 公斤 does with kg, and 件 does not with 盒. */
function countsAlike(offer: Offer, unit: string): boolean {
  if (unit === '' || unit === offer.unit) return true;
  const goods = describeGoods(offer);
  return !conflictsWith({ ...goods, unit }, goods).includes('unit');
}

/** What the buyer needs to work the number out, where we know it. */
function sizeHint(offer: Offer, rowUnit: string): string {
  const { unit, carton_number: perCarton } = offer;
  if (CARTONS.includes(rowUnit)) return perCarton ? `（每件 ${perCarton} ${unit}）` : '';
  const contents = contentsOfGoods(offer);
  return contents ? `（每${unit} ${contents.count} ${contents.unit}）` : '';
}

/** Null if the row's number counts the goods' selling units. */
export function unitNoticeOf(offer: Offer, rowUnit: string): string | null {
  if (countsAlike(offer, rowUnit)) return null;
  const sold = `本品按“${offer.unit}”销售${sizeHint(offer, rowUnit)}`;
  return `清单的单位是“${rowUnit}”，${sold}，请换算后填写数量`;
}
