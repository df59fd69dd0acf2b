const { randomBytes } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { root } = require('../workspace');

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  },
};

function testsIn(folder) {
  return fs
    .readdirSync(path.join(root, folder), { recursive: true })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => path.join(root, folder, file))
    .sort();
}

const patternOf = (file) => `<rootDir>/${path.relative(root, file).replaceAll(path.sep, '/')}`;

function project(folder, options) {
  return {
    displayName: folder,
    rootDir: root,
    roots: [path.join(root, folder)],
    testMatch: ['**/*.test.{js,ts,tsx}'],
    modulePathIgnorePatterns: ['<rootDir>/[^/]+/(dist|\\.dev)/'],
    transform: { '\\.[jt]sx?$': [require.resolve('./transformer'), swc] },
    restoreMocks: true,
    ...options,
  };
}

const nodeProject = (folder, options) => project(folder, { testEnvironment: 'node', ...options });

const browserProject = (folder) =>
  project(folder, {
    // It names the cache of compiled files.
    id: 'pages',
    testEnvironment: require.resolve('./browser-environment'),
    setupFilesAfterEnv: [require.resolve('./browser-setup')],
  });

/** These mock modules or fake the time for a whole environment. */
const SCENES = [
  'shared/platform/testing/open-api',
  'shell/src/chrome/testing/render-chrome',
  'shell/src/testing/open-app',
];

const sourceOf = (file) => fs.readFileSync(file, 'utf8');
const mocksModule = (file) => sourceOf(file).includes('jest.mock(');
const sceneOf = (file) =>
  SCENES.find((scene) => sourceOf(file).includes(`/${path.basename(scene)}'`)) ?? '';

/** A folder's browser tests as projects whose files share an environment, as far as they can. */
function togetherProjects(folder) {
  const tests = testsIn(folder);
  const alone = { ...browserProject(folder), testMatch: tests.filter(mocksModule).map(patternOf) };
  const sharing = tests.filter((file) => !mocksModule(file));

  const together = [...new Set(sharing.map(sceneOf))].map((scene) => ({
    ...browserProject(folder),
    roots: [__dirname],
    testMatch: [patternOf(require.resolve('./together'))],
    globals: { TEST_SCENE: scene, TEST_FILES: sharing.filter((file) => sceneOf(file) === scene) },
  }));
  return alone.testMatch.length > 0 ? [alone, ...together] : together;
}

const usesDatabase = (file) => /use\w+(Shop|Site)|createPlace|openFresh/.test(sourceOf(file));

/**
 * These run in plain Node, so that a worker loads the server and compiles PGlite once, not for each
 * file. The price is that modules cannot be mocked, and a test restores its own spies.
 */
const serverProject = (options) =>
  nodeProject('server', { runner: 'jest-light-runner/child-process', ...options });

/** The server's tests run on the embedded database, and again on PostgreSQL where one is given. */
function serverProjects() {
  const embedded = serverProject({
    displayName: 'server:embedded',
    setupFiles: [require.resolve('./server-setup.mjs')],
    globalTeardown: require.resolve('./embedded-teardown'),
  });
  if (!process.env.TEST_DATABASE_URL) {
    console.error('NOT RUN: the server’s tests on PostgreSQL. Set TEST_DATABASE_URL to add them.');
    return [embedded];
  }
  process.env.TEST_TEMPLATE_PREFIX ??= `template_${randomBytes(4).toString('hex')}`;
  const postgres = serverProject({
    displayName: 'server:postgres',
    setupFiles: [require.resolve('./postgres-setup.mjs')],
    globalTeardown: require.resolve('./postgres-teardown'),
    testMatch: testsIn('server').filter(usesDatabase).map(patternOf),
  });
  return [embedded, postgres];
}

module.exports = { nodeProject, browserProject, togetherProjects, serverProjects };
