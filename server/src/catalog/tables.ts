import type { Fen, GoodsStatus, Scope, Zone } from '@yaohang/shared/contract';
import type { ApplicationStatus, CompanyKind } from '@yaohang/shared/contract';
import type { Generated } from 'kysely';
import type { SearchColumns } from '../search-index';

/** All that is said of a product. The other columns of `goods` are worked out from these. */
export interface GoodsRecord {
  code: string;
  status: GoodsStatus;
  name: string;
  trade_name: string;
  mnemonic: string;
  specification: string;
  dosage_form: string;
  manufacturer: string;
  holder: string;
  unit: string;
  approval_number: string;
  barcode: string;
  /** Of Chinese medicine: where it grew, and its trade grade. */
  origin: string;
  grade: string;
  /** For a device, this is its class too. */
  scope: Scope | null;
  category_id: number | null;
  brand_id: number | null;
  price: Fen | null;
  pack_multiple: number;
  minimum_number: number;
  carton_number: number | null;
  free_shipping_number: number | null;
  /** The most units that a company may order in so many days, or with null days in one order. */
  purchase_cap: number | null;
  purchase_cap_days: number | null;
  is_self_operated: boolean;
  is_preferred: boolean;
  is_new: boolean;
  /** A compound that contains ephedrine, which the law forbids selling for cash. */
  is_ephedrine: boolean;
  is_cold_chain: boolean;
  /** An anabolic agent or a peptide hormone other than insulin, which no pharmacy may buy. */
  is_anabolic: boolean;
  /** The names under which quality settled that flag, or empty. */
  anabolic_ruled_for: string;
  /** Addresses of uploads. The first stands for the goods in lists. */
  photos: string[];
  leaflet: { title: string; text: string }[];
}

declare module '../infra' {
  interface Tables {
    goods: GoodsRecord &
      SearchColumns & {
        id: Generated<number>;
        generic_name: string;
        match_keys: string[] | null;
        /** A copy of the units sold, for ranking a search's hits. It may miss the latest sale. */
        popularity: Generated<number>;
      };
    categories: {
      id: Generated<number>;
      parent_id: number | null;
      name: string;
      zone: Zone;
      icon: Generated<string>;
      position: Generated<number>;
    };
    brands: {
      id: Generated<number>;
      name: string;
      summary: Generated<string>;
      is_featured: Generated<boolean>;
      /** The address of an upload. Without one, the name is drawn. */
      logo: string | null;
    };
    ladder_prices: { id: Generated<number>; goods_id: number; number: number; price: Fen };
    /** A trigger gives every product its row. */
    goods_sales: { goods_id: number; units: number };
    /** Of controlled sales. */
    programmes: {
      id: Generated<number>;
      slug: string;
      name: string;
      summary: Generated<string>;
      regions: Generated<string[]>;
      buyer_kinds: Generated<CompanyKind[]>;
      position: Generated<number>;
    };
    programme_goods: { goods_id: number; programme_id: number; added_at: Date };
    /** A company's latest application to a programme, or its naming by staff. */
    programme_buyers: {
      id: Generated<number>;
      programme_id: number;
      company_id: number;
      status: ApplicationStatus;
      note: Generated<string>;
      /** Why it is rejected or revoked. */
      reason: Generated<string>;
      /** Null for a buyer that staff named unasked. */
      applied_at: Date | null;
      decided_at: Date | null;
    };
    favourites: { id: Generated<number>; company_id: number; goods_id: number };
  }
}
