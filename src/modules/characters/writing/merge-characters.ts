import { isDeepStrictEqual } from 'node:util';
import { uniqWith } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import {
  assertDistinct,
  mergeNamedRecords,
  type LostValue,
} from '../../../core/records/merge-named-records.js';
import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import { joinProse } from '../../../domain/prose/passages.js';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { withoutPeople } from '../../../domain/rules/facts.js';
import { roleIn, withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import {
  isWithin,
  keepSecrecy,
  PUBLIC,
  restrictDeed,
  restrictTo,
  type Secrecy,
  secrecyOfKind,
  secrecyOfNature,
  secrecyOfVictor,
  seenByAll,
} from '../../../domain/visibility.js';
import { mapTextFields, textFieldsHolding, type TextFieldName } from '../character-text-fields.js';
import type { CharacterRecord } from '../character.record.js';

const LINE_FIELDS = Object.keys(textFieldsHolding('line')) as TextFieldName[];
const PROSE_FIELDS = Object.keys(textFieldsHolding('prose')) as TextFieldName[];

/** Refuses two characters who cannot be one. */
export function toMerge(from: CharacterRecord, into: CharacterRecord): CharacterMerge {
  assertDistinct(from, into);
  if (into.kind === 'mortal' && from.kind !== 'mortal') {
    const detail = `${into.name} is a mortal and ${from.name} is not. Merge them the other way round.`;
    throw new Problem('merge-conflict', detail);
  }
  // Unless `into` has as good a disguise, all that names `from` would show that they are no mortal.
  const isCovered =
    into.publicKind !== null && isWithin(secrecyOfNature(into), secrecyOfKind(from));
  const hidden = isCovered ? from : secrecyOfNature(from);
  return { from: from.id, into: into.id, secrecy: keepSecrecy(PUBLIC, hidden, into) };
}

export function mergeProfiles(
  from: CharacterRecord,
  into: CharacterRecord,
  merge: CharacterMerge,
): CharacterRecord {
  const teachers = [...into.teachers, ...keepSecret(from.teachers, merge)].filter(
    ({ character }) => character !== from.id && character !== into.id,
  );
  const merged = mergeNamedRecords(from, into, merge.secrecy, { combine, listLost });
  return { ...merged, teachers: uniqWith(teachers, isDeepStrictEqual) };
}

/** Makes a pupil of `from` a pupil of `into`. */
export function replaceTeacher(pupil: CharacterRecord, merge: CharacterMerge): CharacterRecord {
  const teachers = pupil.teachers.flatMap((link) =>
    link.character === merge.from ? keepSecret([{ ...link, character: merge.into }], merge) : link,
  );
  return { ...pupil, teachers: uniqWith(teachers, isDeepStrictEqual) };
}

function combine(from: CharacterRecord, into: CharacterRecord): Partial<CharacterRecord> {
  const takesSheet = isEmpty(into.statedSheet) && !isEmpty(from.statedSheet);
  return {
    born: into.born ?? from.born,
    portrait: into.portrait ?? from.portrait,
    ...mapTextFields(({ holds }, name) =>
      holds === 'line' ? (into[name] ?? from[name]) : joinProse([into[name], from[name]]),
    ),
    ...(takesSheet && { statedSheet: from.statedSheet, sheetDate: from.sheetDate }),
  };
}

function listLost(from: CharacterRecord, merged: CharacterRecord): LostValue[] {
  const differs = (field: keyof CharacterRecord): boolean =>
    !isDeepStrictEqual(from[field], merged[field]);
  const losesSheet = differs('statedSheet') && !isEmpty(from.statedSheet);
  return [
    ['born', differs('born') && from.born?.label],
    ...LINE_FIELDS.map((name) => [name, differs(name) && from[name]]),
    ...PROSE_FIELDS.map((name) => [name, !merged[name]?.includes(from[name] ?? '') && from[name]]),
    ['portrait', differs('portrait') && from.portrait && 'not kept'],
    ['sheet', losesSheet && JSON.stringify(from.statedSheet)],
  ];
}

/** Makes each item of `from` as secret as `from` itself was. */
function keepSecret<Item extends Secrecy>(
  items: readonly Item[],
  { secrecy }: CharacterMerge,
): Item[] {
  return items.map((item) => restrictTo(item, secrecy));
}

function isEmpty(value: object): boolean {
  return Object.keys(value).length === 0;
}

/** Gives the reason why a deed cannot move from one merged character to the other, if it cannot. */
export function findMergeConflict(
  deed: Deed,
  { from, into, secrecy }: CharacterMerge,
): string | undefined {
  const [fromRole, intoRole] = [roleIn(deed, from), roleIn(deed, into)];
  if (intoRole && (isMainRole(fromRole) || isMainRole(intoRole)))
    return 'They have different parts in one deed, so they cannot be one character.';
  const shownTo = fromRole === 'partner' ? seenByAll(deed, secrecyOfVictor(deed)) : deed;
  // A bystander who became a partner, or who vanished into an unknown victor, would be noticed.
  const exposed =
    (isMinorRole(fromRole) && !intoRole) || (intoRole === 'bystander' && fromRole !== intoRole);
  return exposed && !isWithin(shownTo, secrecy)
    ? 'A hidden victor, partner or bystander would come to light. Hide the deed, take them out of it, or reveal them first.'
    : undefined;
}

/** Gives `into` the role of `from`. The deed keeps its dice, and stays as secret as it was. */
export function mergeDeed(kinds: DeedKindRegistry, deed: Deed, merge: CharacterMerge): Deed {
  const { from, into, secrecy } = merge;
  const { [from]: slug = from, ...slugs } = deed.slugs;
  const role = roleIn(deed, from);
  // Of two partners or bystanders the first stays, which must not be the hidden one.
  const isHiddenRepeat = secrecy.visibility !== 'public' && role === roleIn(deed, into);
  const facts = isHiddenRepeat ? withoutPeople(deed.facts, [from]) : deed.facts;
  return {
    ...withoutPlacement(deed),
    facts: kinds.renamePeople(facts, (id) => (id === from ? into : id)),
    slugs: { [into]: slug, ...slugs },
    ...restrictDeed(
      deed,
      isMainRole(role) ? secrecy : PUBLIC,
      role === 'victor' ? secrecy : PUBLIC,
    ),
  };
}

/** Whether hiding the character in this role hides the whole deed. */
function isMainRole(role: ReturnType<typeof roleIn>): boolean {
  return role === 'victim' || role === 'subject' || role === 'other';
}

function isMinorRole(role: ReturnType<typeof roleIn>): boolean {
  return role === 'partner' || role === 'bystander';
}
