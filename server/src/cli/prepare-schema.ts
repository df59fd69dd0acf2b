import { sql } from 'kysely';
import { errorCode, OperatorError, type Db } from '../infra';
import { migrate } from '../migrations';

/** SQL_ASCII, the default of a cluster made without a locale, keeps UTF-8's bytes as they are. */
const USABLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

const CANNOT_CREATE = '该用户无权在此数据库中建表，请让它成为数据库的所有者';

const MIGRATION_FAULTS: Record<string, string> = {
  '42501': CANNOT_CREATE,
  '3F000': CANNOT_CREATE,
  '25006': '该数据库是只读的，请连接主库',
  '42P07': '该数据库中已有其他程序的同名表，请为 yaohang 新建一个数据库',
};

const wrongDatabase = (fault: string): OperatorError =>
  new OperatorError(`设置 DATABASE_URL 有误：${fault}。`);

async function checkEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? '';
  if (USABLE_ENCODINGS.includes(encoding)) return;
  throw wrongDatabase(
    `该数据库的编码是 ${encoding}，须为 UTF8。` +
      '请用 createdb --encoding=UTF8 --locale=C.UTF-8 --template=template0 新建一个',
  );
}

/** Migrates a database that can hold a shop, and says why another cannot. */
export async function prepareSchema(db: Db): Promise<void> {
  await checkEncoding(db);
  await migrate(db).catch((error: unknown) => {
    const fault = MIGRATION_FAULTS[errorCode(error) ?? ''];
    throw fault ? wrongDatabase(fault) : error;
  });
}
