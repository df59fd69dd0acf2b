const { dropDatabases } = require('../test-databases');

/** Each worker keeps a migrated database to copy, and cannot tell which test file is its last. */
module.exports = () => dropDatabases(process.env.TEST_TEMPLATE_PREFIX);
