// npm clones the last commit, installs every tool and builds. That takes minutes, so it is opt-in.
const { once } = require('node:events');
const http = require('node:http');
const path = require('node:path');
const { after, before, describe } = require('node:test');
const { pathToFileURL } = require('node:url');
const { root } = require('@yaohang/tooling/workspace');
const { Installation, itServesTheDemo } = require('./installation');

describe('the repository, installed by a git URL where Cypress cannot be downloaded', () => {
  const installation = new Installation();
  const blockedMirror = http.createServer((_request, response) => response.writeHead(403).end());

  before(async () => {
    await once(blockedMirror.listen(0, '127.0.0.1'), 'listening');
    await installation.install(`git+${pathToFileURL(root)}`, {
      CYPRESS_DOWNLOAD_MIRROR: `http://127.0.0.1:${blockedMirror.address().port}`,
      CYPRESS_CACHE_FOLDER: path.join(installation.folder, 'cypress-cache'),
    });
    await installation.shop.serve('--demo');
  });
  after(async () => {
    blockedMirror.close();
    await installation.remove();
  });

  itServesTheDemo(installation);
});
