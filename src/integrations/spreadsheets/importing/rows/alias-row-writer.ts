import type { StoredAlias } from '../../../../core/records/alias.js';
import { OPEN_PERIOD } from '../../../../core/records/period.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey, type NameIndex } from '../../../import-export/batch/name-index.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { PeriodMatcher } from './period-matcher.js';
import type { RowWriter } from './row-writer.js';

type Row = Cells<'aliases'>;

/** A row never creates its character or place, since a later file could then take the alias for a namesake. */
export class AliasRowWriter implements RowWriter<'aliases'> {
  private readonly periods: PeriodMatcher<StoredAlias>;

  constructor(
    private readonly draft: ImportDraft,
    _namedOnly: NamedOnlyRecords,
    rows: readonly Row[],
  ) {
    const starts = rows.map(({ alias, character, place, from }) => {
      const index = character ? draft.characters : draft.places;
      const [owner] = index.findMatches(character ?? place ?? '');
      return [`${owner?.id} ${nameKey(alias)}`, from] as const;
    });
    this.periods = new PeriodMatcher(draft, starts);
  }

  write(change: ItemChange, cells: Row): void {
    const { character, place } = cells;
    if (character && !place) this.writeAlias(change, cells, this.draft.characters, character);
    else if (place && !character) this.writeAlias(change, cells, this.draft.places, place);
    else if (!change.failed) {
      const code = place ? 'invalid-value' : 'missing-value';
      change.fail('character', code, 'The row must name either a character or a place.');
    }
  }

  private writeAlias<Owner extends CharacterRecord | PlaceRecord>(
    change: ItemChange,
    cells: Row,
    index: NameIndex<Owner>,
    name: string,
  ): void {
    const owner = index.findOne(change, index.noun, name);
    if (!owner) return;
    const key = nameKey(cells.alias);
    const isSame = (alias: StoredAlias): boolean => nameKey(alias.name) === key;
    const aliases = this.periods.merge(change, cells, {
      key: `${owner.id} ${key}`,
      field: 'alias',
      what: `${owner.name} as ${quote(cells.alias)}`,
      blank: { name: cells.alias, ...OPEN_PERIOD },
      stored: index.stored.get(owner.id)?.aliases.filter(isSame) ?? [],
      list: owner.aliases,
    });
    if (aliases) index.put(change, { ...owner, aliases });
  }
}
