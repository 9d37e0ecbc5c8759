const TESTS = '^test/|\\.spec\\.ts$';

/** The folders of src that each inner layer may import, besides itself. */
const LAYERS = {
  dates: [],
  rules: ['dates'],
  platform: ['dates', 'rules'],
  log: ['dates', 'rules', 'platform'],
  timeline: ['dates', 'rules', 'platform', 'log'],
};

const layerRules = Object.entries(LAYERS).map(([layer, below]) => ({
  name: `${layer}-imports-downwards`,
  comment: `src/${layer} may import only these folders of src: ${[layer, ...below].join(', ')}.`,
  from: { path: `^src/${layer}/` },
  to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
}));

const rules = [
  {
    name: 'no-cycles',
    comment: 'A cycle leaves a class undefined when a decorator reads it. Types are erased.',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  ...layerRules,
  {
    name: 'pure-domain',
    comment: 'Dates and rules know of no framework and no database.',
    from: { path: '^src/(dates|rules)/' },
    to: { path: '(^|node_modules/)(@nestjs|typeorm|pg|@electric-sql)/|^migrations/' },
  },
  {
    name: 'no-single-ruleset',
    comment: 'Nothing outside src/rules asks which ruleset it has.',
    from: { pathNot: ['^src/rules/', TESTS] },
    to: { path: '^src/rules/rulesets/[^/]+/' },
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
