import { DEVICE_SCOPES, type DeviceClass, type GoodsFilter } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { hasPromotion, inActivity, listedGoods, loadCategories, PROMOTIONS } from '../catalog';
import { CategoryTree, checkSeesFreeShipping } from '../catalog';
import type { Condition, GoodsQuery, Viewpoint } from '../catalog';
import { isCoveredBy } from '../coupons';
import { anyOf } from '../infra';
import { isInStock } from '../stock';
import { readSearch } from './keywords';
import { allOf, matches, type Search } from './matching';

export type FacetName =
  | 'category'
  | 'manufacturer'
  | 'dosageForm'
  | 'origin'
  | 'grade'
  | 'deviceClass'
  | 'stock'
  | 'promotion';

/** A list's filters as SQL. */
export interface Selection {
  search: Search;
  /** Whether anything but the keywords narrows the list. */
  isFiltered: boolean;
  /** The goods that pass every filter, or every one but a facet's own. */
  goods: (except?: FacetName) => GoodsQuery;
}

export const ZONE_ON = 2;

const inCategories = (ids: number[]): Condition => sql`category_id = ${anyOf(ids)}`;

function fixedConditions(filter: GoodsFilter, tree: CategoryTree): Condition[] {
  const conditions: Condition[] = [];
  if (filter.brand_id) conditions.push(sql`brand_id = ${filter.brand_id}`);
  if (filter.qx === ZONE_ON) conditions.push(inCategories(tree.idsInZone('device')));
  if (filter.zyyp === ZONE_ON) conditions.push(inCategories(tree.idsInZone('herbal')));
  if (filter.zy === ZONE_ON) conditions.push(sql`is_self_operated`);
  if (filter.yx === ZONE_ON) conditions.push(PROMOTIONS.free_shipping.applies);
  return conditions;
}

export async function readSelection(viewpoint: Viewpoint, filter: GoodsFilter): Promise<Selection> {
  const { db, now, sellableAfter } = viewpoint;
  if (filter.yx === ZONE_ON) await checkSeesFreeShipping(viewpoint);
  const search = await readSearch(db, filter);
  const needsTree = [filter.select, filter.qx, filter.zyyp, filter.coupon].some(Boolean);
  const tree = needsTree ? await loadCategories(db) : new CategoryTree([]);

  const fixed = fixedConditions(filter, tree);
  if (filter.activity_id) fixed.push(inActivity(now, sql`activity_id = ${filter.activity_id}`));
  if (filter.coupon) fixed.push(await isCoveredBy(db, filter.coupon, tree));
  const facets = new Map<FacetName, Condition>();
  if (filter.select) facets.set('category', inCategories(tree.idsUnder(filter.select)));
  if (filter.sccj) facets.set('manufacturer', sql`manufacturer = ${filter.sccj}`);
  if (filter.dosage_form) facets.set('dosageForm', sql`dosage_form = ${filter.dosage_form}`);
  if (filter.origin) facets.set('origin', sql`origin = ${filter.origin}`);
  if (filter.grade) facets.set('grade', sql`grade = ${filter.grade}`);
  if (filter.device_class) {
    facets.set('deviceClass', sql`scope = ${DEVICE_SCOPES[filter.device_class as DeviceClass]}`);
  }
  if (filter.in_stock) facets.set('stock', isInStock(sellableAfter));
  if (filter.promotion) facets.set('promotion', hasPromotion(filter.promotion, now));

  const isFiltered = fixed.length + facets.size > 0;

  function goods(except?: FacetName): GoodsQuery {
    const chosen = [...facets]
      .filter(([name]) => name !== except)
      .map(([, condition]) => condition);
    const found = search.words.length > 0 ? [matches(search)] : [];
    return listedGoods(db).where(allOf([...found, ...fixed, ...chosen]));
  }
  return { search, isFiltered, goods };
}
