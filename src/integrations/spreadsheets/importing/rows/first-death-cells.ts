import { isDeepStrictEqual } from 'node:util';
import type { FirstDeathFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../../domain/timeline/deed.js';
import { checkFirstDeath } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { DeedRow, visibilityWithNature } from './deed-cells.js';
import type { RowTarget } from './row-writer.js';

export type FirstDeathCells = Partial<Cells<'first-deaths'>>;

const COLUMNS = { date: 'firstDeath', place: 'place' };

/** Records, amends or retracts a First Death from a row of characters. */
export function writeFirstDeathOfCharacter(
  target: RowTarget,
  change: ItemChange,
  character: CharacterRecord,
  { firstDeath, firstDeathVisibility: visibility }: Cells<'characters'>,
  merge: ValueMerger,
): void {
  const { draft } = target;
  const [original] = draft.deedsAbout(character.id, 'first-death');
  if (original && firstDeath === null && draft.options.blanks === 'clear') {
    change.retracted.push(original);
    change.conflictField = COLUMNS.date;
    change.markUpdated();
  } else if (firstDeath ?? original) {
    writeFirstDeath(target, change, character, { firstDeath, visibility }, merge);
  }
}

export function writeFirstDeath(
  { draft, namedOnly }: RowTarget,
  change: ItemChange,
  { id, kind }: CharacterRecord,
  cells: FirstDeathCells,
  merge: ValueMerger,
): void {
  const [original] = draft.deedsAbout(id, 'first-death');
  const violation = (cells.firstDeath ?? !original) && checkFirstDeath(kind);
  if (violation) return change.check(COLUMNS.date, violation);
  const before = original
    ? (withoutPlacement(original) as Deed<FirstDeathFacts>)
    : newDeed(blankFirstDeath(id));
  const row = new DeedRow(draft, change, { ...cells, date: cells.firstDeath }, COLUMNS);
  const facts = {
    ...before.facts,
    manner: merge.fact('manner', before.facts.manner, cells.manner, String),
    violent: merge.value(before.facts.violent, cells.violent, true),
  };
  const after = { ...row.applyTo(before, merge, original), facts };
  if (original && isDeepStrictEqual(before, after)) return;
  row.write(after, original);
  namedOnly.add(change, visibilityWithNature(draft, after, id), id, [after.place]);
  change.conflictField = COLUMNS.date;
  change.markUpdated();
}
