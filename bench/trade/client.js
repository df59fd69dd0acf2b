// On `node:http`, since `fetch` would take much of the processor that the server is measured on.
const http = require('node:http');
const { DEMO_PASSWORD } = require('../../cypress/harness/api');

const TIMEOUT_MS = 45_000;

const agent = new http.Agent({ keepAlive: true });

function send(url, options, body) {
  return new Promise((resolve, reject) => {
    const request = http.request(url, { ...options, agent, timeout: TIMEOUT_MS }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => resolve({ response, text: Buffer.concat(chunks).toString() }));
    });
    request.on('timeout', () => request.destroy(new Error(`${url} timed out`)));
    request.on('error', reject).end(body);
  });
}

/** One session of the demo shop. */
class Client {
  #url;
  #cookie = '';

  constructor(url) {
    this.#url = url;
  }

  /** Resolves to the data of a call that must succeed. With a form, the call is a POST. */
  async call(path, form) {
    const headers = { cookie: this.#cookie };
    if (form) headers['content-type'] = 'application/x-www-form-urlencoded';
    const options = { method: form ? 'POST' : 'GET', headers };
    const body = form && String(new URLSearchParams(form));
    const { response, text } = await send(this.#url + path, options, body);

    this.#cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.#cookie;
    const { message, data } = JSON.parse(text);
    if (response.statusCode !== 200) throw new Error(`${path}: ${message}`);
    return data;
  }

  get(path, query) {
    return this.call(`${path}?${new URLSearchParams(query)}`);
  }
}

async function signIn(url, path, username) {
  const client = new Client(url);
  await client.call(path, { username, password: DEMO_PASSWORD });
  return client;
}

const buyerAt = (url, number) => signIn(url, '/api/user/login', `demo${number}`);
const staffAt = (url) => signIn(url, '/api/admin/login', 'admin');

module.exports = { buyerAt, staffAt };
