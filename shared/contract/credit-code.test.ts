import { creditCodeCheck, creditCodeFault } from './credit-code';

const EXAMPLE = '91350100M000100Y43';

test('a code whose check holds is accepted', () => {
  expect(creditCodeFault(EXAMPLE)).toBeUndefined();
  expect(creditCodeCheck(EXAMPLE.slice(0, -1))).toBe('3');
});

test.each([
  ['a wrong character', '91350100M000100Y53', '校验位不符'],
  ['two characters swapped', '19350100M000100Y43', '校验位不符'],
  ['a letter outside the alphabet', '91350100MO00100Y43', '第 10 位不能是“O”'],
  ['a character short', EXAMPLE.slice(1), '须为 18 位，现为 17 位'],
])('%s is refused with its own cause', (_fault, code, cause) => {
  expect(creditCodeFault(code)).toContain(cause);
});
