import type { GoodsDetail } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { compileOnce, gathered, indexBy, notFound, type Slots } from '../infra';
import { termsOfActivity } from './activity-terms';
import { underDeal } from './deal-offers';
import { fixedDealIds, loadDeals } from './deal-queries';
import { selectOffers, viewerOf, type Viewer } from './offer-query';
import { completeOffers } from './offers';
import { presentGoods } from './present';
import type { Viewpoint } from './viewpoint';

const brand = sql<GoodsDetail['brand']>`(
  select json_build_object('id', id, 'name', name) from brands where id = goods.brand_id
)`;

/** The tree has two levels. */
const categoryPath = sql<GoodsDetail['categories']>`to_json(array(
  select json_build_object('id', id, 'name', name) from categories
  where id in (goods.category_id, (select parent_id from categories where id = goods.category_id))
  order by parent_id nulls first
))`;

type Asking = Viewer & { id: number };
type Askings = Omit<Viewer, 'companyId'> & { ids: number[]; companyIds: number[] };

const fetchDetails = compileOnce((db, slots: Slots<Askings>) => {
  const { now, today, sellableAfter } = slots;
  // The subqueries hide how many there are, so that one plan serves every number.
  const asked = sql<{ wanted: number; asker: number; place: number }>`(
    select * from unnest((select ${slots.ids}::integer[]), (select ${slots.companyIds}::integer[]))
      with ordinality as pairs (wanted, asker, place)
  )`;
  return selectOffers(db, { companyId: sql.ref('asker'), now, today, sellableAfter })
    .innerJoin(asked.as('asked'), 'wanted', 'goods.id')
    .select(['place', 'leaflet', brand.as('brand'), categoryPath.as('categories')])
    .select(fixedDealIds(now, today).as('deal_ids'))
    .where('status', '=', sql.lit('listed'));
});

/** Starting this query costs more than a row of it. All are answered as at the first one's moment. */
const detailsBeside = gathered(async (db, askings: [Asking, ...Asking[]]) => {
  const [{ now, today, sellableAfter }] = askings;
  const ids = askings.map((asking) => asking.id);
  const companyIds = askings.map((asking) => asking.companyId);
  const rows = await fetchDetails(db, { ids, companyIds, now, today, sellableAfter });
  return indexBy(rows, (row) => askings[row.place - 1]);
});

export async function goodsDetail(viewpoint: Viewpoint, id: number): Promise<GoodsDetail> {
  const { db, buyer } = viewpoint;
  const asking = { id, ...viewerOf(viewpoint) };
  const row = (await detailsBeside(db, asking)).get(asking);
  const [offer] = await completeOffers(viewpoint, row ? [row] : []);
  if (!row || !offer) throw notFound('商品不存在或已下架');

  const { holder, barcode, scope, leaflet, brand, categories, deal_ids } = row;
  const byId = await loadDeals(viewpoint, deal_ids);
  const deals = deal_ids.flatMap((dealId) => byId.get(dealId) ?? []);
  return Object.assign(presentGoods(offer, buyer), {
    activity: row.activity && (await termsOfActivity(viewpoint, row.activity)),
    holder,
    barcode,
    scope,
    leaflet,
    brand,
    categories,
    deals: deals.map(({ deal }) => presentGoods(underDeal(offer, deal), buyer)),
  });
}
