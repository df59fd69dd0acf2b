const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root } = require('@yaohang/tooling/workspace');

const ADDRESS = /药行已启动：(\S+)\n/;
const LONGEST_COMMAND_MS = 120_000;
const NODE_FLAGS = [
  // A test's shop is gone before optimising PGlite's WebAssembly would pay.
  '--liftoff-only',
  // Spends memory to collect garbage less often.
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
];

const fixture = (name) => path.join(__dirname, '../fixtures', name);

/** The built `yaohang` command as a real process, with a temporary folder for its data. */
class Shop {
  /** The address, once it is served. */
  url;
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-shop-'));
  #bin;
  #settings;
  #server;

  constructor({ bin = path.join(root, 'bin/yaohang.js'), settings = {} } = {}) {
    this.#bin = bin;
    this.#settings = settings;
  }

  /** Adds settings for the commands that follow. */
  configure(settings) {
    this.#settings = { ...this.#settings, ...settings };
  }

  /** Another process with the same settings, and so the same data if they name a place. */
  twin() {
    return new Shop({ bin: this.#bin, settings: this.#settings });
  }

  /** Runs a command to its end. Resolves to its exit `status`, and its `output` on both streams. */
  run(...args) {
    return this.#launch(args, { timeout: LONGEST_COMMAND_MS }).ended;
  }

  /** As `run`, but rejects unless the command succeeds. Resolves to the output. */
  async mustRun(...args) {
    const { status, output } = await this.run(...args);
    if (status !== 0) throw new Error(`yaohang ${args.join(' ')} failed:\n${output}`);
    return output;
  }

  /** Resolves once the shop answers, on a free loopback port. */
  async serve(...flags) {
    this.#server = this.#launch(['serve', ...flags]);
    const { child, ended, outputSoFar } = this.#server;
    // A request that failed on the server explains the test that fails next.
    child.stderr.pipe(process.stderr, { end: false });

    this.url = await new Promise((resolve, reject) => {
      child.stdout.on('data', () => {
        const [, url] = ADDRESS.exec(outputSoFar()) ?? [];
        if (url) resolve(url);
      });
      ended.then(({ output }) => reject(new Error(`The shop did not start:\n${output}`)), reject);
    });
  }

  /** Resolves to the `status` and `output`, as `run` does. */
  async stop(signal = 'SIGTERM') {
    this.#server?.child.kill(signal);
    return this.#server?.ended;
  }

  async remove() {
    await this.stop('SIGKILL');
    fs.rmSync(this.#folder, { recursive: true, force: true });
  }

  #launch(args, options) {
    // No setting is inherited, so a developer's DATABASE_URL never reaches a test.
    const env = { PORT: '0', DATA_DIR: 'data', LOG_LEVEL: 'error', ...this.#settings };
    const cwd = this.#folder;
    const command = [...NODE_FLAGS, this.#bin, ...args];
    const child = spawn(process.execPath, command, { cwd, env, ...options });
    child.stdin.end();

    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    }
    const ended = new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (status) => resolve({ status, output }));
    });
    return { child, ended, outputSoFar: () => output };
  }
}

module.exports = { Shop, fixture };
