const { randomBytes } = require('node:crypto');
const { withDatabase } = require('./database');
const { importGoods, run, withServer } = require('./process');

const STAFF_PASSWORD = randomBytes(16).toString('hex');

/** Signs in, and resolves to a function that makes a back-office call. */
async function signIn(url) {
  const body = new URLSearchParams({ username: 'bench', password: STAFF_PASSWORD });
  const { headers } = await fetch(`${url}/api/admin/login`, { method: 'POST', body });
  const [cookie] = headers.get('set-cookie').split(';');

  return async (path, options) => {
    const response = await fetch(`${url}/api/admin${path}`, { ...options, headers: { cookie } });
    const { message, data } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${message}`);
    return data;
  };
}

/** Lends an empty real shop, with an administrator signed in. */
function withShop(folder, action) {
  return withDatabase((DATABASE_URL) => {
    const settings = { DATABASE_URL, DATA_DIR: folder, STAFF_PASSWORD };
    return withServer([], settings, async (server) => {
      await run(['staff', 'add', 'bench'], settings);
      const call = await signIn(server.url);
      return action({ ...server, call, importGoods: (file) => importGoods(file, settings) });
    });
  });
}

module.exports = { withShop };
