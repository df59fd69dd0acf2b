// `npm run reports` rewrites api-reports/. With `--check` it only fails if they are out of date.
require('./install');
const fs = require('node:fs');
const path = require('node:path');
const { generateReports } = require('../reports');
const { root } = require('../workspace');

const ADVICE = 'Run `npm run reports`, and see docs/teams.md for which changes are allowed.';

const isCurrent = ({ file, text }) => fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text;

async function main() {
  const outdated = (await generateReports()).filter((report) => !isCurrent(report));
  for (const { file, text } of outdated) {
    if (process.argv.includes('--check')) {
      console.error(`${path.relative(root, file)} is out of date. ${ADVICE}`);
      process.exitCode = 1;
    } else {
      fs.writeFileSync(file, text);
      console.log(`Rewrote ${path.relative(root, file)}`);
    }
  }
}

void main();
