/* global TEST_FILES, TEST_SCENE, beforeAll, describe */
// Jest loads React and the contract afresh for each test file, which takes as long as the tests.
// So a whole run loads several files into this one, in a fixed order.
const path = require('node:path');
const { root } = require('../workspace');

// Their hooks must hold for every file, not only for the first that imports them.
require('@yaohang/shared/testing');
if (TEST_SCENE) require(path.join(root, TEST_SCENE));

for (const file of TEST_FILES) {
  describe(path.relative(root, file), () => {
    beforeAll(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    require(file);
  });
}
