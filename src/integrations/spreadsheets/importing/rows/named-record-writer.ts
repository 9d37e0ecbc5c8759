import type { Change } from '../../../import-export/batch/item-change.js';
import type { Draft } from '../../../import-export/batch/import-draft.js';
import { grouped } from '../../../import-export/batch/group-to-map.js';
import { nameKey, type Named, type Register } from '../../../import-export/batch/name-index.js';
import { Claims, failAsRival } from './row-matcher.js';

interface Naming {
  readonly name: string;
  readonly slug: string | null | undefined;
}

export interface Telling<Record> {
  readonly facts: unknown;
  blank(slug: string): Record;
  revised(record: Record): Record;
}

/** Rows that each are a character or a place: the one with that slug, or else that name. */
export class OwnRows<Record extends Named> {
  private readonly claims = new Claims<Record>();
  /** Leaves out those whom a row has by slug, so that the order of rows does not matter. */
  private readonly byName: ReadonlyMap<string, Record[]>;

  constructor(
    private readonly draft: Draft,
    private readonly register: Register<Record>,
    rows: readonly Naming[],
  ) {
    const asked = new Set(rows.flatMap(({ slug }) => slug ?? []));
    for (const slug of asked) register.slugs.reserve(slug);
    const others = [...register.stored.values()].filter(({ slug }) => !asked.has(slug));
    this.byName = grouped(others, ({ name }) => nameKey(name));
  }

  /** The record as the row leaves it. Nothing if the row fails, or repeats an earlier one. */
  write(change: Change, { name, slug }: Naming, telling: Telling<Record>): Record | undefined {
    const { register } = this;
    const stored = slug ? this.storedAs(slug) : (this.byName.get(nameKey(name)) ?? []);
    if (stored.length > 1) return register.failAsAmbiguous(change, 'name', name, stored);
    if (change.failed) return undefined;
    const match = this.claims.match(change, {
      key: stored[0]?.id ?? (slug ? `slug ${slug}` : `name ${nameKey(name)}`),
      facts: [nameKey(name), telling.facts],
      stored,
      // A former slug finds a character, but its name is not theirs any more.
      revised: (record) => telling.revised(record.slug === slug ? { ...record, name } : record),
    });
    if (match.is === 'repeat') return undefined;
    if (match.is === 'rival') return failAsRival(change, slug ? 'slug' : 'name', name, match.row);
    const record =
      'after' in match
        ? match.after
        : telling.revised(telling.blank(slug ?? register.slugs.take(change, name)));
    if (match.is !== 'same') register.put(change, record);
    change.set(this.draft.origins, record.id, { change, field: 'name', own: true });
    return record;
  }

  private storedAs(slug: string): Record[] {
    const record = this.register.stored.get(this.register.withHandle(slug)?.id ?? '');
    return record ? [record] : [];
  }
}
