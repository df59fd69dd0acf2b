// A place is where a shop keeps its data: a folder, and a PostgreSQL database if the tests have a
// server. The embedded database takes several times the processor time to create and to query.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { createDatabase } = require('@yaohang/tooling/test-databases');

const { FILLED_DEMO, TEST_DATABASE_URL } = process.env;
const hasPostgres = Boolean(TEST_DATABASE_URL);

/**
 * Resolves to the `settings` of an empty place, or of a copy of the one whose settings are
 * `original`. On PostgreSQL, several processes can share them.
 */
async function createPlace(original) {
  const originalUrl = original?.DATABASE_URL;
  const database = hasPostgres ? await createDatabase({ originalUrl }) : undefined;
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-place-'));
  if (original) fs.cpSync(original.DATA_DIR, DATA_DIR, { recursive: true });

  async function remove() {
    fs.rmSync(DATA_DIR, { recursive: true, force: true });
    await database?.drop();
  }
  return { settings: { DATA_DIR, ...(database && { DATABASE_URL: database.url }) }, remove };
}

/** A copy of the demo that run-built.js filled. A file that is run alone fills its own. */
const createDemoPlace = () => createPlace(FILLED_DEMO && JSON.parse(FILLED_DEMO));

module.exports = { createDemoPlace, createPlace, hasPostgres };
