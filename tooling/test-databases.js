// Throwaway databases on the PostgreSQL server that TEST_DATABASE_URL names.
const { randomBytes } = require('node:crypto');
const pg = require('pg');

async function administer(statement, values) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  const { rows } = await client.query(statement, values).finally(() => client.end());
  return rows;
}

const dropDatabase = (name) => administer(`drop database ${name}`);

/** An empty database, or a copy of the one at `originalUrl`, which must have no connections. */
async function createDatabase({ originalUrl, prefix = 'test' } = {}) {
  const name = `${prefix}_${randomBytes(12).toString('hex')}`;
  const template = originalUrl ? new URL(originalUrl).pathname.slice(1) : 'default';
  await administer(`create database ${name} template ${template}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return { url: url.href, drop: () => dropDatabase(name) };
}

async function dropDatabases(prefix) {
  const query = 'select datname from pg_database where starts_with(datname, $1)';
  for (const { datname } of await administer(query, [`${prefix}_`])) await dropDatabase(datname);
}

module.exports = { createDatabase, dropDatabases };
