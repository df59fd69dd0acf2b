import { screen, waitFor, within } from '@testing-library/react';
import { Refusal, renderPage, sampleDeal, sampleGoods } from '@yaohang/shared/testing';
import { AS_VISITOR, sampleAddOn, sampleDetail } from '../testing/samples';
import Product from './Product';

async function open(detail, url = '/list_info/1', alternatives = []) {
  const page = renderPage(<Product />, {
    url,
    pattern: '/list_info/:id',
    calls: {
      'GET /api/goods/detail/:id': detail,
      'GET /api/goods/alternatives/:id': alternatives,
      'POST /api/cart': { total: 1, price_changes: [] },
    },
  });
  await screen.findByRole('heading', { level: 1 });
  return page;
}

const term = (label) => screen.getByText(label, { selector: 'dt' }).nextElementSibling;
const numberBox = () => within(screen.getByRole('group', { name: '采购' })).getByRole('textbox');

async function choose(user, number) {
  await user.clear(numberBox());
  await user.keyboard(`${number}{Tab}`);
}

test('shows what a buyer checks before ordering', async () => {
  const detail = sampleDetail({
    pack_multiple: 10,
    minimum_number: 15,
    carton_number: 200,
    tags: [{ label: '新', title: '新品上架' }],
    categories: [{ id: 3, name: '抗感染' }],
    leaflet: [{ title: '贮藏', text: '<b>遮光</b>保存' }],
  });
  await open(detail, '/list_info/1?goods_price_id=0&is_jxq=0');

  const facts = {
    批准文号: '国药准字H20000001',
    上市许可持有人: '青禾药业集团有限公司',
    条码: '6900000000017',
    商品编码: 'YH100001',
    经营范围: '化学药',
    有效期至: '2030-06-30',
    中包装: '10 盒',
    件装量: '200 盒',
    起购: '20 盒',
    库存: '500 盒',
    商品标签: '新 新品上架',
  };
  for (const [label, value] of Object.entries(facts)) expect(term(label)).toHaveTextContent(value);
  expect(screen.getByText('<b>遮光</b>保存')).toBeVisible();
  expect(screen.getByRole('link', { name: '抗感染' })).toHaveAttribute('href', '/list?select=3');
  expect(document.title).toBe('阿莫西林胶囊');
});

test('the price and subtotal follow the ladder, and the cart is told that price', async () => {
  const ladder = [{ id: 1, number: 30, price: '11.90' }];
  const { api, user } = await open(sampleDetail({ ladder_price: ladder }));
  await choose(user, 29);
  expect(screen.getByText('小计')).toHaveTextContent('¥362.50');

  await choose(user, 30);
  expect(term('采购价')).toHaveTextContent('¥11.90 /盒原价 ¥12.50');
  expect(screen.getByText('小计')).toHaveTextContent('¥357.00');

  await user.click(screen.getByRole('button', { name: /加入购物车/ }));
  await screen.findByText('操作成功');
  expect(api.sent('POST /api/cart')).toEqual([
    { params: [{ goods_id: 1, number: 30, price: 1190 }] },
  ]);
});

test('says how far the number is from free shipping', async () => {
  const { user } = await open(sampleDetail({ free_shipping_number: 20 }));
  await choose(user, 19);
  expect(screen.getByText('此商品为单品包邮商品，20 盒起包邮，还差 1 盒')).toBeVisible();

  await choose(user, 20);
  expect(screen.getByText('此商品为单品包邮商品，20 盒起包邮，已达到，整单包邮')).toBeVisible();
});

test('fills whole cartons for as long as the stock allows', async () => {
  const { user } = await open(sampleDetail({ carton_number: 200 }));
  await user.click(screen.getByRole('button', { name: '凑整件（200 盒）' }));
  await user.click(screen.getByRole('button', { name: '再加整件（400 盒）' }));

  expect(numberBox()).toHaveValue('400');
  expect(screen.getByText('已选 2 件')).toBeVisible();
  expect(screen.getByRole('button', { name: /再加整件/ })).toBeDisabled();
});

test('whole cartons are whole packs too', async () => {
  await open(sampleDetail({ carton_number: 25, pack_multiple: 10 }));
  expect(screen.getByRole('button', { name: '凑整件（50 盒）' })).toBeEnabled();
});

test('another maker is a click away, and starts from its own minimum', async () => {
  const other = sampleGoods({ id: 2, name: '阿莫西林颗粒' });
  const { user } = await open(({ id }) => sampleDetail(id === 1 ? {} : other), '/list_info/1', [
    other,
  ]);
  await choose(user, 40);
  await user.click(await screen.findByRole('link', { name: other.name }));

  await waitFor(() => expect(document.title).toBe(other.name));
  expect(numberBox()).toHaveValue('1');
});

test('shows another picture on request', async () => {
  const images = ['front', 'back'].map((side) => ({
    list: `/${side}-s.jpg`,
    detail: `/${side}.jpg`,
  }));
  const { user } = await open(sampleDetail({ goods_image: images }));
  await user.click(screen.getByRole('button', { name: '第 2 张图片' }));

  expect(screen.getByRole('img', { name: '阿莫西林胶囊' })).toHaveAttribute('src', '/back.jpg');
});

test('a visitor reads the page without a price', async () => {
  await open(sampleDetail(AS_VISITOR));

  expect(term('采购价')).toHaveTextContent('登录后查看价格');
  expect(screen.getByRole('button', { name: '登录后采购' })).toBeVisible();
  expect(document.body).not.toHaveTextContent('¥');
});

