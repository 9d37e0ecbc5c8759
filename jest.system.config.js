import config from './jest.config.js';

/** The tests that need programs beside Node.js: Chromium, MediaWiki and PostgreSQL. */
export default { ...config, testMatch: ['**/*.system-test.ts'], globalSetup: undefined };
