import { Injectable } from '@nestjs/common';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { RecordSlugEntity, toSlugRows } from '../../core/slugs/record-slug.entity.js';
import { toSearchName, toSortName } from '../../domain/text/names.js';
import { PUBLIC, secrecyOf } from '../../domain/visibility.js';
import { PlaceEntity, PlaceNameEntity } from './place.entity.js';
import { PLACES, type PlaceRecord } from './place.record.js';

/** Turns a place's events into its row, for a write, a rebuild and a verify alike. */
@Injectable()
export class PlaceProjection extends RecordProjection<PlaceRecord> {
  readonly subject = PLACES.name;
  readonly tables = [PlaceEntity, PlaceNameEntity, RecordSlugEntity];

  protected project(place: PlaceRecord, setRows: SetRows): void {
    setRows(PlaceEntity, { ...place, sortName: toSortName(place.name) });
    const names = [{ name: place.name, ...PUBLIC }, ...place.aliases].map((alias, ordinal) => ({
      placeId: place.id,
      ordinal,
      searchName: toSearchName(alias.name),
      ...secrecyOf(alias),
    }));
    setRows(PlaceNameEntity, ...names);
    setRows(RecordSlugEntity, ...toSlugRows(PLACES.name, place));
  }
}
