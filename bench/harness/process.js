// The built `yaohang` command as a process that says what it has used.
const { fork } = require('node:child_process');
const { once } = require('node:events');
const path = require('node:path');

const BIN = path.resolve(__dirname, '../../bin/yaohang.js');

function start(args, settings) {
  return fork(BIN, args, {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'error', ...settings },
    execArgv: [...process.execArgv, '--require', require.resolve('./report-usage')],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}

/** Runs a command to its end. Resolves to its exit status, and what it printed and used. */
async function run(args, settings) {
  const child = start(args, settings);
  const result = { output: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (result.output += text));
  }
  child.on('message', (usage) => (result.usage = usage));
  [result.status] = await once(child, 'close');
  return result;
}

async function addressOf(server) {
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    const [address] = /http:\S+/.exec(text) ?? [];
    if (address) return address;
  }
  throw new Error('The server did not start.');
}

/** Lends one server on a free loopback port. */
async function withServer(flags, settings, action) {
  const server = start(['serve', ...flags], settings);
  const ended = once(server, 'exit');
  server.stderr.pipe(process.stderr);

  async function usage() {
    server.send('usage');
    return (await once(server, 'message'))[0];
  }

  try {
    return await action({ url: await addressOf(server), usage });
  } finally {
    server.kill();
    await ended;
  }
}

/** The exit status tells nothing here, since a file may have rows that are meant to be refused. */
async function importGoods(file, settings) {
  const { output, usage } = await run(['import', 'goods', file], settings);
  const [summary] = /^共 \d+ 行.*/m.exec(output) ?? [];
  if (!summary) throw new Error(output);
  return { summary, usage };
}

module.exports = { importGoods, run, withServer };
