import { toForm } from '@yaohang/shared/contract';
import fc from 'fast-check';
import qs from 'qs';
import { FUZZ } from '../../testing/fuzzing';
import { withinFormLimits } from './form-limits';
import { parseForm } from './parse-form';

const repeated = (count: number, pair: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => pair(index)).join('&');

test.each([
  ['a=1&b=&c', { a: '1', b: '', c: '' }],
  ['a=b=c&=1&&', { a: 'b=c' }],
  ['ids[]=1', { ids: ['1'] }],
  ['ids=1&ids=2', { ids: ['1', '2'] }],
  ['ids%5B%5D=1&ids%5b%5d=2', { ids: ['1', '2'] }],
  ['a[10]=z&a[9]=y&a[]=last', { a: ['y', 'z', 'last'] }],
  ['a[99999999999999999999]=1', { a: ['1'] }],
  ['a[][x]=1&a[][y]=2', { a: [{ x: '1', y: '2' }] }],
  ['a[0]=1&a[x]=2', { a: { 0: '1', x: '2' } }],
  ['a[=1&[b]=2', { 'a[': '1', '[b]': '2' }],
  ['a=%E8%8D%AF+行%2B', { a: '药 行+' }],
  ['a=100%&b=%zz%4&c=%E0%A4', { a: '100%', b: '%zz%4', c: '\uFFFD' }],
])('reads %s', (form, fields) => {
  expect(parseForm(form)).toEqual(fields);
});

test('no name reaches a prototype', () => {
  const fields = parseForm('__proto__[a]=1&constructor[prototype][a]=1&b[__proto__][a]=1&b[c]=2');
  expect(fields).toStrictEqual({ b: { c: '2' } });
  expect('a' in fields).toBe(false);
});

test('reads whatever a page sends as qs does', () => {
  const objectOf = (value: fc.Arbitrary<unknown>) =>
    fc.dictionary(fc.constantFrom('a', 'goods_id', 'g1'), value);
  const nested = (value: fc.Arbitrary<unknown>) =>
    fc.oneof(value, fc.array(value, { maxLength: 3 }), objectOf(value));
  const forms = objectOf(nested(nested(nested(fc.string({ unit: 'binary' }))))).map(toForm);

  fc.assert(
    fc.property(forms, (form) => expect(parseForm(form)).toEqual(qs.parse(form))),
    { seed: FUZZ.seed, numRuns: 200 * FUZZ.depth },
  );
});

test('a full cart is read whole', () => {
  const params = Array.from({ length: 1000 }, (_, id) => ({ goods_id: `${id}`, number: '1' }));
  expect(parseForm(toForm({ params }))).toEqual({ params });
});

test.each([
  ['items', repeated(2001, () => 'a[]=1'), '过多'],
  ['indexes', repeated(2001, (index) => `a[${index}]=1`), '过多'],
  ['names', repeated(2001, (index) => `a${index}=1`), '过多'],
  ['fields', repeated(20_001, (index) => `a[${index % 1000}][b${index}]=1`), '过多'],
  ['levels', `a${'[b]'.repeat(500_000)}=1`, '嵌套'],
])('a form with too many %s is refused', (_what, form, message) => {
  expect(() => parseForm(form)).toThrow(message);
});

describe('a JSON body', () => {
  it('is kept, but for half of a surrogate pair', () => {
    const body = { ids: [1], lines: [{ note: '𠮷\ud800', price: null }], none: [] };
    expect(withinFormLimits(body)).toEqual({ ...body, lines: [{ note: '𠮷\uFFFD', price: null }] });
  });

  it.each([
    ['items', { ids: Array(2001).fill(1) }, '过多'],
    ['fields', Array(2000).fill(Array(2000).fill({})), '过多'],
    ['levels', JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)), '嵌套'],
  ])('is refused with too many %s', (_what, body, message) => {
    expect(() => withinFormLimits(body)).toThrow(message);
  });
});
