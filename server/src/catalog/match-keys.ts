import { sql } from 'kysely';
import { nameKeysOf } from '../goods-match';
import { rowsLike, type Db } from '../infra';
import { fold, remembering } from '../search-index';
import type { GoodsRecord } from './tables';

type Keyed = Pick<GoodsRecord, 'name' | 'trade_name' | 'barcode' | 'approval_number'>;

const GOODS_PER_FILL = 5000;

/** A spreadsheet drops a barcode's leading zeros, and a scanner may add one. */
export function barcodeKeysOf(barcode: string): string[] {
  const digits = fold(barcode).replace(/^0+/, '');
  return digits ? [`barcode:${digits}`] : [];
}

/** By the digits, since lists drop the letters. None for a word such as 无, which herbs share. */
export function approvalKeysOf(approvalNumber: string): string[] {
  const compact = fold(approvalNumber).replace(/[ -]/g, '');
  return (compact.match(/\d{6,}/g) ?? []).map((digits) => `approval:${digits}`);
}

const keysOfName = remembering(nameKeysOf);

/** What a row of a shortage list can find the goods by. Computed on every write of goods. */
export function matchKeysOf(goods: Keyed): string[] {
  const names = [goods.name, goods.trade_name].filter(Boolean);
  const keys = [
    ...names.flatMap(keysOfName),
    ...barcodeKeysOf(goods.barcode),
    ...approvalKeysOf(goods.approval_number),
  ];
  return [...new Set(keys)];
}

/** Gives keys to the goods that a migration has left without, since SQL cannot work them out. */
export async function fillMatchKeys(db: Db): Promise<void> {
  const unkeyed = db
    .selectFrom('goods')
    .select(['id', 'name', 'trade_name', 'barcode', 'approval_number'])
    .where('match_keys', 'is', null)
    .orderBy('id')
    .limit(GOODS_PER_FILL);

  for (let goods = await unkeyed.execute(); goods.length > 0; goods = await unkeyed.execute()) {
    const rows = goods.map((one) => ({ id: one.id, match_keys: matchKeysOf(one) }));
    // Another process may have saved the goods meanwhile, with newer keys.
    await sql`
      update goods set match_keys = keyed.match_keys from ${rowsLike('goods', rows)} as keyed
      where goods.id = keyed.id and goods.match_keys is null
    `.execute(db);
  }
}
