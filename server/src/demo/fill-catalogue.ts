import type { Insertable } from 'kysely';
import { BLANK_GOODS, goodsByCode, recordSales, saveGoods, type GoodsRecord } from '../catalog';
import {
  businessDay,
  insertMany,
  mustGet,
  type Tables,
  type Transaction,
  type TransactionContext,
} from '../infra';
import { importCounts } from '../stock';
import { DEMO_BRANDS, DEMO_CATEGORIES, demoGoods, type DemoGoods } from './catalogue';

type IdsByName = Map<string, number>;

const byName = (rows: { id: number; name: string }[]): IdsByName =>
  new Map(rows.map(({ id, name }) => [name, id]));

/** An import may have made a category of the same name, which then takes its place in the tree. */
async function saveCategories(
  trx: Transaction,
  rows: Insertable<Tables['categories']>[],
): Promise<IdsByName> {
  const saved = await trx
    .insertInto('categories')
    .values(rows.map((row, position) => ({ ...row, position })))
    .onConflict((clash) =>
      clash.column('name').doUpdateSet((eb) => ({
        parent_id: eb.ref('excluded.parent_id'),
        zone: eb.ref('excluded.zone'),
        icon: eb.ref('excluded.icon'),
        position: eb.ref('excluded.position'),
      })),
    )
    .returning(['id', 'name'])
    .execute();
  return byName(saved);
}

async function fillCategories(trx: Transaction): Promise<void> {
  const tops = await saveCategories(
    trx,
    DEMO_CATEGORIES.map(({ name, zone, icon }) => ({ name, zone, icon })),
  );
  const children = DEMO_CATEGORIES.flatMap(({ name: parent, zone, children: names }) =>
    names.map((name) => ({ name, zone, parent_id: mustGet(tops, parent) })),
  );
  await saveCategories(trx, children);
}

async function fillBrands(trx: Transaction): Promise<void> {
  await trx
    .insertInto('brands')
    .values(DEMO_BRANDS.map(({ name, summary }) => ({ name, summary, is_featured: true })))
    .onConflict((clash) => clash.column('name').doUpdateSet({ is_featured: true }))
    .execute();
}

function toRecord(goods: DemoGoods, categories: IdsByName, brands: IdsByName): GoodsRecord {
  return {
    ...BLANK_GOODS,
    code: goods.code,
    name: goods.name,
    trade_name: goods.tradeName ?? '',
    specification: goods.specification,
    dosage_form: goods.dosageForm,
    manufacturer: goods.manufacturer,
    holder: goods.holder,
    unit: goods.unit,
    approval_number: goods.approvalNumber,
    barcode: goods.barcode,
    origin: goods.origin,
    grade: goods.grade,
    scope: goods.scope,
    category_id: mustGet(categories, goods.category),
    brand_id: mustGet(brands, goods.brand),
    price: goods.price,
    pack_multiple: goods.packMultiple,
    minimum_number: goods.minimumNumber,
    carton_number: goods.cartonNumber,
    free_shipping_number: goods.freeShippingNumber ?? null,
    is_self_operated: goods.isSelfOperated,
    is_preferred: goods.isPreferred,
    is_new: goods.isNew,
    leaflet: goods.leaflet,
  };
}

async function idsIn(trx: Transaction, table: 'categories' | 'brands'): Promise<IdsByName> {
  return byName(await trx.selectFrom(table).select(['id', 'name']).execute());
}

/** Resolves to the new goods' ids. Imported goods stay, even under one of the demo's codes. */
export async function addDemoGoods(
  context: TransactionContext,
  all: DemoGoods[],
): Promise<number[]> {
  const { db } = context;
  const taken = await goodsByCode(
    db,
    all.map(({ code }) => code),
  );
  const fresh = all.filter(({ code }) => !taken.has(code));

  const categories = await idsIn(db, 'categories');
  const brands = await idsIn(db, 'brands');
  const ids = await saveGoods(
    db,
    fresh.map((goods) => toRecord(goods, categories, brands)),
  );
  const saved = fresh.map((goods) => ({ ...goods, id: mustGet(ids, goods.code) }));

  const tiers = saved.flatMap(({ id, ladder }) =>
    ladder.map((tier) => ({ ...tier, goods_id: id })),
  );
  const counts = saved.flatMap(({ id, batches }) =>
    batches.map((batch) => ({ ...batch, goodsId: id })),
  );
  await insertMany(db, 'ladder_prices', tiers);
  await importCounts(context, counts, new Map());
  await recordSales(
    db,
    saved.map(({ id, sales }) => ({ goods_id: id, units: sales })),
  );
  return saved.map(({ id }) => id);
}

export async function fillCatalogue(context: TransactionContext): Promise<number[]> {
  await fillCategories(context.db);
  await fillBrands(context.db);
  return addDemoGoods(context, demoGoods(businessDay(context.now)));
}
