import { fireEvent, screen } from '@testing-library/react';
import { browser } from '@yaohang/shared/platform';
import { pass, sampleUser, settle } from '@yaohang/shared/testing';
import { openApp, release } from '../testing/open-app';

describe('scrolling', () => {
  let furthest: number;
  const scrollTo = (scrollY: number) => fireEvent.scroll(window, { target: { scrollY } });

  beforeEach(() => {
    furthest = Infinity;
    jest
      .spyOn(window, 'scrollTo')
      .mockImplementation((_, top) => Object.assign(window, { scrollY: Math.min(top, furthest) }));
  });

  async function leaveAndReturn(url: string) {
    const { goTo, goBack } = await openApp(url);
    scrollTo(900);
    await goTo('/list_info/7');
    await goBack();
  }

  test.each([
    ['/list_info/7', 0],
    ['/list?page=2', 0],
    ['/list?sort=price', 900],
    ['/video', 900],
  ])('going from 900 px down a list to %s arrives at %i', async (url, top) => {
    const { goTo } = await openApp('/list');
    scrollTo(900);
    await goTo(url);

    expect(window.scrollY).toBe(top);
  });

  test('going back restores the position after 100 ms', async () => {
    await leaveAndReturn('/list');
    await pass(98);
    expect(window.scrollY).toBe(0);
    await pass(2);
    expect(window.scrollY).toBe(900);
  });

  test('a route can opt out', async () => {
    await leaveAndReturn('/video');
    await pass(1000);
    expect(window.scrollY).toBe(0);
  });

  test.each([
    ['waits for a page that is still too short', () => undefined, 900],
    ['gives way to the user', () => fireEvent.wheel(window), 200],
  ])('restoring %s', async (_, meanwhile, top) => {
    furthest = 200;
    await leaveAndReturn('/list');
    await pass(500);
    meanwhile();
    furthest = Infinity;
    await pass(500);

    expect(window.scrollY).toBe(top);
  });
});

test('the login flag is removed at the next navigation, which reloads once', async () => {
  const { goTo } = await openApp('/login');
  sessionStorage.setItem('login', '1');
  expect(browser.reload).not.toHaveBeenCalled();

  await goTo('/list');
  expect(sessionStorage.getItem('login')).toBeNull();
  await goTo('/video');
  expect(browser.reload).toHaveBeenCalledTimes(1);
});

test('the shop opens in a browser that forbids storage', async () => {
  jest.spyOn(Storage.prototype, 'getItem').mockImplementation(() => {
    throw new DOMException('Access is denied', 'SecurityError');
  });
  await openApp('/list');

  expect(document.querySelector('h1')).toHaveTextContent('mf_catalog/List');
});

describe('statistics', () => {
  const scripts = () => [...document.querySelectorAll<HTMLScriptElement>('script[src]')];
  const boot = { statisticsScriptUrl: 'https://stats.example/hm.js' };
  const releases = [release('mf-admin', [{ paths: ['/admin'], page: 'Home', header: 'none' }])];

  beforeEach(() => void delete window._hmt);

  test.each([
    ['by default', '/list', {}],
    ['in the back office', '/admin', { boot: { ...boot, releases } }],
  ])('are off %s', async (_where, path, options) => {
    await openApp(path, options);
    await pass(1000);

    expect(scripts()).toEqual([]);
    expect(window._hmt).toBeUndefined();
  });

  test('count a page that has been open for 300 ms', async () => {
    const { goTo } = await openApp('/login', { boot });
    await goTo('/list?page=2');
    await pass(299);
    expect(window._hmt).toEqual([['_setAutoPageview', false]]);

    await pass(1);
    expect(window._hmt).toEqual([
      ['_setAutoPageview', false],
      ['_trackPageview', '/list?page=2'],
    ]);
    expect(scripts().map(({ src }) => src)).toEqual(['https://stats.example/hm.js']);
  });
});

test('coming back to the tab brings the unread and cart badges up to date', async () => {
  const counts = { unread: 0, lines: 1 };
  await openApp('/video', {
    calls: {
      'GET /api/user/base': () => sampleUser({ message_count: counts.unread }),
      'GET /api/cart/total': () => ({ total: counts.lines }),
    },
  });
  expect(screen.queryByRole('link', { name: /条未读/ })).toBeNull();

  Object.assign(counts, { unread: 2, lines: 5 });
  fireEvent.focus(window);
  await settle();

  const sideBar = screen.getByLabelText('侧边工具栏');
  expect(screen.getByRole('link', { name: '2 条未读' })).toHaveAttribute('href', '/wdxx');
  expect(sideBar).toHaveTextContent('消息 2');
  expect(sideBar).toHaveTextContent('购物车 5');
});
