import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import { patched } from '../../../../domain/patch.js';
import type { Cells } from '../../columns.js';
import type { Change } from '../../../import-export/batch/item-change.js';
import type { Draft } from '../../../import-export/batch/import-draft.js';
import { OwnRows } from './named-record-writer.js';
import type { RowWriter } from './row-writer.js';

export class PlaceRows implements RowWriter<'places'> {
  static readonly reach = [];
  private readonly own: OwnRows<PlaceRecord>;

  constructor(
    private readonly draft: Draft,
    rows: readonly Cells<'places'>[],
  ) {
    this.own = new OwnRows(draft, draft.places, rows);
  }

  write(change: Change, cells: Cells<'places'>): void {
    const { name, latitude, longitude } = cells;
    const holyGround = cells.holyGround === null ? false : cells.holyGround;
    const facts = { holyGround, latitude, longitude, visibility: cells.visibility ?? undefined };
    this.own.write(change, cells, {
      facts,
      blank: (slug) => this.draft.newPlace(name, slug),
      revised: (place) => patched(place, facts),
    });
  }
}
