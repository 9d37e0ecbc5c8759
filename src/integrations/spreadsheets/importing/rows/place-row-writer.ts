import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import { newImportedPlace, type ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { NamedRecordWriter } from './named-record-writer.js';
import type { RowWriter } from './row-writer.js';

/** Two coordinates that differ by more, about ten kilometres, are not of the same place. */
const SAME_PLACE_DEGREES = 0.1;

export class PlaceRowWriter implements RowWriter<'places'> {
  private readonly records: NamedRecordWriter<PlaceRecord>;

  constructor(draft: ImportDraft, _namedOnly: NamedOnlyRecords, rows: readonly Cells<'places'>[]) {
    this.records = new NamedRecordWriter(draft, draft.places, rows, newImportedPlace);
  }

  write(change: ItemChange, cells: Cells<'places'>): void {
    const { name: _name, slug: _slug, ...facts } = cells;
    this.records.write(change, cells, {
      facts,
      apply: (place, merge) => ({
        ...place,
        holyGround: merge.value(place.holyGround, cells.holyGround, false),
        latitude: mergeCoordinate('latitude', place, cells, merge),
        longitude: mergeCoordinate('longitude', place, cells, merge),
      }),
    });
  }
}

function mergeCoordinate(
  field: 'latitude' | 'longitude',
  place: PlaceRecord,
  cells: Cells<'places'>,
  merge: ValueMerger,
): number | null {
  const [stored, given] = [place[field], cells[field]];
  if (stored !== null && Math.abs((given ?? stored) - stored) > SAME_PLACE_DEGREES) {
    merge.contradict(field, String(stored), String(given));
  }
  return merge.value(stored, given, null);
}
