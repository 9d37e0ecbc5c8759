import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import { newImportedPlace } from '../../../import-export/batch/new-records.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nestPlaces, type ParentLink } from '../../../import-export/batch/nest-places.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { mergeAliases } from './character-cells.js';
import { applyAnnotations, mergePlace, mergeSet, resolveAll } from './common-cells.js';
import { NamedRecordWriter } from './named-record-writer.js';
import type { RowWriter } from './row-writer.js';

/** Two coordinates that differ by more, about ten kilometres, are not of the same place. */
const SAME_PLACE_DEGREES = 0.1;

interface WrittenRow {
  readonly change: ItemChange;
  readonly cells: Cells<'places'>;
  readonly place: PlaceRecord;
}

export class PlaceRowWriter implements RowWriter<'places'> {
  private readonly records: NamedRecordWriter<PlaceRecord>;
  private readonly written: WrittenRow[] = [];

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Cells<'places'>[],
  ) {
    this.records = new NamedRecordWriter(draft, draft.places, rows, newImportedPlace);
  }

  write(change: ItemChange, cells: Cells<'places'>): void {
    const { name: _name, slug: _slug, ...facts } = cells;
    this.namedOnly.hide(cells.hiddenNames);
    const knownTo = resolveAll(this.draft, change, 'knownTo', cells.knownTo);
    const written = this.records.write(change, cells, {
      facts,
      apply: (place, merge) => ({
        ...applyAnnotations(this.draft, change, place, cells, merge),
        knownTo: mergeSet(place.knownTo, knownTo, merge),
        aliases: mergeAliases(place.aliases, cells.aliases, merge),
        description: merge.prose(place.description, cells.description, null),
        storytellerNotes: merge.value(place.storytellerNotes, cells.storytellerNotes, null),
        holyGround: merge.value(place.holyGround, cells.holyGround, false),
        latitude: mergeCoordinate('latitude', place, cells, merge),
        longitude: mergeCoordinate('longitude', place, cells, merge),
      }),
    });
    if (!written) return;
    change.checkLength('aliases', written.aliases, 'with those on record');
    this.written.push({ change, cells, place: written });
  }

  finish(): void {
    const rows = this.written.filter(
      ({ change, cells }) => !change.failed && cells.parent !== undefined,
    );
    nestPlaces(
      this.draft,
      rows.map((row) => this.toParentLink(row)),
    );
  }

  private toParentLink({ change, cells, place }: WrittenRow): ParentLink {
    const { places } = this.draft;
    const given = cells.parent && this.draft.resolvePlace(change, 'parent', cells.parent)?.id;
    this.namedOnly.add(change, place.visibility, place.id, [given]);
    const parentId = this.records.merging(change, cells, (merge) =>
      mergePlace(this.draft, 'parent', place.parentId, given, merge),
    );
    const keepsHolyGround = places.stored.has(place.id) || typeof cells.holyGround === 'boolean';
    return { change, id: place.id, parentId, keepsHolyGround };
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
