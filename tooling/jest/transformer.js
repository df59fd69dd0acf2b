const { createHash } = require('node:crypto');
const { version } = require('@swc/core');
const swcJest = require('@swc/jest');

/** @swc/jest, with a cache key that leaves the project out, so that projects can share a cache. */
exports.createTransformer = (swcOptions) => {
  const compiler = JSON.stringify([version, swcOptions]);
  return {
    ...swcJest.createTransformer(swcOptions),
    getCacheKey: (source, file, { instrument }) =>
      createHash('sha1').update([compiler, instrument, file, source].join('\0')).digest('hex'),
  };
};
