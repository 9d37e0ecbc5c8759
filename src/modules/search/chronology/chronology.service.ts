import { Injectable } from '@nestjs/common';
import { compact, keyBy } from 'es-toolkit';
import { sortFieldOf, type Page, type PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { ProseReader } from '../../../core/prose/prose-reader.js';
import { dateSpans } from '../../../core/records/period.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { pointOf } from '../../../domain/timeline/placing/position.js';
import {
  EntriesRepository,
  type EntrySummary,
} from '../../chronicles/entries/entries.repository.js';
import { DeedPresenter } from '../../deeds/deed-presenter.js';
import { DeedsService } from '../../deeds/deeds.service.js';
import type { VisibleDeed } from '../../deeds/visible-deed.js';
import {
  StoryEventsRepository,
  type StoryEventSummary,
} from '../../story-events/story-events.repository.js';
import { toDeedHit, toEntryHit, toStoryEventHit } from '../hit.view.js';
import type { Hit, TimelineQuery } from '../search.dto.js';
import { mergePages } from './merge-pages.js';

type Row = VisibleDeed | StoryEventSummary | EntrySummary;

/** Lists deeds, story events and chronicle entries together by date, for the `timeline` route. */
@Injectable()
export class ChronologyService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsService,
    private readonly deedPresenter: DeedPresenter,
    private readonly storyEvents: StoryEventsRepository,
    private readonly entries: EntriesRepository,
    private readonly prose: ProseReader,
  ) {}

  async list(scope: Scope, query: TimelineQuery): Promise<Page<Hit>> {
    const { sort = 'date', type, from, to } = query;
    const character = await this.references.findId(scope, 'character', query.character);
    const place = await this.references.findId(scope, 'place', query.place);
    const filters = { sort, character, place, from, to };
    const includes = (wanted: typeof type): boolean => (type ?? wanted) === wanted;
    const deeds =
      type !== 'story-event' &&
      type !== 'entry' &&
      ((paging: PageQuery): Promise<Page<VisibleDeed>> =>
        this.deeds.listStored(scope, { ...filters, ...paging, kind: type }));
    const storyEvents =
      includes('story-event') &&
      ((paging: PageQuery): Promise<Page<StoryEventSummary>> =>
        this.storyEvents.listSummaries(scope, {
          ...filters,
          ...paging,
          character: compact([character]),
        }));
    const entries =
      includes('entry') &&
      ((paging: PageQuery): Promise<Page<EntrySummary>> =>
        this.entries.listSummaries(scope, { ...filters, ...paging }));
    const keyOf = sortFieldOf(sort) === 'date' ? pointOfRow : (row: Row): number => row.entry;
    const page = await mergePages<Row>(
      query,
      [deeds, storyEvents, entries],
      keyOf,
      sort.startsWith('-'),
    );
    return this.toHits(scope, page);
  }

  private async toHits(scope: Scope, rows: Page<Row>): Promise<Page<Hit>> {
    const deeds = rows.nodes.filter((row) => 'facts' in row);
    const views = keyBy(await this.deedPresenter.toReplies(scope, deeds), ({ id }) => id);
    const bodies = rows.nodes.map((row) => ('facts' in row ? null : row.body));
    const plain = await this.prose.preparePlain(scope, bodies);
    const placeIds = rows.nodes.map((row) => ('facts' in row ? null : row.placeId));
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const toHit = (row: Row): Hit | undefined => {
      if (!('facts' in row)) {
        const summary = { ...row, body: plain(row.body) };
        const place = places.get(row.placeId);
        return 'chronicleId' in summary
          ? toEntryHit(summary, place)
          : toStoryEventHit(summary, place);
      }
      const view = views[row.id];
      return view && toDeedHit(view);
    };
    const { asOf } = scope;
    if (asOf === null) return rows.filterMap(toHit);
    const page = rows.filterMap((row) => {
      const hit = toHit(row);
      return (
        hit && { ...hit, uncertain: 'facts' in row ? row.uncertain : dateSpans(row.date, asOf) }
      );
    });
    page.uncertain = page.nodes.some(({ uncertain }) => uncertain);
    return page;
  }
}

function pointOfRow(row: Row): number {
  return 'facts' in row ? pointOf(row.visiblePosition) : row.point;
}
