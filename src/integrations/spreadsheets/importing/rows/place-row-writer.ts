import { patched } from '../../../../domain/patch.js';
import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import { newImportedPlace, type ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { Cells } from '../../columns.js';
import { NamedRecordWriter } from './named-record-writer.js';
import type { RowWriter } from './row-writer.js';

export class PlaceRowWriter implements RowWriter<'places'> {
  private readonly records: NamedRecordWriter<PlaceRecord>;

  constructor(draft: ImportDraft, rows: readonly Cells<'places'>[]) {
    this.records = new NamedRecordWriter(draft, draft.places, rows);
  }

  write(change: ItemChange, cells: Cells<'places'>): void {
    const { name, latitude, longitude } = cells;
    const holyGround = cells.holyGround === null ? false : cells.holyGround;
    const facts = { holyGround, latitude, longitude, visibility: cells.visibility ?? undefined };
    this.records.write(change, cells, {
      facts,
      blank: (slug) => newImportedPlace(name, slug),
      apply: (place) => patched(place, facts),
    });
  }
}
