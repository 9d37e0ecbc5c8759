import { xor } from 'es-toolkit';
import { OPEN_PERIOD, type Period } from '../../../../core/records/period.js';
import { mapTextFields } from '../../../../modules/characters/character-text-fields.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { LIMITS } from '../../../../platform/limits.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import type { Cells } from '../../columns.js';
import { applyDateCell, applyTextCell } from './row-writer.js';

/** Applies every cell except the teachers, who may have their own rows further down. */
export function applyProfileCells(
  before: CharacterRecord,
  cells: Cells<'characters'>,
  keepsFirstDeath: boolean,
): CharacterRecord {
  // After a First Death a pre-immortal is exported as immortal, so that value is not a change.
  const isAsShown = keepsFirstDeath && before.kind === 'pre-immortal' && cells.kind === 'immortal';
  return {
    ...before,
    kind: isAsShown ? before.kind : (cells.kind ?? before.kind),
    aliases:
      cells.aliases === undefined ? before.aliases : mergeAliases(before, cells.aliases ?? []),
    born: applyDateCell(before.born, cells.born, null),
    ...mapTextFields((_field, name) => applyTextCell(before[name], cells[name])),
    tags: cells.tags === undefined ? before.tags : replaceTags(before.tags, cells.tags ?? []),
    visibility: cells.visibility ?? before.visibility,
    // `publicKind` guards a secret, so a blank cell does not clear it.
    publicKind: cells.publicKind ?? before.publicKind,
  };
}

/** Links that the cell still names keep their periods and order. Hidden links are always kept. */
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
  return xor(before, tags).length === 0 ? before : tags;
}
