import type { GoodsDetail } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { compileOnce, notFound, type Slots } from '../infra';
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

const categoryPath = sql<GoodsDetail['categories']>`to_json(array(
  with recursive path as (
    select id, name, parent_id, 0 as height from categories where id = goods.category_id
    union all
    select above.id, above.name, above.parent_id, height + 1
    from path join categories as above on above.id = path.parent_id
  )
  select json_build_object('id', id, 'name', name) from path order by height desc
))`;

const fetchDetail = compileOnce((db, slots: Slots<Viewer & { id: number }>) =>
  selectOffers(db, slots)
    .select(['leaflet', brand.as('brand'), categoryPath.as('categories')])
    .select(fixedDealIds(slots.now, slots.today).as('deal_ids'))
    .where('id', '=', slots.id)
    .where('status', '=', sql.lit('listed')),
);

export async function goodsDetail(viewpoint: Viewpoint, id: number): Promise<GoodsDetail> {
  const { db, buyer } = viewpoint;
  const rows = await fetchDetail(db, { id, ...viewerOf(viewpoint) });
  const [row] = rows;
  const [offer] = await completeOffers(viewpoint, rows);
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
