import { sql } from 'kysely';
import { anyOf, indexBy, rowsLike, type Db } from '../infra';
import { fold, searchColumnsOf } from '../search-index';
import { matchKeysOf } from './match-keys';
import type { GoodsRecord } from './tables';

export type StoredGoods = GoodsRecord & { id: number };

/** Goods of which nothing is known yet. */
export const BLANK_GOODS: GoodsRecord = {
  code: '',
  status: 'listed',
  name: '',
  trade_name: '',
  mnemonic: '',
  specification: '',
  dosage_form: '',
  manufacturer: '',
  holder: '',
  unit: '',
  approval_number: '',
  barcode: '',
  origin: '',
  grade: '',
  scope: null,
  category_id: null,
  brand_id: null,
  price: null,
  pack_multiple: 1,
  minimum_number: 1,
  carton_number: null,
  free_shipping_number: null,
  purchase_cap: null,
  purchase_cap_days: null,
  is_self_operated: false,
  is_preferred: false,
  is_new: false,
  is_ephedrine: false,
  is_cold_chain: false,
  is_anabolic: false,
  anabolic_ruled_for: '',
  photos: [],
  leaflet: [],
};

export const RECORD_FIELDS = Object.keys(BLANK_GOODS) as (keyof GoodsRecord)[];

/** In a transaction the goods are locked as well, so that they can be changed and saved. */
export function goodsWhere(
  db: Db,
  column: 'id' | 'code' | 'brand_id',
  values: (number | string)[],
): Promise<StoredGoods[]> {
  return db
    .selectFrom('goods')
    .select(['id', ...RECORD_FIELDS])
    .where(column, '=', anyOf(values))
    .orderBy('id')
    .$if(db.isTransaction, (query) => query.forNoKeyUpdate())
    .execute();
}

/** Locks as `goodsWhere` does. */
export async function goodsByCode(db: Db, codes: string[]): Promise<Map<string, StoredGoods>> {
  return indexBy(await goodsWhere(db, 'code', codes), (goods) => goods.code);
}

/** Drops a bracketed brand name, but not the (Ⅱ) that names another formula. */
function genericNameOf(name: string): string {
  const folded = fold(name).replaceAll(' ', '');
  return folded.replace(/[([【](?![ivx\d]+[)\]】]).*?[)\]】]/g, '') || folded;
}

async function brandNamesOf(db: Db, records: GoodsRecord[]): Promise<Map<number | null, string>> {
  const ids = new Set(records.flatMap((record) => record.brand_id ?? []));
  const brands = await db
    .selectFrom('brands')
    .select(['id', 'name'])
    .where('id', '=', anyOf([...ids]))
    .execute();
  return new Map(brands.map((brand) => [brand.id, brand.name]));
}

/** The only way that goods are written: adds or replaces by code, and gives each code's id. */
export async function saveGoods(db: Db, records: GoodsRecord[]): Promise<Map<string, number>> {
  const brandNames = await brandNamesOf(db, records);
  const rows = records.map((record) => {
    const derived = { generic_name: genericNameOf(record.name), match_keys: matchKeysOf(record) };
    const brandName = brandNames.get(record.brand_id) ?? '';
    return Object.assign({}, record, searchColumnsOf(record, brandName), derived);
  });
  if (!rows[0]) return new Map();

  const names = Object.keys(rows[0]).filter((name) => name !== 'id');
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const updates = names
    .filter((name) => name !== 'code')
    .map((name) => sql`${sql.ref(name)} = excluded.${sql.ref(name)}`);
  const saved = await sql<{ id: number; code: string }>`
    insert into goods (${columns}) select ${columns} from ${rowsLike('goods', rows)}
    on conflict (code) do update set ${sql.join(updates)}
    returning id, code
  `.execute(db);
  return new Map(saved.rows.map((row) => [row.code, row.id]));
}
