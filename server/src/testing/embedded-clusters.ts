import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { PostgresPool } from 'kysely';
import { createRootHandle, openDatabase, openEmbeddedPool, type Database } from '../infra';
import { migrate } from '../migrations';
import { rememberState } from './rewind';

function digestOfMigrations(): string {
  const folder = path.join(__dirname, '../migrations');
  const hash = createHash('sha256');
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) hash.update(fs.readFileSync(path.join(entry.parentPath, entry.name)));
  }
  return hash.digest('hex');
}

/** Making and migrating an embedded cluster takes seconds, so it is done once and copied. */
export async function copyMigratedCluster(dataDir: string): Promise<void> {
  const template = path.resolve('node_modules/.cache/pglite', digestOfMigrations());
  if (!fs.existsSync(template)) {
    const own = `${template}-${randomUUID()}`;
    const database = await openDatabase({ dataDir: own, databaseUrl: undefined });
    await migrate(database.db).finally(() => database.close());
    // Another worker may have got there first.
    await fs.promises.rename(own, template).catch(() => fs.promises.rm(own, { recursive: true }));
  }
  fs.cpSync(template, dataDir, { recursive: true });
}

interface Cluster {
  pool: PostgresPool;
  rewind(): Promise<boolean>;
}

const idleClusters: Cluster[] = [];
const folders: string[] = [];

function closeIdleClusters(): void {
  for (const { pool } of idleClusters.splice(0)) void pool.end();
}

// The first ends a worker, and the second comes from tooling/jest/embedded-teardown.js.
process.once('disconnect', closeIdleClusters);
process.once('testsEnded', closeIdleClusters);
process.once('exit', () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

async function startCluster(): Promise<Cluster> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-cluster-'));
  folders.push(dataDir);
  await copyMigratedCluster(dataDir);
  const pool = await openEmbeddedPool(dataDir);
  return { pool, rewind: await rememberState(createRootHandle(pool)) };
}

/** A database as the migrations leave it. Starting one takes a second, so a worker reuses its own. */
export async function borrowEmbedded(): Promise<Database> {
  const cluster = idleClusters.pop() ?? (await startCluster());
  let isReturned = false;
  const db = createRootHandle({
    // Work that outlives its test file must not reach the next file's data.
    connect: () =>
      isReturned ? Promise.reject(new Error('The database is closed')) : cluster.pool.connect(),
    end: () => Promise.resolve(),
  });

  async function close(): Promise<void> {
    if (isReturned) return;
    isReturned = true;
    if (await cluster.rewind()) idleClusters.push(cluster);
    else await cluster.pool.end();
  }
  return { db, close };
}
