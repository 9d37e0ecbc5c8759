import { isDeepStrictEqual } from 'node:util';
import { difference, intersection, omit, pick, union, uniq } from 'es-toolkit';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { isUuid } from '../../domain/text/slugs.js';
import { TEXT_FIELD_NAMES } from '../characters/character-text-fields.js';
import { RECORD_KINDS } from '../record-kinds.js';
import type { State, Subject } from './state.js';

/** Fields that no other field depends on, and that no rule reads. */
const DESCRIPTIVE = uniq([
  ...Object.keys(NO_ANNOTATIONS),
  ...RECORD_KINDS.flatMap(({ prose }) => prose),
  ...TEXT_FIELD_NAMES,
  ...['portrait', 'confidence'],
]);

/** Slugs are chosen from names, so these change together. */
const NAMING = ['name', 'title', 'aliases', 'slug', 'slugsByAudience', 'mergedFrom'];

/** What was written for one audience must not be shown to another by an undo. */
const SECRECY = /^(visibility|knownTo|publicKind|chronicleId|diaristId)$|(Visibility|KnownTo)$/;

/** The names of the fields whose values differ. */
function listChangedFields(one: State, other: State): string[] {
  const fields = union(Object.keys(one), Object.keys(other));
  return fields.filter((field) => !isDeepStrictEqual(one[field], other[field]));
}

/** The fields that depend on each other, and so can be taken back only together. */
function groupOf(subject: Subject, field: string): string {
  if (subject === 'campaign' || DESCRIPTIVE.includes(field)) return field;
  return NAMING.includes(field) ? 'naming' : 'facts';
}

type Edit = readonly [before: State | null, after: State | null];

/** Whether the first edit cannot be taken back while the second stands. */
export function interferes(subject: Subject, [a, b]: Edit, [c, d]: Edit): boolean {
  if (isDeepStrictEqual(a, b) || isDeepStrictEqual(c, d)) return false;
  if (!a || !b || !c || !d) return true;
  const [first, second] = [listChangedFields(a, b), listChangedFields(c, d)];
  if ([...first, ...second].some((field) => SECRECY.test(field))) return true;
  const toGroups = (fields: string[]): string[] => fields.map((field) => groupOf(subject, field));
  return intersection(toGroups(first), toGroups(second)).length > 0;
}

/** Takes an edit out of the state that later edits, which do not interfere with it, have left. */
export function revertState([before, after]: Edit, now: State | null): State | null {
  if (isDeepStrictEqual(before, after)) return now;
  if (!before || !after || !now) return before;
  const changed = listChangedFields(before, after);
  const added = difference(changed, Object.keys(before));
  return { ...omit(now, added), ...pick(before, changed) };
}

/**
 * The ids of what a state refers to. Descriptive fields are left out, since a user may type an id
 * there, and so are the records that were merged into it, which need not exist.
 */
export function listNamedIds(state: State | null): string[] {
  const idsIn = (value: unknown): string[] => {
    if (typeof value === 'string') return isUuid(value) ? [value] : [];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(idsIn) : [];
  };
  return uniq(idsIn(omit(state ?? {}, [...DESCRIPTIVE, 'mergedFrom'])));
}
