const path = require('node:path');

const SHARED_PARTS_ALLOWED = {
  server: ['contract'],
  cypress: ['contract'],
  'shared/contract': [],
  'shared/ui': ['contract', 'platform'],
  'shared/platform': ['contract'],
};

const isTestCode = (file) => /\.test\.tsx?$|(^|\/)testing(\/|$)/.test(file);

/** The unit that owns a path: a top-level project, or one part of `shared`. */
function unitOf(file) {
  const [project, part] = file.split('/');
  return project === 'shared' ? `shared/${part}` : project;
}

/** The server domain that owns a path, such as `orders`. */
function domainOf(file) {
  const [project, src, domain] = file.split('/');
  const isDomain = project === 'server' && src === 'src' && domain && !domain.includes('.');
  return isDomain ? domain : undefined;
}

function checkWorkspaceImport(file, source) {
  const [, project, part] = source.split('/');
  const unit = unitOf(file);
  if (project === 'tooling' && (file.endsWith('.js') || isTestCode(file))) return undefined;
  if (project !== 'shared') return `${unit} may not import ${project}: share it through shared/.`;
  if (part === 'testing') return isTestCode(file) ? undefined : 'Only tests import test helpers.';

  const allowed = SHARED_PARTS_ALLOWED[unit];
  if (allowed && !allowed.includes(part)) return `${unit} may not import shared/${part}.`;
  return undefined;
}

function checkRelativeImport(file, source) {
  const target = path.posix.join(path.posix.dirname(file), source);
  if (unitOf(target) !== unitOf(file)) {
    return `${source} leaves ${unitOf(file)}: import @yaohang/shared/* by name instead.`;
  }
  if (isTestCode(target)) return isTestCode(file) ? undefined : 'Only tests import test helpers.';

  const domain = domainOf(target);
  if (domain && domain !== domainOf(file) && target !== `server/src/${domain}`) {
    return `Reach the ${domain} domain through its index file.`;
  }
  return undefined;
}

/** Says why `file`, a path from the workspace root, may not import `source`. */
function importFault(file, source) {
  if (source.startsWith('@yaohang/')) return checkWorkspaceImport(file, source);
  if (source.startsWith('.')) return checkRelativeImport(file, source);
  return undefined;
}

module.exports = { importFault, domainOf, isTestCode };
