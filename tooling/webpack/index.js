const path = require('node:path');
const ReactRefreshPlugin = require('@pmmmwh/react-refresh-webpack-plugin');
const TerserPlugin = require('terser-webpack-plugin');
const { BannerPlugin, Compilation } = require('webpack');
const { DescriptionPlugin, readDeclaration } = require('./description-plugin');
const { EntryQueryPlugin } = require('./entry-query-plugin');
const { globalNameOf, remoteFederation, shellFederation } = require('./federation');
const { StableManifestPlugin } = require('./stable-manifest-plugin');

const INJECT_RUNTIME = require.resolve('@module-federation/inject-external-runtime-core-plugin');
const REFRESH_RUNTIME = require.resolve('react-refresh/runtime');

const ALIASES = {
  // Its CommonJS build would bundle the federation runtime a second time.
  [INJECT_RUNTIME]: INJECT_RUNTIME.replace(/\.cjs$/, '.js'),
  [REFRESH_RUNTIME]: require.resolve('./refresh-runtime'),
  'react-refresh-runtime-itself': path.join(
    REFRESH_RUNTIME,
    '../cjs/react-refresh-runtime.development.js',
  ),
};

/**
 * Has V8 compile the shell's functions on another thread while the file downloads. Otherwise the
 * main thread compiles each at its first call, and the first page calls most of them.
 */
const compileWhileLoading = () =>
  new BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    // After the minifier, which drops comments, and before the file is named by its contents.
    stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });

function swcOptions(name, mode) {
  const isDevelopment = mode === 'development';
  const styledComponents = {
    namespace: name,
    displayName: mode !== 'production',
    // Fixed ids would keep their place in the style sheet, ahead of an edited base component.
    ssr: mode !== 'override',
    pure: true,
  };
  const react = { runtime: 'automatic', development: isDevelopment, refresh: isDevelopment };
  return {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', tsx: true },
      transform: { react },
      experimental: {
        plugins: [['@swc/plugin-styled-components', styledComponents]],
        cacheRoot: path.join(__dirname, '../../node_modules/.cache/swc'),
      },
    },
  };
}

/**
 * The webpack configuration of the shell or remote in `folder`. The `mode` is `production`,
 * `development`, or `override`: a readable build that runs on a production shell's React.
 */
function frontEndConfig(folder, mode = 'production') {
  const declaration = readDeclaration(folder);
  const { name } = declaration;
  const isShell = name === 'shell';
  const isDevelopment = mode === 'development';
  const isProduction = mode === 'production';
  const filename = isProduction ? '[name].[contenthash:8].js' : '[name].js';

  return {
    name,
    mode: isProduction ? 'production' : 'development',
    context: folder,
    entry: isShell ? { main: './src/main.tsx' } : {},
    // The default for development uses eval, which the CSP forbids.
    devtool: !isProduction && 'cheap-module-source-map',
    output: {
      path: path.join(folder, isDevelopment ? '.dev' : 'dist'),
      publicPath: isDevelopment ? `/remotes/${name}/dev/` : 'auto',
      uniqueName: globalNameOf(name),
      filename,
      chunkFilename: filename,
      clean: true,
      // A module that threw while loading throws again, and never passes for half loaded.
      strictModuleErrorHandling: true,
    },
    resolve: { extensions: ['.ts', '.tsx', '.js'], alias: ALIASES },
    module: {
      rules: [{ test: /\.tsx?$/, loader: 'swc-loader', options: swcOptions(name, mode) }],
    },
    optimization: { minimizer: [new TerserPlugin({ minify: TerserPlugin.swcMinify })] },
    // The size that matters is checked on the running shop, gzipped.
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      isShell ? shellFederation() : remoteFederation(declaration),
      !isShell && !isDevelopment && new StableManifestPlugin(),
      isShell && isProduction && compileWhileLoading(),
      new DescriptionPlugin(declaration),
      !isShell && new EntryQueryPlugin(),
      isDevelopment && new ReactRefreshPlugin({ overlay: false, include: /\.tsx?$/ }),
    ],
  };
}

module.exports = { frontEndConfig };
