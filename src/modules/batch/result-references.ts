import { Problem } from '../../core/api/problems/problem.js';
import { isJsonObject } from '../../domain/json/json-object.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { LIMITS } from '../../platform/limits.js';
import type { BatchResult } from './batch.dto.js';

/** A result's index, and then the keys that lead to a value in its body. */
type ResultReference = readonly [number, string, ...(string | number)[]];

/** A URL cannot hold a bare brace, so a name that has one is percent-encoded and never matches. */
const REFERENCE_IN_PATH = /\{(\d+)\.([^{}]+)\}/g;

/** Replaces each `{0.id}` in a path with that value of an earlier result. */
export function fillPath(path: string, results: readonly BatchResult[]): string {
  return path.replace(REFERENCE_IN_PATH, (_match, index: string, keys: string) =>
    encodeURIComponent(lookUp(results, Number(index), keys.split('.'), '/path')),
  );
}

/** Replaces each `{ "$result": [0, "id"] }` in a body with that value of an earlier result. */
export function fillBody(
  value: unknown,
  results: readonly BatchResult[],
  at: readonly PropertyKey[] = [],
): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => fillBody(item, results, [...at, index]));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value);
  if (entries.length === 1 && isResultReference(value.$result)) {
    const [index, ...keys] = value.$result;
    return lookUp(results, index, keys, pointerTo(...at));
  }
  return Object.fromEntries(
    entries.map(([key, inner]) => [key, fillBody(inner, results, [...at, key])]),
  );
}

/** A user may name a field or a roll `$result`, but neither can hold a number followed by text. */
function isResultReference(value: unknown): value is ResultReference {
  if (!Array.isArray(value)) return false;
  const [index, first, ...rest] = value as unknown[];
  const isKey = (key: unknown): boolean => typeof key === 'string' || typeof key === 'number';
  return typeof index === 'number' && typeof first === 'string' && rest.every(isKey);
}

function lookUp(
  results: readonly BatchResult[],
  index: number,
  keys: readonly (string | number)[],
  pointer: string,
): string | number | boolean {
  const refuse = (detail: string): never => {
    throw Problem.ofField('unknown-reference', pointer, detail);
  };
  const { body } = results[index] ?? refuse(`There is no earlier operation ${index}.`);
  const value = keys.reduce<unknown>(memberOf, body);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  // Objects and long texts are refused, since many references to one would make a huge body.
  if (typeof value === 'string' && value.length <= LIMITS.batchReferenceLength) return value;
  return refuse(
    `Result ${index} has no number, boolean, or text of up to ${LIMITS.batchReferenceLength} characters at "${keys.join('.')}".`,
  );
}

function memberOf(container: unknown, key: string | number): unknown {
  const has = typeof container === 'object' && container !== null && Object.hasOwn(container, key);
  return has ? Reflect.get(container, key) : undefined;
}
