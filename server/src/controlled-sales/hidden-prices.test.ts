import { CALLS, type CallName } from '@yaohang/shared/contract';
import { addChain, paidOrder, sampleBuild, useTestShop } from '../testing';
import { addProgramme } from './testing';
import { addDearOffers, TELLTALE } from './testing/offers';

const PAGE = { paths: ['/goods/:id'], page: 'Product', prefetch: ['/api/goods/detail/:id'] };
const shop = useTestShop({ remotes: [sampleBuild('mf-catalog', [PAGE])] });

const READS = (Object.keys(CALLS) as CallName[]).filter(
  (name) => name.startsWith('GET') && ['public', 'buyer'].includes(CALLS[name].access),
);

const PRICED_PATHS = `activity/pages/:id activity/everyday_price activity/near_expiry activity/group_buy index/spike
  brands/:brand_id cashback/goods welfare/goods selection combination combinationMzhg
  cart/list cart/import/candidates favorite goods/list goods/facets goods/detail/:id goods/floors kxzq/goods`;

let staff, offers, programme, outsider, store, insider, former;

/** The carts are filled and one order is paid while the goods are still open to all. */
beforeAll(async () => {
  staff = await shop.addStaff('administrator');
  offers = await addDearOffers(shop, staff);
  // The usual balance would look like a telltale.
  outsider = await shop.addBuyer({ balance: 1 });
  store = await shop.addBuyer({ head_office_id: outsider.companyId, balance: 1 });
  await shop.db
    .insertInto('contract_prices')
    .values({ company_id: outsider.companyId, goods_id: offers.plain, price: 666_666 })
    .execute();
  insider = await shop.addBuyer({ kind: 'clinic', balance: 1 });
  former = await shop.addBuyer({ balance: 1_000_000 });
  await paidOrder(former, [offers.plain, 1]);
  for (const buyer of [outsider, insider]) await offers.fillCart(buyer);
  programme = await addProgramme(staff, { buyer_kinds: ['clinic'], goods_ids: offers.dear });
}, 60_000);

/** A call takes from each what it knows. */
function inputsForReads() {
  const { brand_id, activity_id, cheap, plain, deals, page } = offers;
  const usual = {
    page: 1,
    slot: 'zqmb',
    month: '2027-03',
    ids: [page.id],
    goods_ids: [plain],
    brand_id,
    banner_id: 1,
    category_id: 3,
  };
  return [
    { ...usual, id: page.id, slug: 'spring', goods_id: plain, activity_id, value: '13800000001' },
    { ...usual, id: cheap, slug: programme.slug, sort: 'price_desc' },
    { ...usual, id: plain, keywords: '维生素D片', kind: 'company' },
    { ...usual, id: deals[2].goods_id, ...deals[2] },
  ];
}

/** The reads that show this client a telltale sum, and those that it could not make at all. */
async function walk(client) {
  const [telling, untried] = [[], []];
  for (const name of READS) {
    const answers = [];
    for (const input of inputsForReads()) answers.push(await client.send(name, input));
    expect({ name, faults: answers.filter(({ status }) => status >= 500) }).toEqual({
      name,
      faults: [],
    });
    if (answers.some((answer) => TELLTALE.test(JSON.stringify(answer)))) telling.push(name);
    if (answers.every(({ status }) => status === 422)) untried.push(name);
  }
  const { body } = await client.request(`/goods/${offers.plain}`);
  if (TELLTALE.test(body)) telling.push('the page’s HTML');
  return { telling, untried };
}

test('the walk would notice a price: a buyer that the programme allows is shown many', async () => {
  const { telling, untried } = await walk(insider);
  expect(untried).toEqual([]);
  const expected = PRICED_PATHS.split(/\s+/).map((path) => `GET /api/${path}`);
  expect(telling).toEqual(expect.arrayContaining([...expected, 'the page’s HTML']));
}, 60_000);

