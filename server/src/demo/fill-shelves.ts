import { bestSellersFirst, listedGoods, loadCategories, type CategoryTree } from '../catalog';
import { anyOf, groupBy, type TransactionContext } from '../infra';
import { MOTIF } from './content/motifs';

interface Shelved {
  id: number;
  name: string;
  manufacturer: string;
  brand_id: number | null;
  category_id: number | null;
}

const FEATURED_OF_BRAND = 5;
const GOODS_PER_THEME = 12;

const THEMES = [
  {
    name: '诊所开业常备',
    reason: '新诊所最先用完的是退热、止泻和外伤处置用品。这一组每样备上一点，就能应付日常接诊。',
    categories: ['解热镇痛', '止泻用药', '皮肤消毒'],
  },
  {
    name: '换季呼吸道',
    reason: '气温一变，咳嗽和鼻敏感的顾客就多起来。止咳化痰与抗过敏药搭配陈列，提前两周备货。',
    categories: ['止咳化痰', '抗过敏药'],
  },
  {
    name: '慢病复购',
    reason: '慢病顾客按月回店，断货一次就可能换一家药店。用药与家用监测放在一起，方便一并补齐。',
    categories: ['降糖用药', '心脏用药', '血糖检测'],
  },
  {
    name: '儿科小药箱',
    reason: '家长看重口感和分剂量包装。这一组以颗粒和口服液为主，覆盖感冒与脾胃调理。',
    categories: ['小儿感冒', '小儿调理'],
  },
];

/** A maker's sizes and a product's other makers would crowd out the rest of a short shelf. */
function oneOfEachName(goods: Shelved[], most: number): Shelved[] {
  const byName = groupBy(goods, ({ name }) => name);
  return [...byName.values()].flatMap((same) => same.slice(0, 1)).slice(0, most);
}

const idsOf = (goods: Shelved[]): number[] => goods.map(({ id }) => id);

function describeBrand(
  goods: [Shelved, ...Shelved[]],
  tree: CategoryTree,
): { slogan: string; story: string; motif: number; goods_ids: number[] } {
  const byTop = groupBy(goods, ({ category_id }) => tree.pathTo(category_id)[0]);
  const tops = [...byTop].sort(([, a], [, b]) => b.length - a.length).flatMap(([top]) => top ?? []);
  const fields = tops.slice(0, 3).map(({ name }) => name);
  const featured = oneOfEachName(goods, FEATURED_OF_BRAND);
  const names = featured.slice(0, 3).map(({ name }) => name);
  const motifs = { general: MOTIF.medicines, herbal: MOTIF.herbs, device: MOTIF.clinic };

  return {
    slogan: `专注${fields[0] ?? '基层用药'}`,
    story: [
      `这个品牌来自${goods[0].manufacturer}，面向药店和诊所供货，品种集中在${fields.join('、')}。`,
      `初次合作，可以从${names.join('、')}开始。每批货的效期在下单前可见，发货时附随货同行单。`,
    ].join('\n'),
    motif: motifs[tops[0]?.zone ?? 'general'],
    goods_ids: idsOf(featured),
  };
}

/** A page for every brand, and 优医汇's themes. None has an end, so none goes stale. */
export async function fillShelves({ db }: TransactionContext, goodsIds: number[]): Promise<void> {
  const tree = await loadCategories(db);
  const goods = await bestSellersFirst(listedGoods(db))
    .select(['name', 'manufacturer', 'brand_id', 'category_id'])
    .where('goods.id', '=', anyOf(goodsIds))
    .execute();

  const pages = [...groupBy(goods, (each) => each.brand_id)].flatMap(([id, own]) =>
    id ? { brand_id: id, ...describeBrand(own, tree) } : [],
  );
  if (pages.length > 0) await db.insertInto('brand_pages').values(pages).execute();

  const categoryOf = (each: Shelved): string => tree.pathTo(each.category_id).at(-1)?.name ?? '';
  const shelves = THEMES.map(({ categories, ...theme }, position) => {
    const fitting = goods.filter((each) => categories.includes(categoryOf(each)));
    return { ...theme, position, goods_ids: idsOf(oneOfEachName(fitting, GOODS_PER_THEME)) };
  });
  await db.insertInto('selection_shelves').values(shelves).execute();
}
