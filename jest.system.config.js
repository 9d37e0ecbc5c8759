import config, { api } from './jest.config.js';

/** The tests that need programs beside Node.js: Chromium, MediaWiki and PostgreSQL. */
export default {
  ...config,
  projects: [
    { ...api, displayName: 'system', testMatch: ['**/*.system-test.ts'], globalSetup: undefined },
  ],
};
