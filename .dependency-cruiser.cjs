const TESTS = '^test/|\\.spec\\.ts$';

/** The folders of src, from the top down. Each imports only from itself and those after it. */
const LAYERS = ['cli', 'integrations', 'modules', 'core', 'platform', 'domain'];

/** The files that may hold SQL: repositories, the fragments they share, and the database layer. */
const SQL_FILES = ['\\.(repository|sql)\\.ts$', '^src/platform/database/', '^src/core/visibility/'];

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
    name: 'pure-domain',
    comment: 'The domain knows of no framework and no database.',
    from: { path: '^src/domain/' },
    to: { path: '(^|node_modules/)(@nestjs|typeorm|pg|@electric-sql)/|^migrations/' },
  },
  {
    name: 'sql-in-repositories',
    comment: 'A service decides and has no SQL. Move the query to a repository.',
    from: { path: '^src/', pathNot: [...SQL_FILES, TESTS] },
    to: { path: '(^|node_modules/)sql-template-tag/' },
  },
  {
    name: 'no-single-ruleset',
    comment: 'Nothing outside src/domain/rules asks which ruleset it has.',
    from: { pathNot: ['^src/domain/rules/', TESTS] },
    to: { path: '^src/domain/rules/rulesets/[^/]+/' },
  },
  {
    name: 'only-dependencies',
    comment: 'An installed package has its `dependencies`, and can count on no others.',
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
    // Importing a type from the wrong layer is a fault too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
