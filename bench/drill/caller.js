const { setTimeout: sleep } = require('node:timers/promises');
const { Api, DEMO_PASSWORD } = require('../../cypress/harness/api');

const RETRY_MS = 200;
const MOST_TRIES = 600;

/** A user who repeats a request until it has an answer other than 503. */
class Caller extends Api {
  #fleet;
  #journal;

  constructor(fleet, journal) {
    super(fleet);
    this.#fleet = fleet;
    this.#journal = journal;
  }

  async signInAsStaff(username) {
    await this.call('/api/admin/login', { username, password: DEMO_PASSWORD });
    return this;
  }

  send(path, form) {
    return this.#insist(path, () => super.send(path, form));
  }

  upload(path, file) {
    const body = new FormData();
    body.append('file', file);
    return this.#insist(path, async () => {
      const cookie = this.cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
      const options = { method: 'POST', headers: { cookie }, body };
      return (await fetch(this.#fleet.url + path, options)).json();
    });
  }

  async #insist(path, request) {
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      const answer = await request().catch(() => undefined);
      if (answer && answer.code !== 503) return answer;
      this.#journal.repeats[answer ? 'unavailable' : 'unanswered'] += 1;
      await sleep(RETRY_MS);
    }
    throw new Error(`${path} was never answered.`);
  }
}

module.exports = { Caller };
