// Runs before anything is installed, so it uses Node's own modules only.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { root } = require('../workspace');

function packagesIn(lockFile) {
  const file = path.join(root, lockFile);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {};
}

/**
 * Cypress is optional, so that an install from a git URL outlives its blocked download. npm then
 * leaves it out: a build does not mind, but `npm test`, which runs this file itself, needs it.
 */
function isNeeded(folder, { optional }) {
  if (folder === 'node_modules/cypress') return require.main === module;
  return folder.includes('node_modules/') && !optional;
}

/** npm records a finished install in `node_modules/.package-lock.json`. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([folder, entry]) => isNeeded(folder, entry))
    .every(([folder, { version }]) => folder in installed && installed[folder].version === version);
}

if (!isInstalled()) {
  console.error('正在安装依赖 (installing dependencies)…');
  // No dependency needs its install script, and Cypress's fails where its download is blocked.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --no-dry-run', {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}
