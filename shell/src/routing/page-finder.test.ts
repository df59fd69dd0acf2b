import { pageFinder } from './page-finder';

const hasPage = pageFinder([
  { routes: [{ paths: ['/', '/list', '/list/other/:id/:name?'] }] },
  { routes: [{ paths: ['/:brand/shop'] }] },
]);

test.each(['/', '/?draw=1', '/LIST/', '/list#top', '/list/other/3', '/acme/shop'])(
  '%s has a page',
  (address) => expect(hasPage(address)).toBe(true),
);

test.each(['/lists', '/list/other', '/acme'])('%s has none', (address) =>
  expect(hasPage(address)).toBe(false),
);