test('leaves out what imported goods lack', async () => {
  const blocked = { cause: 'not_on_sale', message: '暂未开售' };
  const lacking = { bzdw: '', dosage_form: '', barcode: '', scope: null, expires_on: null };
  await open(sampleDetail({ ...lacking, base_price: null, number: 0, is_buy: false, blocked }));

  expect(screen.queryByText(/^(剂型|条码|经营范围|有效期至|件装量)$/)).toBeNull();
  expect(term('采购价')).toHaveTextContent('暂无报价');
  expect(screen.getByText('暂未开售')).toBeVisible();
  expect(screen.getByText(/暂未录入电子说明书/)).toBeVisible();
});

test.each([
  ['404', 1],
  ['abc', 0],
  ['99999999999', 0],
])('the id %s is not found, with no alert', async (id, requests) => {
  const { api } = await open(() => {
    throw new Refusal(404, '商品不存在');
  }, `/list_info/${id}`);

  expect(screen.getByText('商品不存在或已下架')).toBeVisible();
  expect(screen.queryByRole('alertdialog')).toBeNull();
  expect(api.sent('GET /api/goods/detail/:id')).toHaveLength(requests);
});

test('states the activity, what it unlocks and its end, and leads to its other goods', async () => {
  await open(sampleDetail({ activity: sampleAddOn(), tags: [{ label: '换购', title: '满额' }] }));

  expect(term('促销活动')).toHaveTextContent(
    '满 ¥200.00 可按单价 ¥3.50 换购 抗菌洗手液 500ml，最多 5 瓶',
  );
  expect(term('促销活动')).toHaveTextContent('2027-04-01 00:00 结束');
  expect(screen.getByRole('link', { name: /半价换购/ })).toHaveAttribute(
    'href',
    '/list?activity_id=7',
  );
  expect(screen.queryByText('商品标签')).toBeNull();
});

test('the number stops at what is left of the purchase cap', async () => {
  const purchase_cap = { number: 20, days: 30, left: 12 };
  const { user } = await open(sampleDetail({ purchase_cap, pack_multiple: 5 }));
  expect(term('限购')).toHaveTextContent('每 30 天限购 20 盒，还可购 12 盒');

  await choose(user, 15);
  expect(numberBox()).toHaveValue('10');
  expect(await screen.findByText(/还可购 12 盒，已改为 10 盒/)).toBeVisible();
});

test('offers no button once the cap leaves less than a pack', async () => {
  await open(sampleDetail({ purchase_cap: { number: 20, days: 30, left: 4 }, pack_multiple: 5 }));
  expect(screen.getByText('已达限购数量')).toBeVisible();
  expect(screen.queryByRole('button', { name: /加入购物车/ })).toBeNull();
});

describe('deals', () => {
  const batch = { number: 'B1', expires_on: '2027-03-31' };
  const nearExpiry = sampleDeal({ id: 32, kind: 'near_expiry', price: '5.00', batch });
  const detail = sampleDetail({
    deal: sampleDeal({ id: 30, kind: 'daily', price: '11.00', cap: 5, left: 5 }),
    deals: [
      sampleGoods({ deal: sampleDeal({ cap: 3, left: 3 }) }),
      sampleGoods({ deal: nearExpiry, expires_on: batch.expires_on }),
    ],
  });

  test('a flash sale is taken within its cap', async () => {
    const { user, api } = await open(detail);
    await user.click(screen.getByText('秒杀 ¥9.90'));
    await waitFor(() => expect(term('限购')).toHaveTextContent('秒杀每家限购 3 盒'));
    await choose(user, 9);
    await user.click(screen.getByText('加入购物车'));

    const line = { goods_price_id: 31, number: 3, price: 990 };
    await waitFor(() => expect(api.sent('POST /api/cart')).toMatchObject([{ params: [line] }]));
  });

  test('a daily special holds up to its cap', async () => {
    const { user } = await open(detail, '/list_info/1?goods_price_id=30&is_yj=1');
    expect(term('采购价')).toHaveTextContent(/^¥11.00/);
    await choose(user, 6);
    await waitFor(() => expect(term('采购价')).toHaveTextContent(/^¥12.50/));
  });

  test.each([
    ['is_jxq=1', '近效期，有效期至 2027-03-31'],
    ['goods_price_id=99', /该活动已结束/],
  ])('a link with %s is honoured', async (query, text) => {
    await open(detail, `/list_info/1?${query}`);
    expect(screen.getByText(text)).toBeVisible();
  });
});

test('goods that are out of stock offer an arrival notice', async () => {
  const blocked = { cause: 'sold_out', message: '暂时缺货' };
  let goods_ids = [];
  const { user } = renderPage(<Product />, {
    url: '/list_info/1',
    pattern: '/list_info/:id',
    calls: {
      'GET /api/goods/detail/:id': sampleDetail({ is_buy: false, number: 0, blocked }),
      'GET /api/goods/alternatives/:id': [],
      'GET /api/user/arrival_notices/waiting': () => ({ goods_ids }),
      'POST /api/user/arrival_notices': (asked) => ({ goods_ids } = asked),
    },
  });

  await user.click(await screen.findByText('到货通知'));

  expect(await screen.findByText('取消到货通知')).toBeVisible();
  expect(goods_ids).toEqual([1]);
});
