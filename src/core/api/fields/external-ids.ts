import type { ExternalIds } from '../../../domain/annotations.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';
import { dictionary } from './containers.js';

/** Every decimal of this many digits survives being parsed and printed. */
const EXACT_DIGITS = 15;

export type ExternalIdsPatch = Readonly<Record<string, string | number | null>> | null;

const ID_TYPES = [{ type: 'string' }, { type: 'number' }];

/** The number of tools is limited by `mergeExternalIds`, since a request may also remove some. */
export const externalIdsInput = dictionary(
  { oneOf: [...ID_TYPES, { type: 'null' }] },
  (id) => id === null || isExternalId(id),
  `null, a whole number, or text of at most ${LIMITS.nameLength} characters. Send an id with many digits as text, in quotes`,
  { keyLength: LIMITS.nameLength },
);

export const externalIdsOutput = {
  ...externalIdsInput,
  openapi: { type: Object, additionalProperties: { oneOf: ID_TYPES } },
};

function isExternalId(id: unknown): boolean {
  if (typeof id === 'string') return id.length <= LIMITS.nameLength;
  if (typeof id !== 'number') return false;
  return Number.isSafeInteger(id) || Number(id.toPrecision(EXACT_DIGITS)) === id;
}

/** Sets the ids that `patch` names and keeps the rest. Null removes one tool's id, or all of them. */
export function mergeExternalIds(
  stored: ExternalIds,
  patch: ExternalIdsPatch | undefined,
  at: string,
): ExternalIds {
  if (patch === undefined) return stored;
  if (patch === null) return {};
  const merged = Object.entries({ ...stored, ...patch }).flatMap(([tool, id]) =>
    id === null ? [] : [[tool, id] as const],
  );
  // A merged character may already be past the limit, with the ids of both records.
  if (merged.length > Math.max(LIMITS.externalIds, Object.keys(stored).length)) {
    const detail = `A record may have ids in at most ${LIMITS.externalIds} tools, and this would make ${merged.length}. Remove one with null.`;
    throw Problem.ofField('invalid-request', `${at}/externalIds`, detail);
  }
  return Object.fromEntries(merged);
}
