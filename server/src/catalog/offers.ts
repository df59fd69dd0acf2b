import type { ActivityKind, ActivityTier, Fen } from '@yaohang/shared/contract';
import { indexBy, memoized, type Day } from '../infra';
import type { RunningCashback } from './campaigns';
import { loadDeals, type OfferedDeal } from './deal-queries';
import { parseActivity, viewerOf, type OfferRow } from './offer-query';
import { offerReader } from './offer-reader';
import type { StoredGoods } from './records';
import { loadRestrictions, type Restrictions } from './restrictions';
import type { Viewpoint } from './viewpoint';

export interface LadderTier {
  id: number;
  number: number;
  price: Fen;
}

export interface RunningActivity {
  id: number;
  name: string;
  kind: ActivityKind;
  tiers: ActivityTier[];
  cap: Fen | null;
}

/** Goods with what is on offer of them now. */
export interface Offer extends Omit<StoredGoods, 'leaflet'>, Restrictions {
  /** By number, and only the tiers below the base price. */
  ladder: LadderTier[];
  /** The viewer's own, if it is running and below the base price. */
  contract_price: Fen | null;
  activity: RunningActivity | null;
  /** The daily special, unless `underDeal` has put another deal in its place. */
  deal: OfferedDeal | null;
  cashback: RunningCashback | null;
  /** The running welfare campaign, if it covers the goods. */
  welfare_id: number | null;
  stock: number;
  expires_on: Day | null;
  sales: number;
  is_favourite: boolean;
}

/** Adds what few goods have, and so would slow the query of all: specials and restrictions. */
export async function completeOffers(viewpoint: Viewpoint, rows: OfferRow[]): Promise<Offer[]> {
  const { companyId } = viewerOf(viewpoint);
  const specialIds = rows.flatMap((row) => row.special_id ?? []);
  const restrictedIds = rows.filter((row) => row.is_restricted).map((row) => row.id);
  const specials = await loadDeals(viewpoint, specialIds);
  const restrictionsOf = await loadRestrictions(viewpoint, [companyId], restrictedIds);

  // Many goods share an activity, which is then parsed and worded once.
  const activityOf = memoized(parseActivity);

  // Not a spread: on Node 20 one that adds keys gives each object a shape of its own, and every
  // later read of it is slow.
  return rows.map((row) =>
    Object.assign(row, restrictionsOf(row.id, companyId), {
      ladder: row.tiers?.map(([id, number, price]) => ({ id, number, price })) ?? [],
      activity: row.activity_json === null ? null : activityOf(row.activity_json),
      deal: specials.get(row.special_id ?? 0)?.deal ?? null,
    }),
  );
}

const readOffers = offerReader((offers) => offers);

/** The offers with these ids, in the same order, in at most three queries. */
export async function loadOffers(viewpoint: Viewpoint, ids: number[]): Promise<Offer[]> {
  if (ids.length === 0) return [];
  const rows = await readOffers(viewpoint, [...new Set(ids)]);
  const byId = indexBy(await completeOffers(viewpoint, rows), (offer) => offer.id);
  return ids.flatMap((id) => byId.get(id) ?? []);
}
