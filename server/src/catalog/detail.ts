import type { GoodsDetail } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { notFound } from '../infra';
import { termsOfActivity } from './activity-terms';
import { underDeal } from './deal-offers';
import { fixedDealIds, loadDeals } from './deal-queries';
import { parseActivity } from './offer-query';
import { offerReader } from './offer-reader';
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

const readDetails = offerReader((offers, { now, today }) =>
  offers
    .select(['leaflet', brand.as('brand'), categoryPath.as('categories')])
    .select(fixedDealIds(now, today).as('deal_ids'))
    .where('status', '=', sql.lit('listed')),
);

export async function goodsDetail(viewpoint: Viewpoint, id: number): Promise<GoodsDetail> {
  const { buyer } = viewpoint;
  const [row] = await readDetails(viewpoint, [id]);
  const [offer] = await completeOffers(viewpoint, row ? [row] : []);
  if (!row || !offer) throw notFound('商品不存在或已下架');

  const { holder, barcode, scope, leaflet, brand, categories, deal_ids, activity_json } = row;
  const byId = await loadDeals(viewpoint, deal_ids);
  const deals = deal_ids.flatMap((dealId) => byId.get(dealId) ?? []);
  return Object.assign(presentGoods(offer, buyer), {
    activity: activity_json ? await termsOfActivity(viewpoint, parseActivity(activity_json)) : null,
    holder,
    barcode,
    scope,
    leaflet,
    brand,
    categories,
    deals: deals.map(({ deal }) => presentGoods(underDeal(offer, deal), buyer)),
  });
}
