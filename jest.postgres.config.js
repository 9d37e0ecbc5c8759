import config, { api } from './jest.config.js';

/**
 * The API tests that CI repeats on a PostgreSQL server. Those left out test a client or a format,
 * or are long sweeps over SQL that the others run too.
 */
export default {
  ...config,
  projects: [
    {
      ...api,
      testMatch: ['**/*.e2e-spec.ts'],
      testPathIgnorePatterns: [
        'cli/demo',
        'cli/import-export',
        'cli/serve.e2e',
        'cli/sync',
        'core/api/fuzz-routes',
        'core/api/graphql',
        'core/api/limits',
        'core/api/openapi',
        'core/visibility/secrecy-sweep',
        'core/visibility/view-as',
        'integrations/browser',
        'integrations/kanka-records',
        'integrations/obsidian',
        'test/package/',
      ],
    },
  ],
};
