const { execFile, execFileSync } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { promisify } = require('node:util');
const { query } = require('./query');

const outputOf = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

function findPrograms() {
  try {
    const folder = process.env.PG_BIN ?? outputOf('pg_config', '--bindir');
    fs.accessSync(path.join(folder, 'initdb'));
    return folder;
  } catch (cause) {
    throw new Error('Install the PostgreSQL server, or set PG_BIN to the folder of initdb.', {
      cause,
    });
  }
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const idOf = (flag) => Number(outputOf('id', flag, 'postgres'));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A throwaway PostgreSQL on loopback, with the default durability. */
class Cluster {
  url;
  #programs = findPrograms();
  #owner = findOwner();
  #folder;
  #frozenIds = [];

  /** `folder` is empty, and becomes the cluster's. */
  constructor(folder) {
    this.#folder = folder;
  }

  /** `tuning` is lines for postgresql.conf. */
  async create(tuning = []) {
    const password = randomBytes(16).toString('hex');
    const port = await freePort();
    this.url = `postgres://bench:${password}@127.0.0.1:${port}/postgres`;

    fs.writeFileSync(this.#pathOf('password'), password);
    fs.chownSync(this.#folder, this.#owner.uid, this.#owner.gid);
    const access = ['--username=bench', '--pwfile=password', '--auth=scram-sha-256'];
    await this.#run('initdb', '--encoding=UTF8', '--no-locale', ...access);

    const settings = [`port=${port}`, "listen_addresses='127.0.0.1'", "unix_socket_directories=''"];
    fs.appendFileSync(
      this.#pathOf('data/postgresql.conf'),
      [...settings, ...tuning, ''].join('\n'),
    );
    await this.start();
  }

  start() {
    return this.#run('pg_ctl', 'start', '--log=postgres.log');
  }

  /** `fast` says goodbye to each session. `immediate` is a crash, and the next start recovers. */
  stop(mode) {
    return this.#run('pg_ctl', 'stop', `--mode=${mode}`);
  }

  /** Connections stay open and nothing answers. The parent goes first, so that it forks no more. */
  freeze() {
    const [parentId] = fs.readFileSync(this.#pathOf('data/postmaster.pid'), 'utf8').split('\n');
    this.#suspend(parentId);
    for (const id of outputOf('pgrep', '-P', parentId).split('\n')) this.#suspend(id);
  }

  thaw() {
    for (const id of this.#frozenIds.splice(0).reverse()) process.kill(id, 'SIGCONT');
  }

  /** On a connection of its own, since none outlives a restart. */
  query(text, ...values) {
    return query(this.url, text, values);
  }

  async remove() {
    this.thaw();
    if (fs.existsSync(this.#pathOf('data/postmaster.pid'))) await this.stop('immediate');
  }

  #suspend(id) {
    process.kill(Number(id), 'SIGSTOP');
    this.#frozenIds.push(Number(id));
  }

  #pathOf(file) {
    return path.join(this.#folder, file);
  }

  #run(program, ...args) {
    // No PG variable is inherited, so nothing can point these programs at another cluster.
    const env = { PATH: process.env.PATH, PGDATA: this.#pathOf('data') };
    const options = { ...this.#owner, cwd: this.#folder, env };
    return promisify(execFile)(path.join(this.#programs, program), args, options);
  }
}

module.exports = { Cluster };
