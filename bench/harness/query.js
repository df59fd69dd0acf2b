const pg = require('pg');

/** Runs one statement, or several that take no parameters. Resolves to the rows of one. */
async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

module.exports = { query };
