const { randomBytes } = require('node:crypto');
const { Cluster } = require('./cluster');
const { withFolder } = require('./folder');
const { query } = require('./query');

/** As the peer's benchmark sets it. */
const TUNING = ['shared_buffers=512MB'];

async function withDatabaseBeside(url, action) {
  const name = `bench_${randomBytes(6).toString('hex')}`;
  await query(url, `create database ${name}`);
  try {
    return await action(Object.assign(new URL(url), { pathname: name }).href);
  } finally {
    await query(url, `drop database ${name}`);
  }
}

/** Lends the URL of an empty database: beside `DATABASE_URL`, or else in a throwaway cluster. */
function withDatabase(action) {
  if (process.env.DATABASE_URL) return withDatabaseBeside(process.env.DATABASE_URL, action);

  return withFolder(async (folder) => {
    const cluster = new Cluster(folder);
    // The cluster has a session of its own, and would outlive an interrupted benchmark.
    const giveUp = () => cluster.remove().finally(() => process.exit(1));
    process.once('SIGINT', giveUp);
    try {
      await cluster.create(TUNING);
      return await action(cluster.url);
    } finally {
      process.off('SIGINT', giveUp);
      await cluster.remove();
    }
  });
}

module.exports = { withDatabase };
