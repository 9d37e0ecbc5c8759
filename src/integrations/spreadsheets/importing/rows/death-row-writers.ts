import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { writeDeath } from './death-cells.js';
import { writeFirstDeath } from './first-death-cells.js';
import type { RowTarget, RowWriter } from './row-writer.js';

/** Writes a deed of which a character has at most one. */
export abstract class SingleDeedWriter implements RowTarget {
  protected abstract readonly noun: string;
  /** The row that has each character's deed. */
  private readonly rowNumbers = new Map<string, number>();

  constructor(
    readonly draft: ImportDraft,
    readonly namedOnly: NamedOnlyRecords,
  ) {}

  protected writeDeed(
    change: ItemChange,
    cells: Pick<Cells<'deaths'>, 'character' | 'hiddenNames'>,
    write: (character: CharacterRecord, merge: ValueMerger) => void,
  ): void {
    this.namedOnly.hide(cells.hiddenNames);
    const character = this.draft.resolveCharacter(change, 'character', cells.character);
    if (!character) return;
    const what = `${this.noun} of ${character.name}`;
    const row = this.rowNumbers.get(character.id);
    if (row !== undefined) {
      return change.fail('character', 'duplicate-row', `Row ${row} already has the ${what}.`);
    }
    change.set(this.rowNumbers, character.id, change.item);
    const merge = new ValueMerger(this.draft.options);
    write(character, merge);
    merge.reportTo(change, `The ${what}`);
    if (change.written.some(({ original }) => !original)) change.outcome = 'created';
  }
}

export class FirstDeathRowWriter extends SingleDeedWriter implements RowWriter<'first-deaths'> {
  protected readonly noun = 'First Death';

  write(change: ItemChange, cells: Cells<'first-deaths'>): void {
    this.writeDeed(change, cells, (character, merge) =>
      writeFirstDeath(this, change, character, cells, merge),
    );
  }
}

export class DeathRowWriter extends SingleDeedWriter implements RowWriter<'deaths'> {
  protected readonly noun = 'death';

  write(change: ItemChange, cells: Cells<'deaths'>): void {
    this.writeDeed(change, cells, (character, merge) =>
      writeDeath(this, change, this.withKind(change, character, cells), cells, merge),
    );
  }

  /** Someone who is new and dies is a mortal, unless the request or the row says otherwise. */
  private withKind(
    change: ItemChange,
    character: CharacterRecord,
    { deathKind }: Cells<'deaths'>,
  ): CharacterRecord {
    const { characters, options } = this.draft;
    if (characters.stored.has(character.id) || (options.kind ?? deathKind)) return character;
    const mortal = { ...character, kind: 'mortal' } as const;
    characters.put(change, mortal);
    return mortal;
  }
}
