import { rowsOf, SHIYAO, useListShop } from './testing/lists';

const { shop, addDrug } = useListShop();
const CALL = 'GET /api/cart/import/candidates';

it.each([
  ['公斤', 'kg', '统货', null],
  ['公斤', '袋', '1kg', null],
  ['瓶', '盒', '100片', null],
  ['', '盒', '100片', null],
  ['公斤', '袋', '500g', '清单的单位是“公斤”，本品按“袋”销售（每袋 500 g），请换算后填写数量'],
  ['支', '盒', '10ml*10支', '清单的单位是“支”，本品按“盒”销售（每盒 10 支），请换算后填写数量'],
])('judges a row in “%s” against goods sold by the %s of %s', async (...values) => {
  const [unit, soldBy, specification, notice] = values;
  const buyer = await shop.addBuyer();
  const id = await addDrug('黄芪', { unit: soldBy, specification });

  const [found] = await buyer.call(CALL, { goods_ids: [id], unit, number: 3 });
  expect(found.terms).toMatchObject({ unit_notice: notice, number: notice ? 0 : 3 });
});

it('gives the terms that a preview would, with what the cart holds', async () => {
  const buyer = await shop.addBuyer();
  const id = await addDrug('阿莫西林胶囊', { pack_multiple: 4 });
  await buyer.call('POST /api/cart', { params: [{ goods_id: id, number: 4 }] });

  const [row] = await rowsOf(buyer, ['阿莫西林胶囊', '0.25g*24粒', SHIYAO, 3, '', '', '盒']);
  const [found] = await buyer.call(CALL, { goods_ids: [id], unit: '盒', number: 3 });
  expect(found.terms).toEqual(row.terms);
  expect(found.terms).toMatchObject({ number: 4, in_cart: 4 });
});

it('keeps the order asked for, and leaves out goods that are not listed', async () => {
  const buyer = await shop.addBuyer();
  const first = await addDrug('头孢氨苄胶囊');
  const second = await addDrug('头孢拉定胶囊');
  const delisted = await addDrug('头孢克肟胶囊', { status: 'delisted' });

  const found = await buyer.call(CALL, { goods_ids: [second, delisted, 999_999, first] });
  expect(found.map(({ id }) => id)).toEqual([second, first]);
});
