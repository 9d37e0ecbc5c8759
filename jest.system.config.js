import config, { api } from './jest.config.js';

/** The tests that need programs beside Node.js: Chromium, MediaWiki and PostgreSQL. */
export default {
  ...config,
  projects: [
    { ...api, displayName: 'system', testRegex: '\\.system-test\\.ts$', globalSetup: undefined },
  ],
};
