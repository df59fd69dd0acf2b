const { ModuleFederationPlugin } = require('@module-federation/enhanced/webpack');
const { SINGLETONS } = require('./singletons');

const COMMON = {
  dts: false,
  dev: false,
  // The default strategy contacts every remote at start.
  shareStrategy: 'loaded-first',
};

/** The name of a build's globals, such as `mf_cart`. */
const globalNameOf = (name) => name.replaceAll('-', '_');

function eachSingleton(toOptions) {
  const entries = Object.entries(SINGLETONS).map(([request, version]) => [
    request,
    { singleton: true, requiredVersion: `^${version}`, ...toOptions(request, version) },
  ]);
  return Object.fromEntries(entries);
}

function shellFederation() {
  return new ModuleFederationPlugin({
    ...COMMON,
    name: 'shell',
    manifest: false,
    experiments: {
      provideExternalRuntime: true,
      // Snapshots serve `mf-manifest.json`, which the shell never reads.
      optimization: { target: 'web', disableSnapshot: true },
    },
    shared: eachSingleton((request, version) => ({
      version,
      eager: true,
      import: request === 'react-router-dom' ? require.resolve('./router.mjs') : request,
    })),
  });
}

/** A remote carries no singleton and no federation runtime: it takes the shell's, or refuses. */
function remoteFederation({ name, routes, fragments }) {
  const modules = [
    ...routes.filter((route) => route.page).map(({ page }) => [page, 'pages']),
    ...fragments.map((fragment) => [fragment, 'fragments']),
  ];
  const exposes = modules.map(([module, folder]) => [
    `./${module}`,
    { import: `./src/${folder}/${module}`, name: module },
  ]);

  return new ModuleFederationPlugin({
    ...COMMON,
    name: globalNameOf(name),
    filename: 'remoteEntry.js',
    exposes: Object.fromEntries(exposes),
    experiments: { externalRuntime: true, optimization: { target: 'web' } },
    shared: eachSingleton(() => ({ import: false, strictVersion: true })),
  });
}

module.exports = { globalNameOf, remoteFederation, shellFederation };
