import { xor } from 'es-toolkit';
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

type AnnotationCells = Pick<Cells<'places'>, 'tags' | 'sources' | 'fields'>;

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

/** Merges the id of a place. The stored id may be that of a hidden place which was merged into the row's. */
export function mergePlace(
  { places }: ImportDraft,
  field: string,
  stored: string | null,
  given: string | null | undefined,
  merge: ValueMerger,
): string | null {
  const isSame = given && places.findByIdOrSlug(stored ?? '')?.id === given;
  return merge.fact(field, stored, isSame ? undefined : given, (id) => places.get(id)?.name ?? id);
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
