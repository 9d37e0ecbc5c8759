import type { z } from 'zod';
import { cloneJson } from '../../json/clone-json.js';
import type { Sheet } from '../character-state.js';
import { formatNumber } from './describe-change.js';
import type { FieldChange } from './field-changes.js';

type Path = readonly PropertyKey[];

/** The nearest number that the schema allows, if the issue is of a number past its limit. */
export function limitBrokenBy(issue: z.core.$ZodIssue): number | undefined {
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  if (issue.origin !== 'number' && issue.origin !== 'int') return undefined;
  if (issue.code === 'too_small')
    return issue.inclusive === false
      ? Math.floor(Number(issue.minimum)) + 1
      : Number(issue.minimum);
  return issue.inclusive === false ? Math.ceil(Number(issue.maximum)) - 1 : Number(issue.maximum);
}

/** A copy of the sheet, in which each number that one of the issues finds past a limit is at it. */
export function stopAtLimits<S extends Sheet>(sheet: S, issues: readonly z.core.$ZodIssue[]): S {
  const stopped = cloneJson(sheet);
  for (const issue of issues) {
    const limit = limitBrokenBy(issue);
    if (limit !== undefined) setAt(stopped, issue.path, limit);
  }
  return stopped;
}

/** What a limit did to a number: "the limit on Melee is 10". */
export function describeStop({ name, after }: FieldChange): string[] {
  return typeof after === 'number' ? [`the limit on ${name} is ${formatNumber(after)}`] : [];
}

/** The fields at which an issue finds fault. */
export function pathsOf(issue: z.core.$ZodIssue): Path[] {
  if (issue.code !== 'unrecognized_keys') return [issue.path];
  return issue.keys.map((key) => [...issue.path, key]);
}

export function getAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      Object.hasOwn(Object(value) as object, key)
        ? (value as Record<PropertyKey, unknown>)[key]
        : undefined,
    root,
  );
}

/** Sets a field of an object that the sheet has. Undefined removes the field. */
export function setAt(sheet: Sheet, path: Path, value: unknown): void {
  const [parent, key] = [getAt(sheet, path.slice(0, -1)), path.at(-1)];
  if (typeof parent !== 'object' || parent === null || key === undefined) return;
  if (value === undefined) Reflect.deleteProperty(parent, key);
  else
    Reflect.defineProperty(parent, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}
