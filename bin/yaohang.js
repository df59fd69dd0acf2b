#!/usr/bin/env node
const fs = require('node:fs');
const path = require('node:path');

const packageRoot = path.resolve(__dirname, '..');
const bundleName = process.argv[2] === 'remote' ? 'remote-cli.js' : 'cli.js';
const bundle = path.join(packageRoot, 'server/dist', bundleName);

if (!fs.existsSync(bundle)) {
  console.error('尚未构建，请先运行 npm run build。');
  process.exit(1);
}
require(bundle).run(process.argv, packageRoot);
