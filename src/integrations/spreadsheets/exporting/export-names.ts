import { compact, uniq } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import { foldText } from '../../../domain/text/unicode.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { VICTOR_WORDS } from '../victor-words.js';
import type { RecordName } from './spreadsheet-export.repository.js';

/** Gives the text that names a record in a cell. */
type Namer = (record: Reference) => string;

/** Names records in the cells of one viewer's export. */
export class ExportNames {
  readonly person: Namer;
  readonly place: Namer;
  readonly group: Namer;

  constructor(
    names: Readonly<Record<'characters' | 'places' | 'groups', readonly RecordName[]>>,
    /** The ids of the records that the viewer sees and a guest does not. */
    readonly hiddenIds: ReadonlySet<string>,
    /** The ids of the records and deeds that are at a hidden place which was merged into another. */
    private readonly secretlyPlaced: ReadonlySet<string>,
    private readonly readsKnownTo: boolean,
  ) {
    this.person = createNamer(names.characters);
    this.place = createNamer(names.places);
    this.group = createNamer(names.groups);
  }

  /** A lesser role reads only part of the list, which must not replace the whole on import. */
  knownTo({ knownTo }: { readonly knownTo: readonly Reference[] }): string[] {
    return this.readsKnownTo ? knownTo.map(this.person) : [];
  }

  /** Gives a record's place, unless some who see both are not to know that the record is there. */
  openPlace(id: string, place: Reference | null): Reference | null {
    return this.secretlyPlaced.has(id) ? null : place;
  }

  /** Names those of the records that are hidden, or are named by a slug, which may tell a secret. */
  hiddenAmong(
    people: readonly (Reference | null)[],
    place: Reference | null = null,
    groups: readonly Reference[] = [],
  ): string[] {
    const among = (records: readonly (Reference | null)[], namer: Namer): string[] =>
      compact(records)
        .filter((one) => this.hiddenIds.has(one.id) || namer(one) !== one.name)
        .map(namer);
    return uniq([
      ...among(people, this.person),
      ...among([place], this.place),
      ...among(groups, this.group),
    ]);
  }
}

/** Names a record by its name, or by its slug if the name is ambiguous. */
function createNamer(names: readonly RecordName[]): Namer {
  const keyOf = (name: string): string => nameKey(foldText(name));
  const ambiguous = new Set<string>(VICTOR_WORDS);
  const owners = new Map<string, string>();
  for (const { id, name } of names) {
    const key = keyOf(name);
    if ((owners.get(key) ?? id) !== id) ambiguous.add(key);
    owners.set(key, id);
  }
  return ({ name, slug }) => (ambiguous.has(keyOf(name)) ? slug : name);
}
