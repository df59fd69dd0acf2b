import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createDatabase } from '@yaohang/tooling/test-databases';
import { openDatabase, type Database } from '../infra';
import { migrate } from '../migrations';
import { borrowEmbedded, copyMigratedCluster } from './embedded-clusters';

/** Set by the Jest project: empty for the embedded database. */
declare const TEST_POSTGRES_URL: string;

export interface Place {
  /** The settings that name it. */
  environment: { DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** An empty folder and, on PostgreSQL, an empty database or a copy of the one at `originalUrl`. */
export async function createPlace(originalUrl?: string): Promise<Place> {
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-test-'));
  const removeFolder = () => fs.promises.rm(DATA_DIR, { recursive: true, force: true });
  if (!TEST_POSTGRES_URL) return { environment: { DATA_DIR }, remove: removeFolder };

  const { url, drop } = await createDatabase({ originalUrl });
  return { environment: { DATA_DIR, DATABASE_URL: url }, remove: () => removeFolder().then(drop) };
}

/** The place's own database, which a command can open again once this is closed. */
export async function openMigrated({ environment }: Place): Promise<Database> {
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = environment;
  if (!databaseUrl) await copyMigratedCluster(dataDir);
  const database = await openDatabase({ dataDir, databaseUrl });
  await migrate(database.db);
  return database;
}

/** Resolves to the URL of a migrated database, which lasts until Jest ends. */
async function createTemplate(): Promise<string> {
  const { url } = await createDatabase({ prefix: process.env.TEST_TEMPLATE_PREFIX });
  const database = await openDatabase({ dataDir: '', databaseUrl: url });
  await migrate(database.db).finally(() => database.close());
  return url;
}

let template: Promise<string> | undefined;

/** A place and a migrated database at the least cost. An embedded one is not in the place's folder. */
export async function openFresh(): Promise<{ place: Place; database: Database }> {
  if (!TEST_POSTGRES_URL) return { place: await createPlace(), database: await borrowEmbedded() };

  const place = await createPlace(await (template ??= createTemplate()));
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = place.environment;
  return { place, database: await openDatabase({ dataDir, databaseUrl }) };
}
