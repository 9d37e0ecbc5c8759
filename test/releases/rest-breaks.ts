import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Json } from '../support/client.js';

/** Lists the breaking changes between two OpenAPI documents, according to Redocly. */
export function findRestBreakingChanges(before: string, after: string): string[] {
  const [old, now] = [before, after].map((file): Json => JSON.parse(readFileSync(file, 'utf8')));
  const folder = mkdtempSync(join(tmpdir(), 'quickening-'));
  const write = (name: string, document: Json) => {
    writeFileSync(join(folder, name), JSON.stringify(withoutQueries(document), toPlainUnion));
    return join(folder, name);
  };
  try {
    return [...compareQueries(old, now), ...diff(write('old.json', old), write('now.json', now))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const operationsIn = ({ paths }: Json): [path: string, method: string, operation: Json][] =>
  Object.entries<Json>(paths).flatMap(([path, methods]) =>
    Object.entries<Json>(methods).map(([method, operation]): Json => [path, method, operation]),
  );

const queryOf = (operation: Json): Json[] =>
  operation?.parameters?.filter((one: Json) => one.in === 'query') ?? [];

/** Redocly pairs parameters by their likeness, and so takes a changed one for another, renamed. */
function withoutQueries(original: Json): Json {
  const document = structuredClone(original);
  for (const [, , operation] of operationsIn(document))
    operation.parameters &&= operation.parameters.filter((one: Json) => one.in !== 'query');
  return document;
}

/** With a discriminator, `oneOf` allows what `anyOf` does. Redocly would not pair their members. */
function toPlainUnion(_key: string, value: Json): Json {
  return value?.discriminator ? { anyOf: value.oneOf } : value;
}

function compareQueries(old: Json, now: Json): string[] {
  return operationsIn(old).flatMap(([path, method, operation]) => {
    const current = now.paths[path]?.[method];
    if (!current) return [];
    const [before, after] = [operation, current].map(
      (one) => new Map(queryOf(one).map((parameter) => [parameter.name, parameter])),
    );
    return [...new Set([...before!.keys(), ...after!.keys()])].flatMap((name) => {
      const change = describeBreak(before!.get(name), after!.get(name));
      return change ? `\`${name}\` of ${path} ${change}.` : [];
    });
  });
}

function describeBreak(before: Json, after: Json): string | undefined {
  if (!after) return 'was removed';
  if (after.required && !before?.required) return 'became required';
  if (!before) return undefined;
  const [was, is] = [before.schema, after.schema];
  const isNarrower =
    is.type !== was.type ||
    (is.enum && !was.enum?.every((value: string) => is.enum.includes(value))) ||
    ['minimum', 'minLength'].some((bound) => is[bound] > (was[bound] ?? -Infinity)) ||
    ['maximum', 'maxLength'].some((bound) => is[bound] < (was[bound] ?? Infinity));
  return isNarrower ? 'takes fewer values' : undefined;
}

function diff(before: string, after: string): string[] {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [
      ...['node_modules/@redocly/cli/bin/cli.js', 'diff', before, after],
      ...['--format=json', '--extends=diff-recommended'],
      // As in GraphQL, a reply may gain an enum value, such as a new problem code.
      '--skip-rule=enum-values-added',
    ],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    },
  );
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout)
    .changes.flatMap(({ verdicts }: Json) => verdicts)
    .filter(({ impact }: Json) => impact === 'major')
    .map(({ message }: Json) => message);
}
