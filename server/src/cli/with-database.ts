import { fillMatchKeys } from '../catalog';
import { openDatabase, type Config, type Database, type Db } from '../infra';
import { prepareSchema } from './prepare-schema';

/** Lends an up-to-date database to a command, and closes it however the command ends. */
export async function withDatabase<Result>(
  config: Config,
  command: (db: Db, database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(config);
  try {
    await prepareSchema(database.db);
    await fillMatchKeys(database.db);
    return await command(database.db, database);
  } finally {
    await database.close();
  }
}
