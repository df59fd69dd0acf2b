import type { ActivityPage, ActivityPageSummary } from '@yaohang/shared/contract';
import { sql, type SelectQueryBuilder } from 'kysely';
import { showingAt } from '../content-admin';
import { notFound, type Context, type Tables, type VisitorContext } from '../infra';
import { presentBlocks } from './blocks';
import type { Face, PageRow } from './tables';

type PagesQuery = SelectQueryBuilder<Tables, 'activity_pages', PageRow>;
type Page = Face & { id: number };

/**
 * Where every query for buyers starts. Running pages come first, in staff's order and then the
 * latest to have started, so that a new page takes a slot over by itself. The soonest follow.
 */
export const openPages = ({ db, now }: Context): PagesQuery =>
  db
    .selectFrom('activity_pages')
    .selectAll()
    .where(showingAt(now), 'in', ['running', 'waiting'])
    .orderBy(sql`greatest(starts_at, ${now})`)
    .orderBy('position')
    .orderBy(sql`starts_at desc nulls last`)
    .orderBy('id', 'desc');

export function mustBeOpen<Found>(page: Found | undefined): Found {
  if (!page) throw notFound('活动不存在或已结束');
  return page;
}

export const isWaiting = ({ starts_at }: Face, now: Date): boolean =>
  starts_at !== null && starts_at > now;

export const summarise = (page: Page, now: Date): ActivityPageSummary => ({
  id: page.id,
  title: page.title,
  subtitle: page.subtitle,
  points: page.points,
  theme: page.theme,
  state: isWaiting(page, now) ? 'waiting' : 'running',
  starts_at: page.starts_at?.toISOString() ?? null,
  ends_at: page.ends_at?.toISOString() ?? null,
});

/** Until a page starts, nothing leaves the server but its announcement. */
export async function presentPage(context: VisitorContext, page: Page): Promise<ActivityPage> {
  const blocks = isWaiting(page, context.now) ? [] : await presentBlocks(context, page);
  return { ...summarise(page, context.now), blocks };
}

export async function showFirst(context: VisitorContext, query: PagesQuery): Promise<ActivityPage> {
  return presentPage(context, mustBeOpen(await query.limit(1).executeTakeFirst()));
}
