const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

/** Lends an empty temporary folder. */
async function withFolder(action) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-bench-'));
  try {
    return await action(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

module.exports = { withFolder };
