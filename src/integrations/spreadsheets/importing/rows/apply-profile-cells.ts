import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { Period } from '../../../../core/records/period.js';
import { LIMITS } from '../../../../platform/limits.js';
import type { Cells } from '../../columns.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { applyDateCell, applyTextCell } from './row-writer.js';

export const OPEN_PERIOD: Period = { from: null, to: null, visibility: 'public' };

/** All but the teachers, who may have rows further down. `woke` is for a First Death that stays. */
export function applyProfileCells(
  before: CharacterRecord,
  cells: Cells<'characters'>,
  keepsFirstDeath: boolean,
): CharacterRecord {
  // A pre-immortal reads as immortal after a First Death, and so is exported as one.
  const isAsShown = keepsFirstDeath && before.kind === 'pre-immortal' && cells.kind === 'immortal';
  return {
    ...before,
    kind: isAsShown ? before.kind : (cells.kind ?? before.kind),
    aliases:
      cells.aliases === undefined ? before.aliases : mergeAliases(before, cells.aliases ?? []),
    born: applyDateCell(before.born, cells.born, null),
    origin: applyTextCell(before.origin, cells.origin),
    occupation: applyTextCell(before.occupation, cells.occupation),
    affiliation: applyTextCell(before.affiliation, cells.affiliation),
    biography: applyTextCell(before.biography, cells.biography),
    tags: cells.tags === undefined ? before.tags : replaceTags(before.tags, cells.tags ?? []),
    visibility: cells.visibility ?? before.visibility,
    // Like a visibility, this keeps a secret, which no blank may give away.
    publicKind: cells.publicKind ?? before.publicKind,
  };
}

/** Links that are still named keep their periods and order, and hidden ones stay in any case. */
export function mergeLinks<Link extends Period>(
  before: readonly Link[],
  named: readonly Link[],
  keyOf: (link: Link) => string,
): Link[] {
  const wanted = new Map(named.map((link) => [keyOf(link), link]));
  const kept = before.filter((link) => wanted.has(keyOf(link)) || link.visibility !== 'public');
  for (const link of kept) wanted.delete(keyOf(link));
  return [...kept, ...wanted.values()];
}

export function checkLength(change: ItemChange, field: string, list: readonly unknown[]): void {
  if (list.length <= LIMITS.listLength) return;
  const detail = `That makes ${list.length} with those on record, and ${LIMITS.listLength} is the most.`;
  change.fail(field, 'too-large', detail);
}

function mergeAliases(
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
  return mergeLinks(respelt, named, ({ name }) => nameKey(name));
}

function replaceTags(before: readonly string[], tags: readonly string[]): readonly string[] {
  const same =
    before.every((tag) => tags.includes(tag)) && tags.every((tag) => before.includes(tag));
  return same ? before : tags;
}