test('no read tells a price to a buyer outside the programme', async () => {
  expect((await walk(outsider)).telling).toEqual([]);
}, 60_000);

test('no write to the cart tells one, and none adds or orders the goods', async () => {
  const { plain, addOn, activity_id, deals, sets } = offers;
  const cart = await outsider.call('GET /api/cart/list');
  const ids = cart.data.map(({ id }) => id);
  const seen = { number: 1, price: '0.01' };
  const [{ id: address_id }] = await outsider.call('GET /api/user/address');
  expect(cart).toMatchObject({ goods_amount: '40.00', gifts: [] });

  const refused = [
    ...[{ goods_id: plain }, { goods_id: addOn, add_on_id: activity_id }, ...deals].map((line) => [
      'POST /api/cart',
      { params: [{ ...line, ...seen }] },
    ]),
    ...sets.map((combination_id) => ['POST /api/cart/combination', { combination_id, ...seen }]),
    ['POST /api/free_shipping/fill', { goods_id: addOn }],
    ['POST /api/order', { ids, address_id, payable: '0.01', request_key: 'once' }],
  ];
  const others = [
    ['POST /api/cart/batch_select', { ids, is_selected: true }],
    ['POST /api/cart/next_hint', {}],
    ['POST /api/cart/next_hint', { ids }],
    ['POST /api/cart/checkout', { ids }],
    ['POST /api/cart/quick_add', { params: [{ goods_id: addOn, number: 1 }] }],
    ['POST /api/cart/copy', { ids, other_user_ids: [store.companyId] }],
    ...ids.map((id) => ['POST /api/cart/:id/edit', { id, params: { number: 1 } }]),
    ['POST /api/cart/batch_ordinary', { ids }],
  ];
  for (const request of [...refused, ...others]) {
    const answer = await outsider.send(...request);
    const [told] = TELLTALE.exec(JSON.stringify(answer)) ?? [];
    expect({ request, told }).toEqual({ request, told: undefined });
    if (refused.includes(request)) expect(answer.message).toContain('控销');
    else expect(answer.status).toBeLessThan(500);
  }
});

test('a copy to a store follows the store’s own standing', async () => {
  const [head, pharmacy, clinic] = await addChain(shop, {}, { kind: 'clinic' });
  await staff.call('POST /api/admin/programmes/:id/buyers', {
    id: programme.id,
    company_ids: [head.companyId],
  });
  await head.call('POST /api/cart', { params: [{ goods_id: offers.plain }] });
  const ids = (await head.call('GET /api/cart/list')).data.map(({ id }) => id);
  await head.call('POST /api/cart/copy', {
    ids,
    other_user_ids: [pharmacy.companyId, clinic.companyId],
  });

  expect(await pharmacy.call('GET /api/cart/total')).toEqual({ total: 0 });
  expect(await clinic.call('GET /api/cart/total')).toEqual({ total: 1 });
});

test('quick purchase and ordering again hide what a former customer paid', async () => {
  const [{ id }] = (await former.call('GET /api/order')).list;
  const { list } = await former.call('GET /api/user/fast_buy');
  expect(list).toMatchObject([{ last_price: null, amount: null, goods: { base_price: null } }]);
  expect((await former.call('POST /api/cart/quick_add/:id', { id })).total).toBe(0);
});

test('an order by price puts withheld goods last either way, and by id', async () => {
  const prices = [300, 100, 200, 500];
  const ids = [];
  for (const price of prices) ids.push(await shop.addGoods({ name: '排序胶囊', price }));
  await addProgramme(staff, { goods_ids: ids.slice(0, 3) });

  for (const sort of ['price_asc', 'price_desc']) {
    const { list } = await outsider.call('GET /api/goods/list', { keywords: '排序胶囊', sort });
    expect(list.map(({ id }) => id)).toEqual([ids[3], ...ids.slice(0, 3)]);
  }
});
