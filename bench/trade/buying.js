// What a buyer does, with each answer checked, so that a quick wrong one is no result.
const assert = require('node:assert/strict');
const { randomUUID } = require('node:crypto');

async function search(buyer, keywords) {
  const { list } = await buyer.get('/api/goods/list', { keywords, page_size: 20 });
  assert.ok(list[0]?.base_price, `${keywords} found nothing with a price`);
}

async function openDetail(buyer, { id, code }) {
  assert.equal((await buyer.call(`/api/goods/detail/${id}`)).code, code);
}

/** Resolves to the ids of the cart's lines. */
async function fillCart(buyer, goods) {
  const fields = goods.flatMap(({ id }, index) => [
    [`params[${index}][goods_id]`, id],
    [`params[${index}][number]`, 1],
  ]);
  await buyer.call('/api/cart', fields);
  const { data: lines } = await buyer.call('/api/cart/list');
  assert.equal(lines.length, goods.length);
  return lines.map((line) => line.id);
}

const emptyCart = (buyer, ids) => buyer.call('/api/cart/batch_delete', { ids: ids.join() });

async function changeNumber(buyer, id, number) {
  const { data: lines } = await buyer.call(`/api/cart/${id}/edit`, { 'params[number]': number });
  assert.equal(lines.find((line) => line.id === id).number, number);
}

async function fillOrderAndPay(buyer, goods) {
  const ids = (await fillCart(buyer, goods)).join();
  const { payable, address_id } = await buyer.call('/api/cart/checkout', { ids });
  const form = { ids, payable, address_id, request_key: randomUUID() };
  const order = await buyer.call('/api/order', form);
  const { status } = await buyer.call(`/api/order/${order.id}/pay`, { method: 'balance' });
  assert.equal(status, 'paid');
}

module.exports = { changeNumber, emptyCart, fillCart, fillOrderAndPay, openDetail, search };
