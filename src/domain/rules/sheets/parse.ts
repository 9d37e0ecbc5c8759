import type { z } from 'zod';
import { pointerTo, Refusal, type Flaw, type RefusalCode } from '../refusal.js';

/** Parses the part of a request at the path `at`, or refuses it with every flaw. */
export function parseOrRefuse<T>(
  schema: z.ZodType<T>,
  value: unknown,
  { code, at = [], rule }: { code: RefusalCode; at?: readonly PropertyKey[]; rule?: string },
): T {
  const result = schema.safeParse(value, { error: describeMissing });
  if (result.success) return result.data;
  const flaws = result.error.issues.flatMap((issue) => toFlaws(issue, at));
  throw Refusal.ofFields(code, flaws, rule);
}

function describeMissing({ code, input }: z.core.$ZodRawIssue): string | undefined {
  return code === 'invalid_type' && input === undefined ? 'This field is required.' : undefined;
}

export function toFlaws(issue: z.core.$ZodIssue, at: readonly PropertyKey[]): Flaw[] {
  if (issue.code !== 'unrecognized_keys') {
    const detail = issue.message.endsWith('.') ? issue.message : `${issue.message}.`;
    return [{ pointer: pointerTo(...at, ...issue.path), detail }];
  }
  return issue.keys.map((key) => ({
    pointer: pointerTo(...at, ...issue.path, key),
    detail: `There is no field named ${key} here.`,
  }));
}
