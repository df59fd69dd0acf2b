import path from 'node:path';
import { CALLS, type Call, type CallName, type Method } from '@yaohang/shared/contract';
import type { FastifyInstance } from 'fastify';
import { findBuyer } from '../accounts';
import { serveBrandBanners } from '../brand-pages';
import { serveCatalogImages } from '../catalog';
import { serveContentFiles } from '../content';
import { serveReportArchives } from '../documents';
import { serveDrawBanners } from '../draws';
import { answerCall, createServer, inputOf, uploadInputOf } from '../infra';
import type { CallerContext, Exchange, LogSink, Services } from '../infra';
import { serveHealth, serveMetrics, type JobTally } from '../monitoring';
import { serveNotices } from '../online-payments';
import { servePointsItemImages } from '../points-mall';
import { findDeployer, releasesFor, type ServedReleases } from '../releases';
import { findStaff } from '../staff';
import { serveIcons, servePages, serveReleaseFiles, type Ask } from '../storefront';
import { serveUploads } from '../uploads';
import { serveWechatCallback } from '../wechat';
import { HANDLERS } from './handlers';

const JSON_TYPE = 'application/json; charset=utf-8';

export interface AppOptions extends Services {
  packageRoot: string;
  /** Takes the registry's place in `serve --dev`. */
  developmentReleases?: (() => ServedReleases) | undefined;
  isDemo: boolean;
  log: LogSink;
  /** Of the timed work that runs beside this app, if any does. */
  jobs?: JobTally;
}

/** Pages, remotes and the API, on one port. */
export async function createApp(options: AppOptions): Promise<FastifyInstance> {
  const { db, clock, config, developmentReleases, isDemo } = options;
  const app = await createServer(config, options.log);
  await serveMetrics(app, options, options.jobs);

  async function callerOf(exchange: Exchange): Promise<CallerContext> {
    const context = { db, now: clock() };
    const buyer = await findBuyer(context, exchange);
    const staff = await findStaff(context, exchange);
    return { db, now: context.now, buyer, staff, services: options };
  }

  function askAs(context: CallerContext, exchange: Exchange): Ask {
    return (name, readInput) => answerCall(HANDLERS, { name, readInput, context, exchange });
  }

  async function releasesOf(caller: CallerContext, exchange: Exchange): Promise<ServedReleases> {
    return developmentReleases?.() ?? releasesFor(caller, exchange);
  }

  for (const [name, call] of Object.entries(CALLS) as [CallName, Call][]) {
    const [method, url] = name.split(' ') as [Method, string];
    const readInput = call.isUpload ? uploadInputOf : inputOf;
    app.route({
      method,
      url,
      async handler(request, reply) {
        const exchange = { request, reply };
        const caller = await callerOf(exchange);
        if (call.access === 'deployer') caller.deployer = await findDeployer(caller, exchange);
        const answer = await askAs(caller, exchange)(name, () => readInput(request));
        // As text it would be encoded twice: to learn its length, and to be sent.
        const body = Buffer.from(JSON.stringify(answer));
        return reply.header('cache-control', 'private, no-store').type(JSON_TYPE).send(body);
      },
    });
  }

  serveHealth(app, db);
  await serveNotices(app, options);
  serveWechatCallback(app, options.wechatLogin, callerOf);
  serveUploads(app, callerOf);
  serveReportArchives(app, callerOf);
  serveCatalogImages(app, db);
  servePointsItemImages(app, db);
  serveDrawBanners(app, db);
  serveBrandBanners(app, db);
  await serveContentFiles(app, db, path.join(options.packageRoot, 'server', 'media'));
  serveIcons(app, db);
  serveReleaseFiles(app, options);
  servePages(app, options, { isDemo, callerOf, releasesOf, askAs });
  return app;
}
