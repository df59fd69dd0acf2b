import { PAGE_SLOT_LABELS, PAGE_THEME_LABELS, SCOPES } from '@yaohang/shared/contract';
import { showingAt } from '../content-admin';
import { fetchList, invalid, type Buyer, type Handlers } from '../infra';
import { stateAt } from '../promotions-admin';
import { recordHandlers } from '../records';
import { checkFace } from './check';
import { describeBlocks, pageWording } from './describe';
import { presentPage } from './pages';

/** Whose eyes a preview is seen through. No company has this id, so it has no terms of its own. */
const ORDINARY_BUYER: Buyer = {
  userId: 0,
  companyId: 0,
  isApproved: true,
  kind: 'pharmacy',
  scopes: [...SCOPES],
  gaps: [],
};

const records = recordHandlers('activity-pages', 'activity_pages', {
  kind: '活动页面',
  labels: {
    title: '页面标题',
    subtitle: '副标题',
    points: '卖点',
    theme: ['主题', (theme) => PAGE_THEME_LABELS[theme]],
    slug: '短链接',
    slot: ['模板位', (slot) => (slot ? PAGE_SLOT_LABELS[slot] : '')],
    starts_at: '开始时间',
    ends_at: '结束时间',
    blocks: ['区块', describeBlocks],
    is_listed: '列入活动专区',
    position: '排序',
    is_published: '发布',
  },
  nameOf: (page) => page.title,
  wording: pageWording,

  find({ db, now }, input) {
    let query = db.selectFrom('activity_pages').selectAll().select(showingAt(now).as('showing'));
    if (input.id) query = query.where('id', '=', input.id);
    if (input.slot) query = query.where('slot', '=', input.slot);
    if (input.showing) query = query.where(showingAt(now), '=', input.showing);
    return fetchList(query, input, { search: ['title', 'slug'], usualOrder: ['id desc'] });
  },
  present: (page) => ({
    ...page,
    points: page.points.join('、'),
    starts_at: page.starts_at?.toISOString() ?? null,
    ends_at: page.ends_at?.toISOString() ?? null,
  }),

  async prepare({ db }, page) {
    await checkFace(db, page);
    if (page.is_published && page.blocks.length === 0) {
      throw invalid('blocks', '发布前请至少添加一个区块');
    }
    return { ...page, blocks: JSON.stringify(page.blocks) };
  },
});

export const staffHandlers = {
  ...records,

  async 'POST /api/admin/activity-pages/preview'({ db, now }, page) {
    await checkFace(db, page);
    const opening = page.starts_at && page.starts_at > now ? page.starts_at : now;
    return presentPage({ db, now: opening, buyer: ORDINARY_BUYER }, { ...page, id: 0 });
  },

  async 'GET /api/admin/activity-pages/choices'({ db, now }) {
    const activities = await db
      .selectFrom('activities')
      .select(['id', 'name'])
      .where(stateAt(now), 'in', ['running', 'waiting'])
      .orderBy('id', 'desc')
      .execute();
    const offers = await db
      .selectFrom('coupon_offers as offer')
      .innerJoin('coupon_templates', 'coupon_templates.id', 'template_id')
      .select(['offer.id', 'name'])
      .where(stateAt(now), 'in', ['running', 'waiting'])
      .orderBy('offer.id', 'desc')
      .execute();
    return { activities, offers };
  },
} satisfies Handlers;
