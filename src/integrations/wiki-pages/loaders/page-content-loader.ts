import { Injectable } from '@nestjs/common';
import { mapPages, nodesOfPages, type Pages } from '../../../core/api/paging/pages.js';
import type { Scope } from '../../../core/auth/scope.js';
import { BacklinksService } from '../../../modules/backlinks/backlinks.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { GroupsService } from '../../../modules/groups/groups.service.js';
import { StoryEventsService } from '../../../modules/story-events/story-events.service.js';
import { EMPTY_LIST, FIRST_ROWS, MAX_ROWS } from '../content/builders.js';
import { groupPage } from '../content/group-page.js';
import { INDEX_ROWS_FACTOR, indexPage, type IndexList } from '../content/index-page.js';
import { backlinkLine, withRecordSections } from '../content/record-sections.js';
import { storyEventPage } from '../content/story-event-page.js';
import { PAGE_KINDS } from '../page-kinds.js';
import type { Line, PageBuilder, PageType, RecordPageType } from '../page-model.js';
import { PagesRepository } from '../pages.repository.js';
import { periodsAsOf, storyEventAsOf } from './as-of.js';
import { CharacterPageLoader } from './character-page-loader.js';
import { ChroniclePageLoader } from './chronicle-page-loader.js';
import type { LoadedPage } from './loaded-page.js';
import { PlacePageLoader } from './place-page-loader.js';

/** Loads what pages show to the viewer, in as many queries for a batch as for one page. */
@Injectable()
export class PageContentLoader {
  constructor(
    private readonly pages: PagesRepository,
    private readonly characters: CharacterPageLoader,
    private readonly places: PlacePageLoader,
    private readonly chronicles: ChroniclePageLoader,
    private readonly groups: GroupsService,
    private readonly storyEvents: StoryEventsService,
    private readonly entries: EntriesService,
    private readonly backlinks: BacklinksService,
  ) {}

  /** Returns a builder for each of these records that the viewer sees, in any order. */
  async load(scope: Scope, type: PageType, ids: readonly string[]): Promise<PageBuilder[]> {
    if (type === 'campaign') return [await this.loadIndex(scope)];
    const loaded = await this.loadRecords(scope, type, ids);
    const backlinks = await this.loadBacklinks(scope, ids);
    return loaded.map(
      ({ record, build }) =>
        (rows) =>
          withRecordSections(build(rows), record, backlinks.get(record.id) ?? EMPTY_LIST, rows),
    );
  }

  private async loadIndex(scope: Scope): Promise<PageBuilder> {
    const limit = MAX_ROWS * INDEX_ROWS_FACTOR;
    const lists: IndexList[] = [];
    for (const kind of PAGE_KINDS)
      lists.push([kind.name, await this.pages.listForIndex(scope, kind, { limit })]);
    return (rows) => indexPage(scope.campaign, lists, rows);
  }

  private async loadRecords(
    scope: Scope,
    type: RecordPageType,
    ids: readonly string[],
  ): Promise<LoadedPage[]> {
    switch (type) {
      case 'character':
        return this.characters.load(scope, ids);
      case 'place':
        return this.places.load(scope, ids);
      case 'chronicle':
        return this.chronicles.load(scope, ids);
      case 'group':
        return (await this.groups.findByIds(scope, ids))
          .map((group) => ({ ...group, members: periodsAsOf(scope, group.members) }))
          .map((record) => ({ record, build: (rows) => groupPage(record, rows) }));
      case 'story-event':
        return (await this.storyEvents.findByIds(scope, ids))
          .map((event) => storyEventAsOf(scope, event))
          .map((record) => ({ record, build: (rows) => storyEventPage(record, rows) }));
    }
  }

  private async loadBacklinks(scope: Scope, ids: readonly string[]): Promise<Pages<Line>> {
    const backlinks = await this.backlinks.listByTargets(scope, ids, FIRST_ROWS);
    const entryIds = nodesOfPages(backlinks).flatMap(({ type, id }) =>
      type === 'entry' ? id : [],
    );
    const entries = await this.entries.findByIds(scope, [...new Set(entryIds)]);
    const chronicles = new Map(entries.map(({ id, chronicle }) => [id, chronicle]));
    return mapPages(backlinks, (page) =>
      page.map((one) => backlinkLine(one, chronicles.get(one.id))),
    );
  }
}
