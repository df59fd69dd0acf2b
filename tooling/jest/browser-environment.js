require('./skip-hopeless-rules');
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-jsdom');

const MISSING_FROM_JSDOM = [
  'AbortController',
  'AbortSignal',
  'Headers',
  'Request',
  'Response',
  'TextDecoder',
  'TextEncoder',
  'fetch',
  'structuredClone',
];

/** A global is slow to read in a sandbox, and a constant is not. No test replaces these. */
const CONSTANT_GLOBALS = `
  Array, Boolean, Error, Function, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set,
  String, Symbol, WeakMap, WeakSet, process
`;

module.exports = class BrowserEnvironment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of MISSING_FROM_JSDOM) this.global[name] = globalThis[name];
    this.global.scrollTo = () => undefined;
    this.global.Element.prototype.scrollIntoView = () => undefined;
    // As in production: adding each rule as text would have jsdom parse the whole sheet again.
    this.global.SC_DISABLE_SPEEDY = false;
    vm.runInContext(`const { ${CONSTANT_GLOBALS} } = globalThis;`, this.getVmContext());
  }
};
