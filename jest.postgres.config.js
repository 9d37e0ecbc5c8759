import config, { api } from './jest.config.js';

/** What a server does differently: races, locks, outages, several instances and upgrades. */
const SERVER_BEHAVIOUR = [
  'cli/serve-on-postgres',
  'core/api/read-cache',
  'core/api/writes',
  'core/event-store/*',
  'core/external-ids/*',
  'integrations/archive',
  'integrations/forks/forks',
  'integrations/webhooks',
  'modules/batch',
  'modules/changes-live',
  'modules/duel-transfer',
  'modules/duels',
  'modules/invites',
  'modules/keys',
  'modules/tenants',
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
  'integrations/import',
  'integrations/kanka',
  'integrations/pictures',
  'integrations/spreadsheet-files',
  'integrations/spreadsheet-lives',
  'integrations/spreadsheet-ties',
  'integrations/wiki-pages',
  'integrations/wiki-records',
  'modules/actions',
  'modules/beheading-filters',
  'modules/undo/undo',
  'modules/beheadings',
  'modules/campaign-deletion',
  'modules/changes',
  'modules/character*',
  'modules/chronicles',
  'modules/continuity',
  'modules/game',
  'modules/groups',
  'modules/lineage',
  'modules/places',
  'modules/players-writing',
  'modules/rankings',
  'modules/relationships',
  'modules/reports',
  'modules/search*',
  'modules/stats',
  'modules/story-events',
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
