import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const NO_QUERIES = [
  {
    selector: 'MemberExpression[property.name=/^(manager|dataSource|queryRunner)$/]',
    message: "Only a repository may use TypeORM's EntityManager or DataSource.",
  },
  {
    selector:
      'ImportSpecifier[imported.name=/^(DataSource|EntityManager|InjectDataSource|InjectEntityManager|InjectRepository)$/]',
    message: "Only a repository may use TypeORM's EntityManager or DataSource.",
  },
  {
    selector:
      'CallExpression > MemberExpression.callee[property.name=/^(rows|row|count|run)$/]:matches([object.name="db"], [object.property.name=/^(db|prepared)$/])',
    message: 'Only a repository may run a query.',
  },
];

const NO_ROLE_CHECKS = [
  {
    selector:
      'BinaryExpression:matches([left.name="role"], [left.property.name="role"])[right.value=/^(storyteller|watcher|player|guest)$/]',
    message: 'Ask the viewer. Only src/core/visibility may compare a role.',
  },
];

export default defineConfig(
  { ignores: ['**/dist', 'data', 'coverage', 'examples/api.d.ts', 'web/src/api/schema.d.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.js', '**/*.cjs'],
    languageOptions: {
      globals: {
        console: 'readonly',
        process: 'readonly',
        fetch: 'readonly',
        performance: 'readonly',
        require: 'readonly',
      },
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/src/', message: 'The app uses only the public API.' }] },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          message: "Users' text must stay text.",
        },
      ],
    },
  },
  {
    // `npm run example` generates the examples' API types, and checks them.
    files: ['examples/**'],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    // The rules must be deterministic: the same input always gives the same verdict.
    // They also run in a browser, which has none of Node's globals.
    files: ['src/domain/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'fetch', 'Buffer', 'global'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/core/visibility/**', '**/*.spec.ts'],
    rules: { 'no-restricted-syntax': ['error', ...NO_QUERIES, ...NO_ROLE_CHECKS] },
  },
  {
    // These use state that the whole process shares, with an app that embeds the service too.
    files: ['src/{core,modules,integrations}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@nestjs/typeorm', message: 'Use registerEntities.' },
        { name: '@nestjs/common', importNames: ['Logger'], message: 'Use ServiceLogger.' },
      ],
    },
  },
  {
    files: ['src/**/*.{repository,sql}.ts', 'src/platform/database/**'],
    rules: { 'no-restricted-syntax': ['error', ...NO_ROLE_CHECKS] },
  },
  {
    // Tests need no annotations, and read replies as untyped JSON.
    files: ['test/**', '**/*.spec.ts'],
    rules: Object.fromEntries(
      [
        'explicit-function-return-type',
        'no-non-null-assertion',
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
);
