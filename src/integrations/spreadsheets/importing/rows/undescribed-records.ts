import { isDeepStrictEqual } from 'node:util';
import { groupBy } from 'es-toolkit';
import { isSeenBy, slugsFor, withSlugs } from '../../../../core/slugs/slugs-by-audience.js';
import { slugify, slugNumber } from '../../../../domain/text/slugs.js';
import {
  nameKey,
  type NamedRecord,
  type NameIndex,
} from '../../../import-export/batch/name-index.js';
import { listColumns } from '../../columns.js';

interface NamedRow {
  readonly name: string;
  readonly slug?: string | null;
}

/** The fields that a record can have when other files have only named it. */
const IMPLIED_FIELDS = new Set([
  ...['id', 'entry', 'slug', 'slugsByAudience', 'entryByAudience', 'name', 'visibility'],
  ...['kind', 'affiliation', 'teachers', 'members', 'presentAtEntry'],
]);

/**
 * Exported files name each other's records without their slugs. When another campaign gets the
 * characters or places last, their rows must describe the records that the other files made, and
 * not add namesakes. Gives those records by the rows' slugs, which the campaign does not have yet.
 */
export function findUndescribedRecords<Item extends NamedRecord>(
  index: NameIndex<Item>,
  rows: readonly NamedRow[],
  blank: Item,
): Map<string, Item> {
  const found = new Map<string, Item>();
  const defaults = new Map<string, unknown>(Object.entries(blank));
  const isUndescribed = (record: Item): boolean =>
    Object.entries(record).every(
      ([field, value]) =>
        IMPLIED_FIELDS.has(field) || isDeepStrictEqual(value, defaults.get(field)),
    );
  // Every release's export has the columns up to the visibility.
  const names = listColumns(`${index.noun}s`).map(([name]) => name);
  const columns = names.slice(0, names.indexOf('visibility') + 1);
  if (!columns.every((name) => name in (rows[0] ?? {}))) return found;
  // In the campaign's own export, a new slug does ask for a namesake.
  const claimed = new Set(rows.flatMap(({ slug }) => index.findByIdOrSlug(slug ?? '') ?? []));
  if (![...claimed].every(isUndescribed)) return found;

  const keyOf = ({ name }: NamedRow): string => `name ${nameKey(name)}`;
  const stored = groupBy([...index.stored.values()], keyOf);
  for (const [key, [row, otherRow]] of Object.entries(groupBy(rows, keyOf))) {
    const [record, namesake] = stored[key] ?? [];
    if (!row?.slug || otherRow || !record || namesake || claimed.has(record)) continue;
    const isNumbered = slugNumber(row.slug, slugify(row.name, index.noun)) !== undefined;
    if (!isNumbered && !index.findByIdOrSlug(row.slug) && isUndescribed(record)) {
      found.set(row.slug, record);
    }
  }
  return found;
}

/** Others keep the slug that they have, since the Storyteller's may spell a secret. */
export function withStorytellerSlug<Item extends NamedRecord>(record: Item, slug: string): Item {
  return withSlugs(record, (audience) => {
    if (!isSeenBy(audience, record.visibility)) return [];
    return [...(audience === 'storyteller' ? [slug] : []), ...slugsFor(audience, record)];
  });
}
