import { UNKNOWN_DATE } from '../../../../domain/dates/story-date.js';
import type { Deed, PlacedDeed } from '../../../../domain/timeline/deed.js';
import {
  atLevel,
  keepSecrecy,
  mostSecret,
  PUBLIC,
  restrictDeed,
  secrecyOfNature,
  type Visibility,
} from '../../../../domain/visibility.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy, type Secrecy } from '../../secrecy.js';
import {
  applyAnnotations,
  mergePlace,
  mergeSet,
  resolveAll,
  type AnnotationCells,
} from './common-cells.js';
import { findPlan } from './row-writer.js';

export type DeedCells = AnnotationCells &
  Partial<Pick<Cells<'beheadings'>, 'date' | 'place' | 'notes' | 'visibility' | 'knownTo'>>;

/** The part of a row that every kind of deed has, with its names resolved. */
export class DeedRow {
  private readonly placeId: string | null | undefined;
  private readonly knownTo: DeedCells['knownTo'];

  /** `columns` has the names of the columns that the date and the place come from. */
  constructor(
    private readonly draft: ImportDraft,
    private readonly change: ItemChange,
    private readonly cells: DeedCells,
    private readonly columns = { date: 'date', place: 'place' },
  ) {
    this.knownTo = resolveAll(draft, change, 'knownTo', cells.knownTo);
    this.placeId = cells.place && draft.resolvePlace(change, columns.place, cells.place)?.id;
  }

  /** `stored` is undefined if the deed is new. */
  applyTo<Target extends Deed>(before: Target, merge: ValueMerger, stored?: Deed): Target {
    const { draft, cells, columns } = this;
    const date = merge.date(columns.date, before.date, cells.date, UNKNOWN_DATE);
    const plan = findPlan(draft.present, cells.visibility, date, stored);
    return {
      ...applyAnnotations(draft, this.change, before, cells, merge),
      date,
      notBefore: date === before.date ? before.notBefore : null,
      place: mergePlace(draft, columns.place, before.place, this.placeId, merge),
      notes: merge.prose(before.notes, cells.notes, null),
      visibility: plan?.visibility ?? applySecrecy(cells.visibility, stored?.visibility),
      knownTo: mergeSet(before.knownTo, this.knownTo, merge),
    };
  }

  /** Adds the deed to the item, with a warning if it is hidden as a plan. */
  write(deed: Deed, original: PlacedDeed | undefined): void {
    const { draft, change } = this;
    draft.writeDeed(change, deed, original);
    const plan = findPlan(draft.present, this.cells.visibility, deed.date, original);
    if (plan && !change.failed) change.warn(this.columns.date, 'planned', plan.warning);
  }
}

/**
 * Applies the cell for a victor's or a killer's visibility. If a hidden one is replaced, what was
 * hidden with them stays so, and those who did not see them are not shown the new one.
 */
export function applyVictorSecrecy(
  { characters }: ImportDraft,
  cell: Secrecy | null | undefined,
  stored: Deed | undefined,
  ids: readonly [former: string | null, victor: string | null],
): Pick<Deed, 'victorVisibility' | 'knownTo'> {
  const stated = applySecrecy(cell, stored?.victorVisibility);
  if (!stored) return { victorVisibility: stated, knownTo: [] };
  const [former, victor] = ids.map((id) => characters.stored.get(id ?? ''));
  const isStated = cell && cell !== 'unticked';
  return {
    victorVisibility: isStated ? stated : keepSecrecy(atLevel(stated), former, victor).visibility,
    knownTo: (former && former !== victor ? restrictDeed(stored, PUBLIC, former) : stored).knownTo,
  };
}

/** Who sees a deed that shows its subject to be an immortal. */
export function visibilityWithNature(
  { characters }: ImportDraft,
  { visibility }: Deed,
  subjectId: string,
): Visibility {
  const subject = characters.stored.get(subjectId);
  return mostSecret(visibility, subject ? secrecyOfNature(subject).visibility : 'public');
}
