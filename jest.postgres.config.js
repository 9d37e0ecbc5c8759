import config, { api } from './jest.config.js';

/** What a server does differently: races, locks, outages, several instances and upgrades. */
const SERVER_BEHAVIOUR = [
  'cli/serve-on-postgres',
  'core/api/read-cache',
  'core/api/writes',
  'core/event-store/*',
  'integrations/archive',
  'integrations/webhooks',
  'modules/changes-live',
  'modules/duel-transfer',
  'modules/duels',
  'platform/*',
  'releases/*',
];

/** With those, these run the service's SQL in the server's version and collation. */
const QUERIES = [
  'core/annotations/annotations',
  'core/api/filter-index',
  'core/api/lists',
  'core/auth/access',
  'core/prose/prose',
  'core/timeline/bulk',
  'core/timeline/placing-and-rejudging',
  'core/visibility/stored-audiences',
  'core/visibility/visibility-filter',
  'core/visibility/visible-order',
  'integrations/spreadsheet-ties',
  'modules/beheading-filters',
  'modules/campaign-deletion',
  'modules/changes',
  'modules/character*',
  'modules/continuity',
  'modules/lineage',
  'modules/places',
  'modules/rankings',
  'modules/search*',
  'modules/stats',
];

/** The API tests that CI repeats on a PostgreSQL server. */
export default {
  ...config,
  projects: [
    {
      ...api,
      testMatch: [...SERVER_BEHAVIOUR, ...QUERIES].map(
        (name) => `<rootDir>/test/${name}.e2e-spec.ts`,
      ),
    },
  ],
};
