import { compact } from 'es-toolkit';
import { groupToMap } from '../../../import-export/batch/group-to-map.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import {
  nameKey,
  type NamedRecord,
  type NameIndex,
} from '../../../import-export/batch/name-index.js';
import { RowMatcher } from './row-matcher.js';

interface NameCells {
  readonly name: string;
  readonly slug: string | null | undefined;
}

interface RecordRow<Record> {
  readonly facts: unknown;
  blank(slug: string): Record;
  apply(record: Record): Record;
}

/** Writes rows that each describe a character or a place, matched by slug, or else by name. */
export class NamedRecordWriter<Record extends NamedRecord> {
  private readonly matcher = new RowMatcher<Record>();
  /** Omits the records that some row gives by slug, so that the order of rows does not matter. */
  private readonly byName: ReadonlyMap<string, Record[]>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly index: NameIndex<Record>,
    rows: readonly NameCells[],
  ) {
    const asked = new Set(rows.flatMap(({ slug }) => slug ?? []));
    for (const slug of asked) index.slugs.reserve(slug);
    const others = [...index.stored.values()].filter(({ slug }) => !asked.has(slug));
    this.byName = groupToMap(others, ({ name }) => nameKey(name));
  }

  /** Gives the resulting record, or undefined if the row fails or repeats an earlier row. */
  write(change: ItemChange, { name, slug }: NameCells, row: RecordRow<Record>): Record | undefined {
    const { index } = this;
    const bySlug = slug ? index.stored.get(index.findByIdOrSlug(slug)?.id ?? '') : undefined;
    const stored = slug ? compact([bySlug]) : (this.byName.get(nameKey(name)) ?? []);
    if (stored.length > 1) return index.failAsAmbiguous(change, 'name', name, stored);
    if (change.failed) return undefined;
    const match = this.matcher.match(change, {
      key: stored[0]?.id ?? (slug ? `slug ${slug}` : `name ${nameKey(name)}`),
      facts: [nameKey(name), row.facts],
      stored,
      // A row that matches by the slug of a merged character does not rename the survivor.
      apply: (record) => row.apply(record.slug === slug ? { ...record, name } : record),
    });
    if (match.is === 'repeat') return undefined;
    if (match.is === 'duplicate') return match.fail(slug ? 'slug' : 'name', name);
    const record =
      'after' in match
        ? match.after
        : row.apply(row.blank(slug ?? index.slugs.allocate(change, name)));
    if (match.is !== 'same') index.put(change, record);
    change.set(this.draft.origins, record.id, { change, field: 'name', isOwnItem: true });
    return record;
  }
}
