const { randomBytes } = require('node:crypto');
const pg = require('pg');

/** Runs one statement, or several that take no parameters. Resolves to the rows of one. */
async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Lends the URL of an empty database beside the one in `DATABASE_URL`. */
async function withDatabase(action) {
  const { DATABASE_URL } = process.env;
  if (!DATABASE_URL) throw new Error('Set DATABASE_URL to a PostgreSQL server.');
  const name = `bench_${randomBytes(6).toString('hex')}`;

  await query(DATABASE_URL, `create database ${name}`);
  try {
    return await action(Object.assign(new URL(DATABASE_URL), { pathname: name }).href);
  } finally {
    await query(DATABASE_URL, `drop database ${name}`);
  }
}

module.exports = { query, withDatabase };
