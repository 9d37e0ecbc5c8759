import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { Dependents } from '../../core/records/dependents.js';
import { recordView, slugsOf, visibleTotal } from '../../core/records/records.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { and } from '../../platform/database/db.js';
import { freeSlug, hasIdOrSlug } from '../../core/references/slugs.sql.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { fold } from '../../domain/rules/slugs.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import type { Place, PlaceInput, PlacePatch, PlaceQuery } from './place.dto.js';
import { type PlaceEvent, newPlace, PLACE_RECORD, type PlaceRecord } from './place.record.js';

@Injectable()
export class PlacesService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly timeline: TimelineStore,
    private readonly deeds: DeedWriter,
    private readonly dependents: Dependents,
  ) {}

  async list(scope: Scope, query: PlaceQuery): Promise<Page<Place>> {
    const { sort = 'entry', q, holyGround } = query;
    const filters = [
      q && sql`strpos(p.sort_name, ${fold(q)}) > 0`,
      holyGround !== undefined && sql`p.holy_ground = ${holyGround}`,
    ] as const;
    const entry = ['p.entry', 'number'] as const;
    const page = await listPage<PlaceRecord>(scope.db, query, {
      sort,
      by: sortFieldOf(sort) === 'name' ? [['p.sort_name', 'text'], entry] : [entry],
      select: PLACE_RECORD,
      from: sql`places p`,
      where: and(visibleIn(scope), ...filters),
      total: !filters.some(Boolean) && (() => visibleTotal(scope, 'place')),
    });
    return page.map((place) => viewOf(scope, place));
  }

  async find(scope: Scope, idOrSlug: string): Promise<Place> {
    return viewOf(scope, await this.record(scope, idOrSlug));
  }

  async findAll(scope: Scope, ids: readonly string[]): Promise<Place[]> {
    const places = await this.records(scope, sql`p.id = ANY(${ids})`);
    return places.map((place) => viewOf(scope, place));
  }

  create(scope: Scope, input: PlaceInput): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const slug = await freeSlug(tx.db, slugsOf(tx, 'place'), input);
      const blank = newPlace(nextEntry(tx), input.name, slug);
      const data = patched<PlaceRecord>(blank, input);
      await tx.append([{ type: 'place.created', data } satisfies PlaceEvent]);
      return viewOf(tx, data);
    });
  }

  update(scope: Scope, idOrSlug: string, patch: PlacePatch): Promise<Place> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.record(tx, idOrSlug);
      await assertUnchanged(tx, () => viewOf(tx, place));
      const data = patched(place, patch);
      if (data.slug !== place.slug) await freeSlug(tx.db, slugsOf(tx, 'place'), data);
      await tx.append([{ type: 'place.updated', data } satisfies PlaceEvent]);
      return viewOf(tx, data);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const place = await this.record(tx, idOrSlug);
      await assertUnchanged(tx, () => viewOf(tx, place));
      await this.deeds.assertUnused(tx, place.name, await this.timeline.of(tx).at(place.id));
      await this.dependents.release(tx, { noun: 'place', id: place.id, name: place.name });
      await tx.append([{ type: 'place.deleted', data: { id: place.id } } satisfies PlaceEvent]);
    });
  }

  private async record(scope: Scope, idOrSlug: string): Promise<PlaceRecord> {
    const [place] = await this.records(scope, hasIdOrSlug('p', idOrSlug));
    if (!place) throw Problem.notFound('place', idOrSlug);
    return place;
  }

  private records(scope: Scope, which: Sql): Promise<PlaceRecord[]> {
    return scope.db.rows(
      sql`SELECT ${PLACE_RECORD} FROM places p WHERE ${and(visibleIn(scope), which)}`,
    );
  }
}

function visibleIn({ campaign, viewer }: Scope): Sql {
  return sql`p.campaign_id = ${campaign.id} AND ${viewer.seesRow('p')}`;
}

function viewOf(scope: Scope, place: PlaceRecord): Place {
  const { holyGround, latitude, longitude, description } = place;
  return { ...recordView(scope, place), holyGround, latitude, longitude, description };
}
