import { ACTIVITY_KIND_LABELS, DEAL_KIND_LABELS } from '@yaohang/shared/contract';
import { DEVICE_CLASS_LABELS, DEVICE_CLASSES, DEVICE_SCOPES } from '@yaohang/shared/contract';
import type { GoodsFacets, GoodsFilter } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { activityTerms, findBrand, hasSpecial, isRunning, named, PROMOTIONS } from '../catalog';
import { loadCategories, type CategoryTree, type GoodsQuery, type Viewpoint } from '../catalog';
import { countRows, sum } from '../infra';
import { isInStock } from '../stock';
import { readSelection, ZONE_ON } from './filters';

type Facet = GoodsFacets['categories'][number];

const MOST_VALUES = 60;
const count = sql<number>`count(*)`.as('count');

/** The commonest values, and the chosen one however rare it is. */
function countValues(
  query: GoodsQuery,
  column: 'manufacturer' | 'dosage_form' | 'origin' | 'grade' | 'scope',
  chosen = '',
): Promise<Facet[]> {
  const value = sql.ref<string>(column);
  return query
    .clearSelect()
    .select([value.as('value'), value.as('label'), count])
    .where(column, '<>', '')
    .groupBy(column)
    .orderBy(sql`${value} = ${chosen}`, 'desc')
    .orderBy('count', 'desc')
    .orderBy(sql`${value} collate "C"`)
    .limit(MOST_VALUES)
    .execute();
}

async function countCategories(
  query: GoodsQuery,
  tree: CategoryTree,
  selected: number | null,
): Promise<Facet[]> {
  const rows = await query
    .clearSelect()
    .select(['category_id', count])
    .groupBy('category_id')
    .execute();
  const counts = new Map(rows.map((row) => [row.category_id, row.count]));

  const children = tree.childrenOf(selected);
  const parentId = tree.pathTo(selected).at(-1)?.parent_id ?? null;
  return (children.length > 0 ? children : tree.childrenOf(parentId)).map(({ id, name }) => ({
    value: String(id),
    label: name,
    count: sum(tree.idsUnder(id).map((each) => counts.get(each) ?? 0)),
  }));
}

async function countPromotions({ db, now }: Viewpoint, query: GoodsQuery): Promise<Facet[]> {
  const specials = query
    .where(hasSpecial(now))
    .clearSelect()
    .select([sql<string>`'special'`.as('kind'), count]);
  const rows = await db
    .selectFrom('activity_goods')
    .innerJoin('activities', 'activities.id', 'activity_id')
    .select([sql<string>`kind`.as('kind'), count])
    .where(isRunning(now))
    .where('goods_id', 'in', query)
    .groupBy('kind')
    .unionAll(specials)
    .execute();
  const labels = { ...ACTIVITY_KIND_LABELS, special: DEAL_KIND_LABELS.daily };
  const facets = Object.entries(labels).map(([value, label]): Facet => ({
    value,
    label,
    count: rows.find((row) => row.kind === value)?.count ?? 0,
  }));

  for (const [value, { label, applies }] of Object.entries(PROMOTIONS)) {
    facets.push({ value, label, count: await countRows(query.where(applies)) });
  }
  return facets;
}

async function countDeviceClasses(query: GoodsQuery): Promise<Facet[]> {
  const scopes = await countValues(query, 'scope');
  return DEVICE_CLASSES.map((each) => ({
    value: String(each),
    label: DEVICE_CLASS_LABELS[each],
    count: scopes.find(({ value }) => value === DEVICE_SCOPES[each])?.count ?? 0,
  }));
}

const withGoods = (facets: Facet[]): Facet[] => facets.filter((facet) => facet.count > 0);

export async function loadFacets(viewpoint: Viewpoint, filter: GoodsFilter): Promise<GoodsFacets> {
  const { goods } = await readSelection(viewpoint, filter);
  const tree = await loadCategories(viewpoint.db);
  const selected = filter.select || null;
  const isHerbal = filter.zyyp === ZONE_ON;
  const isDevices = filter.qx === ZONE_ON;
  const brand = filter.brand_id ? await findBrand(viewpoint.db, filter.brand_id) : undefined;

  return {
    category_path: tree.pathTo(selected).map(named),
    categories: withGoods(await countCategories(goods('category'), tree, selected)),
    manufacturers: await countValues(goods('manufacturer'), 'manufacturer', filter.sccj),
    dosage_forms: await countValues(goods('dosageForm'), 'dosage_form', filter.dosage_form),
    origins: isHerbal ? await countValues(goods('origin'), 'origin', filter.origin) : [],
    grades: isHerbal ? await countValues(goods('grade'), 'grade', filter.grade) : [],
    device_classes: isDevices ? withGoods(await countDeviceClasses(goods('deviceClass'))) : [],
    promotions: withGoods(await countPromotions(viewpoint, goods('promotion'))),
    in_stock: await countRows(goods('stock').where(isInStock(viewpoint.sellableAfter))),
    brand: brand ? { id: brand.id, name: brand.name } : null,
    activity: await activityTerms(viewpoint, filter.activity_id),
  };
}
