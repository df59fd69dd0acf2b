import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { createApp, openServices, startSweeps } from '../app';
import { addNavigation, STARTING_NAVIGATION } from '../content';
import { DEMO_SIGN_IN, fillDemo, renewDemo } from '../demo';
import { startImportRunner } from '../import-jobs';
import {
  checkFileStore,
  configWarnings,
  openFileStore,
  errorCode,
  inTransaction,
  OperatorError,
  outageLog,
  prepareDrain,
  refreshStatistics,
} from '../infra';
import type { Config, Db } from '../infra';
import { JobTally } from '../monitoring';
import { installShipped, readDevelopmentReleases, readShippedBuilds } from '../releases';
import { mirrorCatalogue } from '../search';
import { claimKind } from '../settings';
import { untilStopped } from './stopping';
import { withDatabase } from './with-database';

interface ServeOptions {
  demo: boolean;
  dev: boolean;
  packageRoot: string;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: '端口已被占用，请用设置 PORT 另选一个',
  EACCES: '无权使用该端口，请用设置 PORT 另选一个',
  EADDRNOTAVAIL: '本机没有该地址，请检查设置 HOST',
  ENOTFOUND: '本机没有该地址，请检查设置 HOST',
};

/** One transaction, so that a first start which is killed leaves no half of a demo. */
async function prepareShop(db: Db, config: Config, isDemo: boolean): Promise<void> {
  const wasFilled = await inTransaction(db, async (trx) => {
    const setting = config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    const isFirstStart = await claimKind(trx, isDemo ? 'demo' : 'real', setting);
    if (isFirstStart && !isDemo) await addNavigation(trx, STARTING_NAVIGATION);
    if (!isFirstStart || !isDemo) return false;

    console.log('首次启动，正在写入演示数据…');
    await fillDemo({ db: trx, now: new Date(), services: { store: openFileStore(config) } });
    return true;
  });
  if (isDemo) await renewDemo({ db, now: new Date() });
  if (wasFilled) await refreshStatistics(db);
}

/** Resolves to the shop's address. */
async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const fault = LISTEN_FAULTS[errorCode(error) ?? ''];
    throw fault ? new OperatorError(`无法在 ${host}:${port} 启动：${fault}。`) : error;
  }
  const shownHost = host.includes(':') ? `[${host}]` : host;
  return `http://${shownHost}:${(app.server.address() as AddressInfo).port}`;
}

export async function serveCommand(config: Config, options: ServeOptions): Promise<void> {
  const { dev, packageRoot } = options;
  const shipped = dev ? undefined : readShippedBuilds(packageRoot);
  await checkFileStore(config);

  await withDatabase(config, async (db, database) => {
    await prepareShop(db, config, options.demo);
    const services = openServices(db, config, () => new Date());
    const jobs = new JobTally();
    const app = await createApp({
      ...services,
      developmentReleases: dev ? () => readDevelopmentReleases(packageRoot) : undefined,
      packageRoot,
      isDemo: options.demo,
      log: process.stderr,
      jobs,
    });

    const misfits = shipped ? await installShipped(services, shipped) : [];
    for (const warning of [...configWarnings(config), ...misfits]) app.log.warn(warning);

    // A process keeps no state that a stray promise could spoil, and has other buyers to serve.
    process.on('unhandledRejection', (err) => app.log.error({ err }, 'unhandled rejection'));
    database.failFast?.(outageLog(app.log, services.clock));
    const drain = prepareDrain(app);
    const address = await listen(app, config);
    const stopped = untilStopped(app.log);
    const stopSweeps = startSweeps(
      services,
      jobs.onFault('sweep', app.log),
      options.demo ? [renewDemo, jobs.countRound] : [jobs.countRound],
    );
    const stopImports = startImportRunner(services, jobs.onFault('import', app.log));
    // The embedded database works on the event loop, which reading the catalogue would hold up.
    const mirror = config.databaseUrl
      ? mirrorCatalogue(db, (err) => app.log.warn({ err }, 'catalogue not read for search'))
      : undefined;
    // In development the shop's address is the development server's.
    if (!dev) console.log(`\n药行已启动：${address}`);
    if (options.demo) console.log(DEMO_SIGN_IN);

    await stopped;
    await Promise.all([drain(), stopSweeps(), stopImports(), mirror?.close()]);
  });
}
