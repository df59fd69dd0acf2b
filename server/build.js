const path = require('node:path');
const esbuild = require('esbuild');
const { dependencies } = require('../package.json');

const common = {
  absWorkingDir: __dirname,
  bundle: true,
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  logLevel: 'warning',
};

/** The thread that reads goods files, as text that needs no other file wherever it is run. */
const reader = esbuild.buildSync({
  ...common,
  entryPoints: ['src/goods-import/reader-thread.ts'],
  write: false,
  metafile: true,
});
const readerSource = reader.outputFiles[0].text;

// The database's native addons cannot be bundled, and would fail only once a file is imported.
if ('src/infra/index.ts' in reader.metafile.inputs) {
  throw new Error('What reads a goods file may import the contract and table-files alone.');
}

/** One file with the contract inside, since workspace imports do not resolve once installed. */
const options = {
  ...common,
  entryPoints: ['src/cli/index.ts'],
  outfile: path.join(__dirname, 'dist/cli.js'),
  external: Object.keys(dependencies),
  define: { GOODS_READER_SOURCE: JSON.stringify(readerSource) },
};

/** `yaohang remote` never loads the shop's commands. Without them, most of the contract drops out. */
const remoteOptions = {
  ...options,
  outfile: path.join(__dirname, 'dist/remote-cli.js'),
  external: [...options.external, './shop-commands'],
};

if (require.main === module) {
  esbuild.buildSync(options);
  esbuild.buildSync(remoteOptions);
}

module.exports = { options, readerSource };
