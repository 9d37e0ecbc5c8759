import { isDeepStrictEqual } from 'node:util';
import { compact, uniq, uniqWith } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import { mapTextFields, textFieldsHolding, type TextFieldName } from '../character-text-fields.js';
import type { CharacterRecord } from '../character.record.js';

const LINE_FIELDS = Object.keys(textFieldsHolding('line')) as TextFieldName[];
const PROSE_FIELDS = Object.keys(textFieldsHolding('prose')) as TextFieldName[];

/** Refuses two characters who cannot be one. */
export function toMerge(from: CharacterRecord, into: CharacterRecord): CharacterMerge {
  if (from.id === into.id)
    throw Problem.ofField('invalid-request', '/into', 'These are one record already.');
  if (into.kind === 'mortal' && from.kind !== 'mortal') {
    const detail = `${into.name} is a mortal and ${from.name} is not. Merge them the other way round.`;
    throw new Problem('merge-conflict', detail);
  }
  const staysHidden = mostSecret(from.visibility, into.visibility) === into.visibility;
  return { from: from.id, into: into.id, secrecy: staysHidden ? 'public' : from.visibility };
}

/**
 * Makes one profile of two. Where they differ, `into` wins. Values of `from` that lose, or that
 * were hidden along with `from`, go into the Storyteller's notes, so none is lost or revealed.
 */
export function mergeProfiles(
  from: CharacterRecord,
  into: CharacterRecord,
  merge: CharacterMerge,
): CharacterRecord {
  const { id, slug, name, visibility } = from;
  const ownName = { name, from: null, to: null, visibility: 'public' } as const;
  const names = [ownName, ...from.aliases].filter((alias) => alias.name !== into.name);
  const teachers = [...into.teachers, ...keepSecret(from.teachers, merge)].filter(
    ({ character }) => character !== id && character !== into.id,
  );
  const merged = {
    ...into,
    ...(merge.secrecy === 'public' && combineFields(from, into)),
    aliases: uniqWith([...into.aliases, ...keepSecret(names, merge)], isDeepStrictEqual),
    teachers: uniqWith(teachers, isDeepStrictEqual),
    mergedFrom: [
      ...into.mergedFrom,
      { id, slug, visibility },
      ...keepSecret(from.mergedFrom, merge),
    ],
  };
  const notes = [into.storytellerNotes, from.storytellerNotes, describeLostValues(from, merged)];
  return { ...merged, storytellerNotes: joinParagraphs(notes) };
}

/** Makes a pupil of `from` a pupil of `into`. */
export function replaceTeacher(pupil: CharacterRecord, merge: CharacterMerge): CharacterRecord {
  const teachers = pupil.teachers.flatMap((link) =>
    link.character === merge.from ? keepSecret([{ ...link, character: merge.into }], merge) : link,
  );
  return { ...pupil, teachers: uniqWith(teachers, isDeepStrictEqual) };
}

function combineFields(from: CharacterRecord, into: CharacterRecord): Partial<CharacterRecord> {
  const takesSheet = isEmpty(into.statedSheet) && !isEmpty(from.statedSheet);
  return {
    born: into.born ?? from.born,
    ...mapTextFields(({ holds }, name) =>
      holds === 'line' ? (into[name] ?? from[name]) : joinParagraphs([into[name], from[name]]),
    ),
    tags: uniq([...into.tags, ...from.tags]),
    externalIds: { ...from.externalIds, ...into.externalIds },
    ...(takesSheet && { statedSheet: from.statedSheet, sheetDate: from.sheetDate }),
  };
}

function describeLostValues(from: CharacterRecord, merged: CharacterRecord): string | null {
  const differs = (field: keyof CharacterRecord): boolean =>
    !isDeepStrictEqual(from[field], merged[field]);
  const losesSheet = differs('statedSheet') && !isEmpty(from.statedSheet);
  const lines = [
    ['born', differs('born') && from.born?.label],
    ...LINE_FIELDS.map((name) => [name, differs(name) && from[name]]),
    ...PROSE_FIELDS.map((name) => [name, !merged[name]?.includes(from[name] ?? '') && from[name]]),
    ['tags', from.tags.filter((tag) => !merged.tags.includes(tag)).join(', ')],
    ...Object.entries(from.externalIds).map(([tool, id]) => [
      `id in ${tool}`,
      merged.externalIds[tool] !== id && id,
    ]),
    ['sheet', losesSheet && JSON.stringify(from.statedSheet)],
  ].flatMap(([label, value]) => (value ? `- ${label}: ${value}` : []));
  return lines.length > 0 ? [`From the record of ${from.name}:`, ...lines].join('\n') : null;
}

/** Makes each item of `from` as secret as `from` itself was. */
function keepSecret<Item extends { visibility: Visibility }>(
  items: readonly Item[],
  { secrecy }: CharacterMerge,
): Item[] {
  return items.map((item) => ({ ...item, visibility: mostSecret(item.visibility, secrecy) }));
}

function joinParagraphs(texts: readonly (string | null)[]): string | null {
  return compact(uniq(texts)).join('\n\n') || null;
}

function isEmpty(sheet: object): boolean {
  return Object.keys(sheet).length === 0;
}
