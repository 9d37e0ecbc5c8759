import { OPEN_PERIOD, type Period } from '../../../../core/records/period.js';
import { DEFAULT_KIND_VISIBILITY } from '../../../../domain/visibility.js';
import { mapTextFields } from '../../../../modules/characters/character-text-fields.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';

type Aliases = CharacterRecord['aliases'];

/** How the links of one list are compared, and named in a message. */
interface LinkList<Link> {
  readonly field: 'aliases' | 'teachers';
  keyOf(link: Link): string;
  nameOf(link: Link): string;
  /** Whether an export may leave the link out. */
  isHidden(link: Link): boolean;
}

const ALIASES: LinkList<Aliases[number]> = {
  field: 'aliases',
  keyOf: ({ name }) => nameKey(name),
  nameOf: ({ name }) => name,
  isHidden: ({ visibility }) => visibility !== 'public',
};

/** Applies the cells that are a character's alone, and that name no other record. */
export function applyProfileCells(
  before: CharacterRecord,
  cells: Cells<'characters'>,
  merge: ValueMerger,
  hasWoken: boolean,
): CharacterRecord {
  return {
    ...before,
    kind: isKindAsExported(before, cells, hasWoken) ? before.kind : (cells.kind ?? before.kind),
    aliases: mergeAliases(before.aliases, cells.aliases, merge),
    born: merge.date('born', before.born, cells.born, null),
    ...mapTextFields((_field, name) => merge.prose(before[name], cells[name], null)),
    storytellerNotes: merge.value(before.storytellerNotes, cells.storytellerNotes, null),
    // `publicKind` guards a secret, so not even `blanks=clear` clears it.
    publicKind: cells.publicKind ?? before.publicKind,
    kindVisibility: applySecrecy(
      cells.kindVisibility,
      before.kindVisibility,
      DEFAULT_KIND_VISIBILITY,
    ),
  };
}

/** Whether the row has the kind that an export shows in place of the stored one, and so changes nothing. */
function isKindAsExported(
  before: CharacterRecord,
  { kind, publicKind }: Cells<'characters'>,
  hasWoken: boolean,
): boolean {
  // A guest's or a player's export gives a disguise as the kind, beside a blank public kind.
  if (publicKind === null && kind === before.publicKind) return true;
  return hasWoken && kind === 'immortal';
}

/** Links that the cell still names keep their periods and order. Hidden links are always kept. */
export function mergeLinks<Link extends Period>(
  before: readonly Link[],
  named: readonly Link[] | null | undefined,
  merge: ValueMerger,
  list: LinkList<Link>,
): Link[] {
  const byKey = (links: readonly Link[]): Map<string, Link> =>
    new Map(links.map((link) => [list.keyOf(link), link]));
  const stored = byKey(before.filter((link) => !list.isHidden(link)));
  const added = byKey(named ?? []);
  const nameOf = (key: string): string => {
    const link = stored.get(key) ?? added.get(key);
    return link ? list.nameOf(link) : key;
  };
  const keys = merge.list(list.field, [...stored.keys()], named && [...added.keys()], nameOf);
  const kept = before.filter((one) => keys.includes(list.keyOf(one)) || list.isHidden(one));
  for (const link of kept) added.delete(list.keyOf(link));
  return [...kept, ...added.values()];
}

export function mergeAliases(
  aliases: Aliases,
  names: readonly string[] | null | undefined,
  merge: ValueMerger,
): Aliases {
  const spellings = new Map(names?.map((name) => [nameKey(name), name]));
  const respelt = aliases.map((alias) =>
    names?.includes(alias.name) || alias.visibility !== 'public'
      ? alias
      : { ...alias, name: spellings.get(nameKey(alias.name)) ?? alias.name },
  );
  const named = names && names.map((name) => ({ name, ...OPEN_PERIOD }));
  return mergeLinks(respelt, named, merge, ALIASES);
}
