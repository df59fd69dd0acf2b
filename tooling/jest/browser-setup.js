require('@testing-library/jest-dom');
const { configure, getConfig } = require('@testing-library/react');
const React = require('react');

// A wait ends as soon as it is met. The default second is too short for a busy machine.
configure({ asyncUtilTimeout: 10_000 });

// A wait fails many times before it is met. Only the error that ends it needs to show the page.
const { getElementError } = getConfig();
configure({
  getElementError: (message, container) =>
    getConfig()._disableExpensiveErrorDiagnostics
      ? new Error(message)
      : getElementError(message, container),
});

// React records a stack trace for each element, for its warnings, until this count passes a limit.
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);
