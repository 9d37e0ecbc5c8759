import { compact, groupBy } from 'es-toolkit';
import { isSeenBy } from '../../../../core/slugs/slugs-by-audience.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import {
  nameKey,
  type NamedRecord,
  type NameIndex,
} from '../../../import-export/batch/name-index.js';
import { ValueMerger, type MergeOptions } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import { RowMatcher } from './row-matcher.js';
import { findUndescribedRecords, withStorytellerSlug } from './undescribed-records.js';

type NameCells = Pick<Cells<'places'>, 'name' | 'slug' | 'visibility'>;

const NAMESAKE_ADVICE = 'For a namesake, give the row a new slug.';

interface RecordRow<Item> {
  readonly facts: unknown;
  /** Applies every cell except the name, the slug and the visibility. */
  apply(record: Item, merge: ValueMerger): Item;
}

/** Writes rows that each describe a character, a place or a group, matched by slug, or else by name. */
export class NamedRecordWriter<Item extends NamedRecord> {
  private readonly matcher = new RowMatcher<Item>();
  /** Omits the records that some row gives by slug, so that the order of rows does not matter. */
  private readonly byName: Record<string, Item[]>;
  private readonly undescribed: ReadonlyMap<string, Item>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly index: NameIndex<Item>,
    rows: readonly NameCells[],
    private readonly blank: (name: string, slug: string) => Item,
  ) {
    this.undescribed = findUndescribedRecords(index, rows, blank('', ''));
    const asked = new Set(rows.flatMap(({ slug }) => slug ?? []));
    for (const slug of asked) index.slugs.reserve(slug);
    const others = [...index.stored.values()].filter(({ slug }) => !asked.has(slug));
    // The prefix keeps a name such as `constructor` apart from an object's own properties.
    this.byName = groupBy(others, ({ name }) => `name ${nameKey(name)}`);
  }

  /** Gives the resulting record, or undefined if the row fails or repeats an earlier row. */
  write(change: ItemChange, cells: NameCells, row: RecordRow<Item>): Item | undefined {
    const { index } = this;
    const { name, slug, visibility } = cells;
    const options = this.optionsFor(cells);
    const key = slug ? `slug ${slug}` : `name ${nameKey(name)}`;
    const bySlug = slug ? index.stored.get(index.findByIdOrSlug(slug)?.id ?? '') : undefined;
    const undescribed = this.undescribed.get(slug ?? '');
    const stored = slug ? compact([bySlug ?? undescribed]) : (this.byName[key] ?? []);
    if (stored.length > 1) return index.failAsAmbiguous(change, 'name', name, stored);
    if (bySlug) this.checkReveal(change, cells, bySlug);
    if (change.failed) return undefined;
    const match = this.matcher.match(change, {
      key: stored[0]?.id ?? key,
      facts: [nameKey(name), row.facts],
      stored,
      options,
      what: name,
      advice: NAMESAKE_ADVICE,
      apply: (record, merge) => ({
        ...row.apply(slug && undescribed ? withStorytellerSlug(record, slug) : record, merge),
        // A row that matches by the slug of a merged character does not rename the survivor.
        name: isOwnSlug(record, slug) ? name : record.name,
        visibility: applySecrecy(visibility, record.visibility),
      }),
    });
    if (match.is === 'repeat') return undefined;
    if (match.is === 'duplicate') return match.fail(slug ? 'slug' : 'name', name);
    const create = (): Item => ({
      ...row.apply(
        this.blank(name, slug ?? index.slugs.allocate(change, name)),
        new ValueMerger(options),
      ),
      visibility: applySecrecy(visibility, undefined),
    });
    const record = 'after' in match ? match.after : create();
    if (match.is !== 'same') index.put(change, record);
    change.set(this.draft.origins, record.id, { change, field: 'name', isOwnItem: true });
    return record;
  }

  /** Merges more of a row's cells, by the same rules as `write`. */
  merging<Result>(
    change: ItemChange,
    cells: NameCells,
    work: (merge: ValueMerger) => Result,
  ): Result {
    const merge = new ValueMerger(this.optionsFor(cells));
    const result = work(merge);
    merge.reportTo(change, cells.name, NAMESAKE_ADVICE);
    return result;
  }

  /** An export for a lesser role has that role's slugs, so its row must not reveal a namesake. */
  private checkReveal(change: ItemChange, { slug, visibility }: NameCells, stored: Item): void {
    const other = slug && this.index.findByLesserSlug(slug);
    if (!other || other.id === stored.id || this.draft.options.overwrite) return;
    if (isSeenBy(applySecrecy(visibility, stored.visibility), stored.visibility)) return;
    const detail =
      `To you "${slug}" is the hidden ${stored.name}, and to lesser roles it is ${other.name} (${other.slug}). ` +
      `Give the slug ${other.slug}, or send overwrite=true to reveal the hidden one.`;
    change.fail('slug', 'ambiguous-name', detail);
  }

  /** A row with a slug cannot be about a namesake, so it may replace any value. */
  private optionsFor({ slug }: NameCells): MergeOptions {
    const { blanks, overwrite } = this.draft.options;
    return { blanks, overwrite: overwrite === true || Boolean(slug) };
  }
}

/** For a record that the slug names: false if it is the slug of a record that was merged into it. */
function isOwnSlug({ slug: current, mergedFrom = [] }: NamedRecord, slug?: string | null): boolean {
  return slug === current || (Boolean(slug) && !mergedFrom.some((merged) => merged.slug === slug));
}
