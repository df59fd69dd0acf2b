import type { Application, Programme } from '@yaohang/shared/contract';
import { sql, type Selectable } from 'kysely';
import { isAllowed, isWithheldFrom, listedGoods, seesPrices } from '../catalog';
import { viewpointOf } from '../catalog';
import { indexBy, type Handler, type Tables, type VisitorContext } from '../infra';
import { showSorted } from '../search';

export type ApplicationRow = Selectable<Tables['programme_buyers']>;

export function presentApplication(row: ApplicationRow): Application {
  return {
    status: row.status,
    note: row.note,
    reason: row.reason,
    applied_at: row.applied_at?.toISOString() ?? null,
    decided_at: row.decided_at?.toISOString() ?? null,
  };
}

const goodsCount = sql<number>`(
  select count(*) from programme_goods join goods on goods.id = goods_id
  where programme_id = programmes.id and goods.status = 'listed'
)`;

/** One without goods is left out, unless the viewer has an application to follow in it. */
export async function listProgrammes({ db, buyer }: VisitorContext): Promise<Programme[]> {
  const companyId = buyer?.companyId ?? null;
  const programmes = await db
    .selectFrom('programmes')
    .select(['id', 'slug', 'name', 'summary', 'regions', 'buyer_kinds'])
    .select([goodsCount.as('goods_count'), isAllowed(companyId).as('is_allowed')])
    .orderBy('position')
    .orderBy('id')
    .execute();
  const own = await db
    .selectFrom('programme_buyers')
    .selectAll()
    .where('company_id', '=', companyId)
    .execute();
  const applications = indexBy(own, (row) => row.programme_id);

  return programmes.flatMap((programme) => {
    const application = applications.get(programme.id);
    if (programme.goods_count === 0 && !application) return [];
    return {
      ...programme,
      is_allowed: programme.is_allowed && seesPrices(buyer),
      application: application ? presentApplication(application) : null,
    };
  });
}

const addedAt = sql`(select added_at from programme_goods where goods_id = goods.id)`;

export const listControlledGoods: Handler<'GET /api/kxzq/goods'> = async (context, input) => {
  const { db, buyer } = context;
  const viewpoint = await viewpointOf(context);
  let members = db
    .selectFrom('programme_goods')
    .innerJoin('programmes', 'programmes.id', 'programme_id')
    .select('goods_id');
  if (input.slug) members = members.where('slug', '=', input.slug);

  let goods = listedGoods(db).where('goods.id', 'in', members);
  if (input.is_allowed) {
    goods = goods.where(sql<boolean>`not ${isWithheldFrom(buyer?.companyId ?? null)}`);
  }
  if (input.sort === 'newest') goods = goods.orderBy(addedAt, 'desc');

  return showSorted(viewpoint, goods, input);
};
