import { loadRemote } from '@module-federation/enhanced/runtime';
import { act, render } from '@testing-library/react';
import type { BootData, Release, RouteDeclaration } from '@yaohang/shared/contract';
import { createStore } from '@yaohang/shared/platform';
import {
  openBrowserPage,
  settle,
  setUpUser,
  stubApi,
  type Handlers,
} from '@yaohang/shared/testing';
import type { ComponentType } from 'react';
import { useNavigate, useParams, type NavigateFunction } from 'react-router-dom';
import { App } from '../App';

jest.mock('@module-federation/enhanced/runtime', () => ({
  loadRemote: jest.fn(),
  registerRemotes: jest.fn(),
}));

beforeEach(() => {
  jest.useFakeTimers();
  jest.clearAllMocks();
  sessionStorage.clear();
  Object.assign(window, { scrollY: 0 });
});
afterEach(() => jest.useRealTimers());

export { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';

let builds = 0;

/** Each has a version of its own, since the shell keeps what it has loaded. */
export function release(name: string, routes: RouteDeclaration[]): Release {
  const version = `v${++builds}`;
  return { name, routes, version, fragments: [], baseUrl: `/remotes/${name}/${version}/` };
}

const liveReleases = () => [
  release('mf-catalog', [
    { paths: ['/'], page: 'Home', title: '首页', header: 'home' },
    { paths: ['/list'], page: 'List', title: '商品列表' },
    { paths: ['/list_info/:id', '/list/info/:id'], page: 'Product', title: '商品详情' },
    { paths: ['/video'], page: 'Video', restoreScroll: false },
  ]),
  release('mf-account', [
    { paths: ['/login'], page: 'Login', title: '登录', header: 'login' },
    { paths: ['/wdxx'], page: 'Messages', signIn: true },
    { paths: ['/order/info/:id'], page: 'Order', signIn: true },
    { paths: ['/order_wddd_wl/:id'], redirect: '/order/info/:id' },
    { paths: ['/brand/:id'], redirect: '/list?brand_id=:id' },
  ]),
];

const FRAME_CALLS: Handlers = {
  'GET /api/focus/top': [],
  'GET /api/focus/right': [],
  'GET /api/focus/demo': null,
  'GET /api/article/category': [],
  'GET /api/global/links': [],
  'POST /api/errors': null,
  'POST /api/errors/views': null,
};

interface AppOptions {
  boot?: Partial<BootData>;
  calls?: Handlers;
  /** By module, such as `mf_catalog/List`. Any other page shows its module and parameters. */
  pages?: Record<string, ComponentType>;
  /** What the shell's entry does first. */
  beforeRender?: () => Promise<unknown>;
}

/** The whole shell at `url`, with only the federation runtime and the server stood in for. */
export async function openApp(url: string, options: AppOptions = {}) {
  const { boot, calls, pages = {}, beforeRender } = options;
  let navigate: NavigateFunction;
  const pageOf = (module: string) =>
    function Page() {
      const Own = pages[module];
      const params = Object.values(useParams());
      navigate = useNavigate();
      return Own ? <Own /> : <h1>{[module, ...params].join(' ')}</h1>;
    };
  jest.mocked(loadRemote).mockImplementation(async (module) => ({ default: pageOf(module) }));

  openBrowserPage(url, { releases: liveReleases(), ...boot });
  const api = stubApi({ ...FRAME_CALLS, ...calls });
  await beforeRender?.();
  render(<App store={createStore()} />);
  await settle();

  return {
    api,
    user: setUpUser(),
    /** Follows a link, which takes no time. */
    goTo: (to: string) => act(async () => navigate(to)),
    async goBack() {
      const returned = new Promise((resolve) =>
        addEventListener('popstate', resolve, { once: true }),
      );
      window.history.back();
      await act(() => Promise.all([returned, jest.advanceTimersByTimeAsync(1)]));
    },
  };
}

/** The mounted remote's name and state, as outside programs read them. */
export function mounted() {
  const { remote, state } =
    document.querySelector<HTMLElement>('main [data-remote]')?.dataset ?? {};
  return `${remote} ${state}`;
}
