const { builtinModules } = require('node:module');

const TESTS = '^test/|\\.spec\\.ts$';

/** The folders of src, from the top down. Each imports only from itself and those after it. */
const LAYERS = ['cli', 'integrations', 'modules', 'core', 'platform', 'domain'];

/** The files that may hold SQL: repositories, their shared fragments, and the layers under them. */
const SQL_FILES = [
  '\\.(repository|sql)\\.ts$',
  '^src/platform/database/',
  '^src/core/(visibility|event-store/projections)/',
];

/** All that the domain may import from outside src. */
const PURE_PACKAGES = [
  '@noble/hashes',
  'edtf',
  'es-toolkit',
  'fastest-levenshtein',
  'pure-rand',
  'tinyqueue',
  'zod',
  'util',
  'timers',
];

const layerRules = LAYERS.slice(1).map((layer, index) => {
  const allowed = LAYERS.slice(index + 1);
  return {
    name: `${layer}-imports-downwards`,
    comment: `src/${layer} may import only these folders of src: ${allowed.join(', ')}.`,
    from: { path: `^src/${layer}/` },
    to: { path: '^src/', pathNot: `^src/(${allowed.join('|')})/` },
  };
});

const rules = [
  {
    name: 'no-cycles',
    comment: 'No file may depend on itself through other files, even for types alone.',
    from: {},
    to: { circular: true },
  },
  ...layerRules,
  {
    name: 'api-imports-no-core',
    comment: 'src/core/api is the lowest folder of core, and imports from no other.',
    from: { path: '^src/core/api/' },
    to: { path: '^src/core/', pathNot: '^src/core/api/' },
  },
  {
    name: 'event-store-imports-only-api',
    comment:
      'Of keys and records, the event store knows only the roles, who may undo, and the kinds.',
    from: { path: '^src/core/event-store/' },
    to: {
      path: '^src/core/',
      pathNot:
        '^src/core/(api/|event-store/|visibility/(roles|undo-access)\\.ts|records/record-tables\\.ts)',
    },
  },
  {
    name: 'nothing-imports-access',
    comment: 'The guard, the rate limit and the read cache run before a handler, which needs none.',
    from: { path: '^src/[^/]+/', pathNot: '^src/core/(access/|core\\.module\\.ts)' },
    to: { path: '^src/core/access/' },
  },
  {
    name: 'pure-domain',
    comment: 'The domain uses no framework, database, file or network.',
    from: { path: '^src/domain/', pathNot: TESTS },
    to: {
      pathNot: ['^src/', `(^|node_modules/)(${PURE_PACKAGES.join('|')})(/|$)`],
    },
  },
  {
    name: 'rules-run-in-a-browser',
    comment: "Nothing that `import 'quickening'` reaches may import a module of Node's.",
    from: { path: '^src/index\\.ts$' },
    to: { path: `^(node:)?(${builtinModules.join('|')})$`, reachable: true },
  },
  {
    name: 'sql-in-repositories',
    comment: 'A service decides and has no SQL. Move the query to a repository.',
    from: { path: '^src/', pathNot: [...SQL_FILES, TESTS] },
    to: { path: '(^|node_modules/)sql-template-tag/' },
  },
  {
    name: 'sql-fragments-in-repositories',
    comment: 'Only repositories, projections and other SQL files may import a *.sql.ts file.',
    from: { path: '^src/', pathNot: [...SQL_FILES, '[.-]projections?\\.ts$', TESTS] },
    to: { path: '\\.sql\\.ts$' },
  },
  {
    name: 'no-single-ruleset',
    comment: 'Nothing outside src/domain/rules asks which ruleset it has.',
    from: { pathNot: ['^src/domain/rules/', TESTS] },
    to: { path: '^src/domain/rules/rulesets/[^/]+/' },
  },
  {
    name: 'only-dependencies',
    comment: 'The published package is installed with only its `dependencies`.',
    from: { pathNot: TESTS },
    to: {
      dependencyTypes: ['npm-dev', 'npm-no-pkg', 'npm-unknown'],
      dependencyTypesNot: ['type-only'],
      pathNot: 'node_modules/@types/',
    },
  },
  {
    name: 'no-unresolved',
    comment: 'An import that cannot be followed would slip past the other rules.',
    from: {},
    to: { couldNotResolve: true },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // Count imports of types too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
