import { randomBytes } from 'node:crypto';
import { documentTitle, findRoute, RELEASE_LIST_PATH } from '@yaohang/shared/contract';
import type { Release, RouteMatch } from '@yaohang/shared/contract';
import type { FastifyInstance } from 'fastify';
import { notFound, pathOf, type CallerContext, type Exchange, type Services } from '../infra';
import type { DescribedRelease, ServedReleases } from '../releases';
import { loadSettings } from '../settings';
import { streamPage } from './encoding';
import { firstImagesOf } from './first-images';
import { contentSecurityPolicy, renderEnding, renderOpening } from './html';
import { addressesFor, prefetch, type Ask } from './prefetch';

export interface Storefront {
  isDemo: boolean;
  callerOf: (exchange: Exchange) => Promise<CallerContext>;
  releasesOf: (caller: CallerContext, exchange: Exchange) => Promise<ServedReleases>;
  /** Makes calls as whoever sent the request. */
  askAs: (caller: CallerContext, exchange: Exchange) => Ask;
}

/** A missing file or call must never be answered with the HTML. */
const NOT_A_PAGE = /^\/(api|remotes|images|media|files)(\/|$)/;
const FILE_NAME = /\.\w{2,12}$/;

const THIS_MACHINE = ['http://127.0.0.1:*', 'http://localhost:*'];

function toRelease({ name, version, baseUrl, routes, fragments }: DescribedRelease): Release {
  return { name, version, baseUrl, routes, fragments };
}

const urlsOf = (release: DescribedRelease, entry: string): string[] =>
  (release.files[entry] ?? []).map((file) => release.baseUrl + file);

function preloadsFor(
  match: RouteMatch<DescribedRelease> | undefined,
  shell: DescribedRelease,
): string[] {
  if (!match?.route.page || match.owner === shell) return [];
  return [`${match.owner.baseUrl}remoteEntry.js`, ...urlsOf(match.owner, match.route.page)];
}

/** Serves the release list, and answers every address that nothing else does with the shell's HTML. */
export function servePages(
  app: FastifyInstance,
  { db, config }: Services,
  storefront: Storefront,
): void {
  const overrideOrigins = config.overrideOrigins ?? (storefront.isDemo ? THIS_MACHINE : []);

  app.get(RELEASE_LIST_PATH, async (request, reply) => {
    const exchange = { request, reply };
    const { remotes } = await storefront.releasesOf(await storefront.callerOf(exchange), exchange);
    return reply.header('cache-control', 'private, no-store').send(remotes.map(toRelease));
  });

  app.setNotFoundHandler(async (request, reply) => {
    const path = pathOf(request.url);
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || NOT_A_PAGE.test(path)) throw notFound('请求的地址不存在');

    const exchange = { request, reply };
    const caller = await storefront.callerOf(exchange);
    const { shell, remotes } = await storefront.releasesOf(caller, exchange);
    const match = findRoute([shell, ...remotes], path);
    if (!match && FILE_NAME.test(path)) throw notFound('请求的地址不存在');

    const { siteName } = await loadSettings(db);
    const styleNonce = randomBytes(16).toString('base64');
    const opening = renderOpening({
      title: documentTitle(match?.route.title, siteName),
      siteName,
      styleNonce,
      scripts: urlsOf(shell, 'main'),
      preloads: preloadsFor(match, shell),
    });

    const body = streamPage(exchange, opening, async () => {
      const ask = storefront.askAs(caller, exchange);
      const prefetched = await prefetch(addressesFor(match, request.url), ask, (error) =>
        request.log.error({ err: error }, 'prefetch failed'),
      );
      return renderEnding(firstImagesOf(prefetched), {
        siteName,
        isDemo: storefront.isDemo,
        mainSiteUrl: config.mainSiteUrl,
        apiUrl: config.apiUrl,
        statisticsScriptUrl: config.statisticsScriptUrl,
        releases: remotes.map(toRelease),
        overrideOrigins,
        companyId: caller.buyer?.companyId,
        prefetched,
      });
    });
    return reply
      .status(match ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'private, no-store')
      .header('content-security-policy', contentSecurityPolicy(config, overrideOrigins, styleNonce))
      .send(body);
  });
}
