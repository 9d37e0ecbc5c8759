import { Injectable } from '@nestjs/common';
import { mergeExternalIds } from '../../core/api/fields/external-ids.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { toNamedRecordView } from '../../core/records/named-record.view.js';
import { RecordDependents } from '../../core/records/record-dependents.js';
import { RecordService } from '../../core/records/record.service.js';
import { toSlugChange } from '../../core/slugs/slug-change.js';
import { SlugAssigner } from '../../core/slugs/slug-assigner.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { patched } from '../../domain/patch.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import type { Place, PlaceInput, PlacePatch, PlaceQuery } from './place.dto.js';
import { newPlace, PLACES, type PlaceEvent, type PlaceRecord } from './place.record.js';
import { PlacesRepository } from './places.repository.js';

/** Decides what a request about places does. A write appends an event, and never a row. */
@Injectable()
export class PlacesService extends RecordService<PlaceRecord, Place> {
  constructor(
    private readonly places: PlacesRepository,
    private readonly eventStore: EventStore,
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
    private readonly dependents: RecordDependents,
    private readonly slugs: SlugAssigner,
  ) {
    super(places);
  }

  async list(scope: Scope, query: PlaceQuery): Promise<Page<Place>> {
    return this.toPage(scope, await this.places.list(scope, query));
  }

  override copiedValues({ slug, name }: Place): unknown[] {
    return [slug, name];
  }

  create(scope: Scope, input: PlaceInput): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const place = patchPlace(newPlace(nextEntry(tx), input.name), input);
      const data = await this.slugs.assign(tx, PLACES, toSlugChange(place, undefined, input.slug));
      await tx.append([{ type: 'place.created', data } satisfies PlaceEvent]);
      return toPlaceView(tx, data);
    });
  }

  update(scope: Scope, idOrSlug: string, patch: PlacePatch): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.findRecord(tx, idOrSlug);
      await assertUnchanged(tx, () => toPlaceView(tx, place));
      const change = toSlugChange(patchPlace(place, patch), place, patch.slug);
      const data = await this.slugs.assign(tx, PLACES, change);
      await tx.append([{ type: 'place.updated', data } satisfies PlaceEvent]);
      return toPlaceView(tx, data);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.findRecord(tx, idOrSlug);
      await assertUnchanged(tx, () => toPlaceView(tx, place));
      const { id, name } = place;
      await this.deeds.assertUnused(tx, name, await this.timeline.findByPlace(tx, id));
      await this.dependents.beforeDelete(tx, { noun: 'place', id, name });
      await tx.append([{ type: 'place.deleted', data: { id } } satisfies PlaceEvent]);
    });
  }

  protected toViews(scope: Scope, places: readonly PlaceRecord[]): Place[] {
    return places.map((place) => toPlaceView(scope, place));
  }
}

function patchPlace(place: PlaceRecord, patch: PlacePatch): PlaceRecord {
  const externalIds = mergeExternalIds(place.externalIds, patch.externalIds);
  return patched(place, { ...patch, externalIds });
}

function toPlaceView(scope: Scope, place: PlaceRecord): Place {
  const { holyGround, latitude, longitude, description } = place;
  return { ...toNamedRecordView(scope, place), holyGround, latitude, longitude, description };
}
