import { isDeepStrictEqual } from 'node:util';
import type { CharacterMerge } from '../../../core/records/dependents.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../character.record.js';

/** What a merged record says of someone that the one that stays may say otherwise. */
const FACTS = ['born', 'origin', 'occupation', 'affiliation'] as const;

/**
 * One profile from two. Where they differ, `into` holds. Nothing is lost and no secret comes out:
 * what finds no place, or was hidden along with `from`, goes into the Storyteller's notes.
 */
export function mergedProfile(
  from: CharacterRecord,
  into: CharacterRecord,
  merger: CharacterMerge,
): CharacterRecord {
  const open = merger.secrecy === 'public';
  const { id, slug, name, visibility, born, origin, occupation, affiliation } = from;
  const ownName = { name, from: null, to: null, visibility: 'public' } as const;
  const names = [ownName, ...from.aliases].filter((alias) => alias.name !== into.name);
  const teachers = [...into.teachers, ...guarded(from.teachers, merger)];
  const former = [{ id, slug, visibility }, ...guarded(from.mergedFrom, merger)];
  const blanks = open && {
    born: into.born ?? born,
    origin: into.origin ?? origin,
    occupation: into.occupation ?? occupation,
    affiliation: into.affiliation ?? affiliation,
    biography: joined([into.biography, from.biography]),
    tags: [...new Set([...into.tags, ...from.tags])],
    externalIds: { ...from.externalIds, ...into.externalIds },
    ...(isEmpty(into.statedSheet) &&
      !isEmpty(from.statedSheet) && { statedSheet: from.statedSheet, sheetDate: from.sheetDate }),
  };
  const merged = {
    ...into,
    ...blanks,
    aliases: distinct([...into.aliases, ...guarded(names, merger)]),
    teachers: distinct(
      teachers.filter(({ character }) => character !== id && character !== into.id),
    ),
    mergedFrom: [...into.mergedFrom, ...former],
  };
  const notes = [into.storytellerNotes, from.storytellerNotes, leftOver(from, merged)];
  return { ...merged, storytellerNotes: joined(notes) };
}

/** A pupil of `from`, now taught by `into`. */
export function retaught(pupil: CharacterRecord, merger: CharacterMerge): CharacterRecord {
  const teachers = pupil.teachers.flatMap((link) =>
    link.character === merger.from ? guarded([{ ...link, character: merger.into }], merger) : link,
  );
  return { ...pupil, teachers: distinct(teachers) };
}

function leftOver(from: CharacterRecord, merged: CharacterRecord): string | null {
  const differs = (field: keyof CharacterRecord): boolean =>
    !isDeepStrictEqual(from[field], merged[field]);
  const lines = [
    ...FACTS.filter(differs).map((field) => [
      field,
      field === 'born' ? from.born?.label : from[field],
    ]),
    ['biography', !merged.biography?.includes(from.biography ?? '') && from.biography],
    ['tags', from.tags.filter((tag) => !merged.tags.includes(tag)).join(', ')],
    ...Object.entries(from.externalIds).map(([tool, id]) => [
      `id in ${tool}`,
      merged.externalIds[tool] !== id && id,
    ]),
    [
      'sheet',
      differs('statedSheet') && !isEmpty(from.statedSheet) && JSON.stringify(from.statedSheet),
    ],
  ].flatMap(([label, value]) => (value ? `- ${label}: ${value}` : []));
  return lines.length > 0 ? [`From the record of ${from.name}:`, ...lines].join('\n') : null;
}

function guarded<Item extends { visibility: Visibility }>(
  items: readonly Item[],
  { secrecy }: CharacterMerge,
): Item[] {
  return items.map((item) => ({ ...item, visibility: mostSecret(item.visibility, secrecy) }));
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return items.filter(
    (item, index) => items.findIndex((one) => isDeepStrictEqual(one, item)) === index,
  );
}

function joined(texts: readonly (string | null)[]): string | null {
  return [...new Set(texts)].filter(Boolean).join('\n\n') || null;
}

function isEmpty(sheet: object): boolean {
  return Object.keys(sheet).length === 0;
}
