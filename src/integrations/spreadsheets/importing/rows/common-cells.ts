import { differenceBy, xor } from 'es-toolkit';
import {
  toMatchKey,
  type Annotations,
  type FieldsPatch,
  valuesByKey,
} from '../../../../domain/annotations.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { hiddenMergedIds } from '../../secrecy.js';

export type AnnotationCells = Partial<Pick<Cells<'places'>, 'tags' | 'sources' | 'fields'>>;

/** Names or ids. Null is a blank, and undefined a column that the file lacks. */
export type ListCell = readonly string[] | null | undefined;

export function applyAnnotations<Data extends Annotations>(
  draft: ImportDraft,
  change: ItemChange,
  record: Data,
  cells: AnnotationCells,
  merge: ValueMerger,
): Data {
  if ([cells.tags, cells.sources, cells.fields].every((cell) => cell === undefined)) return record;
  return draft.annotate(change, record, {
    tags: mergeSet(record.tags, cells.tags, merge),
    sources: merge.value(record.sources, cells.sources, []),
    fields: cells.fields && toFieldsPatch(record, cells.fields, merge),
  });
}

/** Gives the ids of the characters in a list. */
export function resolveAll(
  draft: ImportDraft,
  change: ItemChange,
  field: string,
  names: ListCell,
): ListCell {
  const idOf = (name: string): string | [] => draft.resolveCharacter(change, field, name)?.id ?? [];
  return names && [...new Set(names.flatMap(idOf))];
}

/** Merges a list that a file may replace, and whose order means nothing. */
export function mergeSet(
  stored: readonly string[],
  given: ListCell,
  merge: ValueMerger,
): readonly string[] {
  const merged = merge.value(stored, given, []);
  return xor(stored, merged).length === 0 ? stored : merged;
}

/** Merges a list of people. Those whom an export may leave out stay, as do those whom `isOpen` denies. */
export function mergePeople<Link extends { readonly character: string }>(
  { characters }: ImportDraft,
  stored: readonly Link[],
  given: readonly Link[] | null | undefined,
  merge: ValueMerger,
  isOpen: (link: Link) => boolean = () => true,
): readonly Link[] {
  const idsOf = (links: readonly Link[]): string[] => links.map(({ character }) => character);
  const open = stored.filter(
    (link) => isOpen(link) && characters.get(link.character)?.visibility === 'public',
  );
  const listed = merge.value(idsOf(open), given && idsOf(given), []);
  const kept = stored.filter((link) => !open.includes(link) || listed.includes(link.character));
  return [...kept, ...differenceBy(given ?? [], kept, ({ character }) => character)];
}

/**
 * Merges the id of a place. The stored id may be that of a hidden place which was merged into
 * another. It stays if the row names that other, or is blank as an export is.
 */
export function mergePlace(
  { places }: ImportDraft,
  field: string,
  stored: string | null,
  given: string | null | undefined,
  merge: ValueMerger,
): string | null {
  const place = places.findByIdOrSlug(stored ?? '');
  const isSame =
    place && (given ? given === place.id : hiddenMergedIds(place).includes(stored ?? ''));
  return merge.fact(field, stored, isSame ? undefined : given, places.nameOf);
}

/** Leaves out the values that stay, so that a column's spelling does not rename their fields. */
function toFieldsPatch(
  { fields }: Annotations,
  cells: NonNullable<AnnotationCells['fields']>,
  merge: ValueMerger,
): FieldsPatch {
  const stored = valuesByKey(fields);
  const changed = Object.entries(cells).flatMap(([name, cell]) => {
    const before = stored.size > 0 ? (stored.get(toMatchKey(name)) ?? null) : null;
    const after = merge.value(before, cell, null);
    return after === before ? [] : [[name, after] as const];
  });
  return Object.fromEntries(changed);
}
