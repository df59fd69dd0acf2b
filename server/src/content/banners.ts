import { isUnder, paths, type Banner } from '@yaohang/shared/contract';
import type { ExpressionBuilder, ExpressionWrapper, Selectable, SqlBool } from 'kysely';
import { drawBanner, type BannerShape } from '../artwork';
import { seesFreeShipping } from '../catalog';
import { anyOf, drawingUrl, type Db, type Tables, type VisitorContext } from '../infra';
import type { Placement } from './tables';

const SHAPES: Record<Placement, BannerShape> = {
  carousel: 'carousel',
  top: 'strip',
  right: 'corner',
  bottom: 'strip',
  login: 'login',
  xrtj: 'strip',
  ppzq: 'strip',
  kxzq: 'strip',
  new_kxzq: 'strip',
  kxzq_ad: 'strip',
  zyzq: 'strip',
  yx: 'strip',
};

const isRunningAt =
  (now: Date) =>
  (eb: ExpressionBuilder<Tables, 'banners'>): ExpressionWrapper<Tables, 'banners', SqlBool> =>
    eb.and([
      eb('is_published', '=', true),
      eb('starts_at', 'is', null).or('starts_at', '<=', now),
      eb('ends_at', 'is', null).or('ends_at', '>', now),
    ]);

/** The banners that this visitor or buyer sees now. */
export async function runningBanners(
  context: VisitorContext,
  { placement, ids }: { placement?: Placement; ids?: number[] },
): Promise<Banner[]> {
  const { db, now, buyer } = context;
  let query = db
    .selectFrom('banners')
    .selectAll()
    .where(isRunningAt(now))
    .where('audience', 'in', ['everyone', buyer ? 'buyers' : 'visitors'])
    .orderBy('position')
    .orderBy('id');
  if (placement) query = query.where('placement', '=', placement);
  if (ids) query = query.where('id', '=', anyOf(ids));

  const running = await query.execute();
  const elsewhere = running.filter(({ url }) => !isUnder(paths.freeShipping, url));
  const showsAll = elsewhere.length === running.length || (await seesFreeShipping(context));
  const banners = showsAll ? running : elsewhere;
  return banners.map(({ id, title, subtitle, motif, placement, image, url }) => ({
    id,
    title,
    image: image || drawingUrl('banners', id, title, subtitle, motif, placement),
    url,
  }));
}

export function drawPlacedBanner(
  banner: Pick<Selectable<Tables['banners']>, 'placement' | 'title' | 'subtitle' | 'motif'>,
): string {
  return drawBanner({ ...banner, shape: SHAPES[banner.placement] });
}

export async function drawStoredBanner(db: Db, id: number): Promise<string | undefined> {
  const banner = await db
    .selectFrom('banners')
    .select(['placement', 'title', 'subtitle', 'motif'])
    .where('id', '=', id)
    .where('is_published', '=', true)
    .executeTakeFirst();
  return banner && drawPlacedBanner(banner);
}
