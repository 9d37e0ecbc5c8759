import { checkPeriod, type Period } from '../../../../core/records/period.js';
import type { StoryDate } from '../../../../domain/dates/story-date.js';
import { seenByAll } from '../../../../domain/visibility.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import { mergeSet, resolveAll } from './common-cells.js';
import { RowMatcher } from './row-matcher.js';

export type PeriodCells = Pick<Cells<'teachers'>, 'from' | 'to' | 'visibility' | 'knownTo'>;

export interface PeriodRequest<Link> {
  /** Is the same for all periods of one record's teacher or alias. */
  readonly key: string;
  /** The column that names the teacher or alias. */
  readonly field: string;
  /** Names the period at the start of a message. */
  readonly what: string;
  /** The period that a row with no other cells would add. */
  readonly blank: Link;
  /** The stored periods with this key. */
  readonly stored: readonly Link[];
  /** The record's whole list, as earlier rows left it. */
  readonly list: readonly Link[];
}

/** Matches rows to the periods of teachers or aliases by their start. */
export class PeriodMatcher<Link extends Period> {
  private readonly matcher = new RowMatcher<Link>();
  /** The periods that some row matches exactly by their start. No other row may take them. */
  private readonly reserved: ReadonlySet<string>;

  constructor(
    private readonly draft: ImportDraft,
    rows: readonly (readonly [key: string, from: PeriodCells['from']])[],
  ) {
    this.reserved = new Set(rows.map(([key, from]) => withStart(key, from)));
  }

  /** Gives the record's new list, if the row adds or changes a period. */
  merge(change: ItemChange, cells: PeriodCells, request: PeriodRequest<Link>): Link[] | undefined {
    const { key, field, what, blank, stored, list } = request;
    const { options } = this.draft;
    const knownTo = resolveAll(this.draft, change, 'knownTo', cells.knownTo);
    const apply = (link: Link, merge: ValueMerger): Link => ({
      ...link,
      from: merge.date('from', link.from, cells.from, null),
      to: merge.date('to', link.to, cells.to, null),
      visibility: applySecrecy(cells.visibility, link.visibility),
      knownTo: mergeSet(link.knownTo, knownTo, merge),
    });
    const fresh = {
      ...apply(blank, new ValueMerger(options)),
      // A further period of a secret would reveal it, so it starts as secret.
      visibility: applySecrecy(cells.visibility, undefined, seenByAll(...stored).visibility),
    };
    change.check('to', checkPeriod(fresh));
    if (change.failed) return undefined;
    const match = this.matcher.match(change, {
      key: withStart(key, cells.from),
      facts: fresh,
      stored: this.findStored(request, cells),
      options,
      what,
      advice: 'To add another period, list the stored one too.',
      apply,
    });
    if (match.is === 'duplicate') return match.fail(field, what);
    if (match.is === 'changed') {
      change.check('to', checkPeriod(match.after));
      return list.map((link) => (link === match.before ? match.after : link));
    }
    if (match.is !== 'new') return undefined;
    change.checkLength(field, [...list, fresh], 'with those on record');
    return [...list, fresh];
  }

  /** Finds the periods with the row's start, or else the only one, to fill in its start. */
  private findStored({ key, stored }: PeriodRequest<Link>, cells: PeriodCells): readonly Link[] {
    if (cells.from === undefined) return stored;
    const exact = stored.filter(({ from }) => dateKey(from) === dateKey(cells.from));
    if (exact.length > 0 || stored.length > 1) return exact;
    return stored.filter(({ from }) => !this.reserved.has(withStart(key, from)));
  }
}

function withStart(key: string, from?: StoryDate | null): string {
  return `${dateKey(from)} ${key}`;
}
