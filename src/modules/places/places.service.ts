import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { RecordDependents } from '../../core/records/record-dependents.js';
import { RecordService } from '../../core/records/record.service.js';
import { assertNoViolation } from '../../core/records/violation.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { toSlugChange } from '../../core/slugs/slug-change.js';
import { SlugAssigner } from '../../core/slugs/slug-assigner.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { withImpliedVisibility } from '../../domain/visibility.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import { PlaceMerger } from './place-merger.js';
import { patchPlace } from './place-rules.js';
import { PlaceTree } from './place-tree.js';
import type { Place, PlaceInput, PlaceMergeInput, PlacePatch, PlaceQuery } from './place.dto.js';
import { newPlace, PLACES, type PlaceEvent, type PlaceRecord } from './place.record.js';
import { toPlaceView } from './place.view.js';
import { PlacesRepository } from './places.repository.js';

/** Decides what a request about places does. A write appends an event, and never a row. */
@Injectable()
export class PlacesService extends RecordService<PlaceRecord, Place> {
  constructor(
    private readonly places: PlacesRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
    private readonly dependents: RecordDependents,
    private readonly slugs: SlugAssigner,
    private readonly tree: PlaceTree,
    private readonly merger: PlaceMerger,
    private readonly continuity: ContinuityChecker,
  ) {
    super(places);
  }

  async list(scope: Scope, query: PlaceQuery): Promise<Page<Place>> {
    const parent = await this.references.findId(scope, 'place', query.parent);
    const within = await this.references.findId(scope, 'place', query.within);
    return this.toPage(scope, await this.places.list(scope, { ...query, parent, within }));
  }

  override copiedValues({ slug, name }: Place): unknown[] {
    return [slug, name];
  }

  create(scope: Scope, sent: PlaceInput): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const input = await this.acceptProse(tx, withImpliedVisibility(sent));
      const blank = await this.withParent(tx, newPlace(nextEntry(tx), input.name), input.parent);
      const holyGround = await this.references.isHolyGround(tx, blank.parentId);
      const data = await this.applyPatch(tx, { ...blank, holyGround }, input);
      return this.save(tx, { type: 'place.created', data });
    });
  }

  put(scope: Scope, name: string, input: PlaceInput): Promise<PutReply<Place>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, idOrSlug: string, sent: PlacePatch): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.findUnchanged(tx, idOrSlug);
      const patch = await this.acceptProse(tx, sent, place);
      const moved = await this.withParent(tx, place, patch.parent);
      const data = await this.applyPatch(tx, moved, patch, place);
      return this.save(tx, { type: 'place.updated', data }, place);
    });
  }

  merge(scope: Scope, idOrSlug: string, input: PlaceMergeInput): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const from = await this.findRecord(tx, idOrSlug);
      const stays = await this.references.findRequired(tx, 'place', input.into, '/into');
      const into = await this.findRecord(tx, stays.id);
      const moved = await this.places.findChildren(tx, from.id);
      const focus = { type: 'place', ids: [into, ...moved].map(({ id }) => id) } as const;
      const before = await this.continuity.findOf(tx, focus);
      await this.merger.merge(tx, from, into);
      const warnings = await this.continuity.listWarnings(tx, focus, before);
      return { ...(await this.find(tx, into.id)), warnings };
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.findUnchanged(tx, idOrSlug);
      const { id, name } = place;
      const [child] = await this.places.findChildren(tx, id);
      if (child)
        throw new Problem('in-use', `${child.name} lies within ${name}. Move or delete it first.`);
      for (const named of [place, ...place.mergedFrom]) {
        await this.deeds.assertUnused(tx, name, await this.timeline.findByPlace(tx, named.id));
        await this.dependents.beforeDelete(tx, { noun: 'place', id: named.id, name });
      }
      await tx.append([{ type: 'place.deleted', data: { id } } satisfies PlaceEvent]);
    });
  }

  /** Gives the id that a merged place's id now leads to, or refuses with `not-found`. */
  protected override async findNewId(scope: Scope, idOrSlug: string): Promise<string> {
    return (await this.references.find(scope, 'place', idOrSlug)).id;
  }

  protected async toViews(
    scope: Scope,
    places: readonly PlaceRecord[],
  ): Promise<Unpresented<Place>[]> {
    const parentIds = places.map(({ parentId }) => parentId);
    const parents = await this.references.lookUp(scope, 'place', parentIds);
    const secrets = places.flatMap((place) => [place, ...place.aliases]);
    const people = await this.references.lookUpKnownTo(scope, secrets);
    return places.map((place) => toPlaceView(scope, place, parents, people));
  }

  private async save(tx: WriteScope, event: PlaceEvent, stored?: PlaceRecord): Promise<Place> {
    const warnings = await this.continuity.appendAndWarn(tx, event, stored);
    return { ...(await this.find(tx, event.data.id)), warnings };
  }

  /** `stored` is left out for a new place. */
  private async applyPatch(
    tx: WriteScope,
    place: PlaceRecord,
    patch: PlacePatch,
    stored?: PlaceRecord,
  ): Promise<PlaceRecord> {
    const people = await this.references.lookUpKnownTo(tx, [patch, ...(patch.aliases ?? [])]);
    const change = toSlugChange(patchPlace(tx, place, patch, people), stored, patch.slug);
    return this.slugs.assign(tx, PLACES, change);
  }

  private async withParent(
    tx: WriteScope,
    place: PlaceRecord,
    parent: PlacePatch['parent'],
  ): Promise<PlaceRecord> {
    if (parent === undefined) return place;
    const parentId =
      parent && (await this.references.findPlaceToStore(tx, parent, '/parent', place.parentId));
    const moved = { ...place, parentId };
    assertNoViolation(await this.tree.check(tx, moved), '/parent');
    return moved;
  }
}
