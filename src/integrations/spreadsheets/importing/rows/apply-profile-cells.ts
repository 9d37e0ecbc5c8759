import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { Period } from '../../../../core/records/period.js';
import { LIMITS } from '../../../../platform/limits.js';
import type { Cells } from '../../columns.js';
import type { Change } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { dateAfter, textAfter } from './row-writer.js';

export const OPEN_PERIOD: Period = { from: null, to: null, visibility: 'public' };

/** All but the teachers, who may have rows further down. `woke` is for a First Death that stays. */
export function profileAfter(
  before: CharacterRecord,
  cells: Cells<'characters'>,
  woke: boolean,
): CharacterRecord {
  // A pre-immortal reads as immortal after a First Death, and so is exported as one.
  const isAsShown = woke && before.kind === 'pre-immortal' && cells.kind === 'immortal';
  return {
    ...before,
    kind: isAsShown ? before.kind : (cells.kind ?? before.kind),
    aliases:
      cells.aliases === undefined ? before.aliases : aliasesAfter(before, cells.aliases ?? []),
    born: dateAfter(before.born, cells.born, null),
    origin: textAfter(before.origin, cells.origin),
    occupation: textAfter(before.occupation, cells.occupation),
    affiliation: textAfter(before.affiliation, cells.affiliation),
    biography: textAfter(before.biography, cells.biography),
    tags: cells.tags === undefined ? before.tags : tagsAfter(before.tags, cells.tags ?? []),
    visibility: cells.visibility ?? before.visibility,
    // Like a visibility, this keeps a secret, which no blank may give away.
    publicKind: cells.publicKind ?? before.publicKind,
  };
}

/** Links that are still named keep their periods and order, and hidden ones stay in any case. */
export function linksAfter<Link extends Period>(
  before: readonly Link[],
  named: readonly Link[],
  keyOf: (link: Link) => string,
): Link[] {
  const wanted = new Map(named.map((link) => [keyOf(link), link]));
  const kept = before.filter((link) => wanted.has(keyOf(link)) || link.visibility !== 'public');
  for (const link of kept) wanted.delete(keyOf(link));
  return [...kept, ...wanted.values()];
}

export function checkLength(change: Change, field: string, list: readonly unknown[]): void {
  if (list.length <= LIMITS.listLength) return;
  const detail = `That makes ${list.length} with those on record, and ${LIMITS.listLength} is the most.`;
  change.fail(field, 'too-large', detail);
}

function aliasesAfter(
  { aliases }: CharacterRecord,
  names: readonly string[],
): CharacterRecord['aliases'] {
  const spellings = new Map(names.map((name) => [nameKey(name), name]));
  const respelt = aliases.map((alias) =>
    names.includes(alias.name) || alias.visibility !== 'public'
      ? alias
      : { ...alias, name: spellings.get(nameKey(alias.name)) ?? alias.name },
  );
  const named = names.map((name) => ({ name, ...OPEN_PERIOD }));
  return linksAfter(respelt, named, ({ name }) => nameKey(name));
}

function tagsAfter(before: readonly string[], tags: readonly string[]): readonly string[] {
  const same =
    before.every((tag) => tags.includes(tag)) && tags.every((tag) => before.includes(tag));
  return same ? before : tags;
}
