import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { PreparedStatements } from './embedded-statements';
import { lockFolder } from './folder-lock';
import { createRootHandle } from './transaction';
import { TYPE_PARSERS, type Database } from './types';

/** Builds the cluster aside and moves it in whole, so a killed first start leaves no half of one. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  const pglite = await PGlite.create(unfinished);
  await pglite.close();
  fs.renameSync(unfinished, folder);
}

/** PGlite's one connection, as a pool that lends it to one caller at a time. */
function poolOfOne(pglite: PGlite): PostgresPool {
  const statements = new PreparedStatements(pglite);
  let lastInQueue = Promise.resolve();

  async function query(text: string, parameters: unknown[]): Promise<object> {
    const result = await statements.run(text, parameters);
    // Kysely reports a row count only under the name of a writing command.
    return { command: 'UPDATE', rowCount: result?.affectedRows ?? 0, rows: result?.rows ?? [] };
  }

  async function connect(): Promise<PostgresPoolClient> {
    const turn = lastInQueue;
    let release = (): void => undefined;
    lastInQueue = new Promise((resolve) => (release = resolve));
    await turn;
    return { query, release } as unknown as PostgresPoolClient;
  }

  return { connect, end: () => lastInQueue };
}

/** The database in a folder, which this process holds until the pool is ended. */
export async function openEmbeddedPool(dataDir: string): Promise<PostgresPool> {
  const unlock = lockFolder(dataDir);
  const folder = path.join(dataDir, 'pglite');
  if (!fs.existsSync(folder)) await createCluster(folder);

  const pglite = await PGlite.create(folder, { parsers: TYPE_PARSERS });
  const pool = poolOfOne(pglite);
  return {
    connect: () => pool.connect(),
    async end() {
      await pool.end();
      await pglite.close();
      unlock();
    },
  };
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const pool = await openEmbeddedPool(dataDir);
  // Kysely would end the pool only if it had used it.
  return { db: createRootHandle(pool), close: () => pool.end() };
}
