import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { backUp, restore, withVerifiedBackup } from '..';
import { openDatabase, openFileStore, readConfig, type Db, type FileStore } from '../../infra';
import { createPlace, openMigrated } from '../../testing/database';

export interface Site {
  db: Db;
  store: FileStore;
  clock: () => Date;
  environment: { DATA_DIR: string; DATABASE_URL?: string };
  backUpTo(file: string): ReturnType<typeof backUp>;
  restoreFrom(file: string, store?: FileStore): ReturnType<typeof restore>;
  empty(): Promise<void>;
}

/** One blank database and store for a test file, emptied after each test. */
export function useBlankSite({ isEmbedded = false } = {}): Site {
  const site = {
    clock: () => new Date(),
    backUpTo: (file) => backUp(site, file),
    restoreFrom: (file, store = site.store) =>
      withVerifiedBackup(file, (backup) => restore({ db: site.db, store }, backup)),
    async empty() {
      await sql`drop schema public cascade; create schema public`.execute(site.db);
      fs.rmSync(path.join(site.environment.DATA_DIR, 'files'), { recursive: true, force: true });
    },
  } as Site;
  let close: () => Promise<void>;

  beforeAll(async () => {
    const { environment, remove } = await createPlace();
    site.environment = isEmbedded ? { DATA_DIR: environment.DATA_DIR } : environment;
    const config = readConfig(site.environment);
    // Copying an embedded cluster and emptying it is quicker than making one.
    const database = config.databaseUrl
      ? await openDatabase(config)
      : await openMigrated({ environment: site.environment, remove });
    Object.assign(site, { db: database.db, store: openFileStore(config) });
    close = () => database.close().then(remove);
    await site.empty();
  });
  afterEach(() => site.empty());
  afterAll(() => close());
  return site;
}

/** Gives the path of a file in a folder that lasts as long as the test file. */
export function useScratch(): (name: string) => string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-backup-'));
  afterAll(() => fs.rmSync(folder, { recursive: true }));
  return (name) => path.join(folder, name);
}
