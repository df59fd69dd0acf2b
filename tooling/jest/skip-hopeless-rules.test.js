/** @jest-environment ./tooling/jest/browser-environment.js */
/* global document, getComputedStyle */

const PAGE = '<ul class="list"><li></li><li id="it" class="row wide" title="a, .b"></li></ul>';

test.each([
  ['li', true],
  ['li.wide', true],
  ['*', true],
  ['.list > .row', true],
  ['.list :last-child', true],
  ['.list [title]', true],
  ['li + li', true],
  ['p, .wide', true],
  [':not(.list)', true],
  ['li:not(.a):nth-child(2n + 2)', true],
  ['[title="a, .b"]', true],
  ['.wid', false],
  ['ul.row', false],
  ['.row .list', false],
])('whether the rule for %s styles the row is %s', (selector, isStyled) => {
  document.body.innerHTML = `<style>${selector} { opacity: 0.5 }</style>${PAGE}`;

  expect(getComputedStyle(document.getElementById('it')).opacity).toBe(isStyled ? '0.5' : '');
});
