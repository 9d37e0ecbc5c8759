import { Injectable } from '@nestjs/common';
import { keyBy, uniq } from 'es-toolkit';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import { DeedsService } from '../../../modules/deeds/deeds.service.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import { GroupsService } from '../../../modules/groups/groups.service.js';
import type { Place } from '../../../modules/places/place.dto.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { RelationshipsService } from '../../../modules/relationships/relationships.service.js';
import { StoryEventsService } from '../../../modules/story-events/story-events.service.js';
import { LIMITS } from '../../../platform/limits.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { toGroupRows, toRelationshipRow, toStoryEventRows } from './connection-rows.js';
import { toBeheadingRows, toDeathRows, toFirstDeathRows } from './deed-rows.js';
import type { ExportNames } from './export-names.js';
import {
  toAliasRows,
  toCharacterRow,
  toEntryRow,
  toPlaceRow,
  toTeacherRows,
} from './record-rows.js';
import { SpreadsheetExportRepository } from './spreadsheet-export.repository.js';
import type { AnyRow } from './write-csv.js';

/** Reads rows from the API's own services, so that a file holds only what the viewer sees. */
@Injectable()
export class ExportRowReader {
  constructor(
    private readonly characters: CharactersService,
    private readonly deeds: DeedsService,
    private readonly places: PlacesService,
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
    private readonly relationships: RelationshipsService,
    private readonly storyEvents: StoryEventsService,
    private readonly groups: GroupsService,
    private readonly repository: SpreadsheetExportRepository,
  ) {}

  /** Gives the rows for one page of records at a time. A record may have no row, or several. */
  read(scope: Scope, type: SpreadsheetType, names: ExportNames): AsyncGenerator<AnyRow[]> {
    let key = 0;
    switch (type) {
      case 'characters':
        return this.readCharacters(scope, names);
      case 'entries':
        return this.readEntries(scope, names);
      case 'deaths':
        return this.readDeaths(scope, names);
      case 'teachers':
        return mapPages(this.listCharacters(scope), (pupil) => toTeacherRows(pupil, names));
      case 'places':
        return mapPages(this.listPlaces(scope), (place) => toPlaceRow(place, names));
      case 'aliases':
        return this.readAliases(scope, names);
      case 'beheadings':
        return mapPages(this.listDeeds<Beheading>(scope, 'beheading'), (deed) =>
          toBeheadingRows(deed, names),
        );
      case 'first-deaths':
        return mapPages(this.listDeeds<FirstDeath>(scope, 'first-death'), (deed) =>
          toFirstDeathRows(deed, names),
        );
      case 'relationships':
        return mapPages(
          pagesOf((query) => this.relationships.list(scope, query)),
          (one) => toRelationshipRow(one, names),
        );
      case 'story-events':
        return mapPages(
          pagesOf((query) => this.storyEvents.list(scope, query)),
          (event) => toStoryEventRows(event, names, ++key),
        );
      case 'groups':
        return mapPages(
          pagesOf((query) => this.groups.list(scope, query)),
          (group) => toGroupRows(group, names),
        );
    }
  }

  private listCharacters(scope: Scope): AsyncGenerator<readonly Character[]> {
    return pagesOf((query) => this.characters.list(scope, query));
  }

  private listPlaces(scope: Scope): AsyncGenerator<readonly Place[]> {
    return pagesOf((query) => this.places.list(scope, query));
  }

  private listDeeds<Reply extends Beheading | Death | FirstDeath>(
    scope: Scope,
    kind: Reply['kind'],
  ): AsyncGenerator<readonly Reply[]> {
    return pagesOf((query) => this.deeds.list<Reply>(scope, { ...query, kind, sort: 'date' }));
  }

  private async *readCharacters(scope: Scope, names: ExportNames): AsyncGenerator<AnyRow[]> {
    const statedKinds = await this.repository.findStatedKinds(scope);
    for await (const page of this.listCharacters(scope)) {
      const ids = page.flatMap(({ died }) => (died?.kind === 'death' ? died.id : []));
      const deaths = keyBy(await this.deeds.findByIds<Death>(scope, ids), ({ id }) => id);
      yield page.map((character) => ({
        ...toCharacterRow(character, names, deaths[character.died?.id ?? '']),
        kind: statedKinds.get(character.id) ?? character.kind,
      }));
    }
  }

  private async *readAliases(scope: Scope, names: ExportNames): AsyncGenerator<AnyRow[]> {
    yield* mapPages(this.listCharacters(scope), (character) => toAliasRows(character, names));
    yield* mapPages(this.listPlaces(scope), (place) => toAliasRows(place, names));
  }

  private async *readDeaths(scope: Scope, names: ExportNames): AsyncGenerator<AnyRow[]> {
    for await (const page of this.listDeeds<Death>(scope, 'death')) {
      const ids = page.flatMap(({ character }) => character?.id ?? []);
      const dead = await this.characters.findByIds(scope, ids);
      const immortalIds = new Set(dead.flatMap(({ id, kind }) => (kind === 'immortal' ? id : [])));
      yield page.flatMap((death) => toDeathRows(death, names, immortalIds));
    }
  }

  private async *readEntries(scope: Scope, names: ExportNames): AsyncGenerator<AnyRow[]> {
    let key = 0;
    for await (const page of pagesOf((query) =>
      this.entries.list(scope, { ...query, sort: 'entry' }),
    )) {
      const chronicleIds = uniq(page.flatMap(({ chronicle }) => chronicle?.id ?? []));
      const chronicles = keyBy(
        await this.chronicles.findByIds(scope, chronicleIds),
        ({ id }) => id,
      );
      const ids = page.map(({ id }) => id);
      const links = keyBy(await this.repository.findEntryLinks(scope, ids), ({ id }) => id);
      yield page.map((entry) =>
        toEntryRow(entry, names, {
          chronicle: chronicles[entry.chronicle?.id ?? ''],
          links: links[entry.id],
          key: ++key,
        }),
      );
    }
  }
}

async function* pagesOf<Item>(
  list: (query: PageQuery) => Promise<Page<Item>>,
): AsyncGenerator<readonly Item[]> {
  let cursor: string | undefined;
  do {
    const page = await list({ limit: LIMITS.pageSize, cursor });
    yield page.nodes;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

async function* mapPages<Item>(
  pages: AsyncIterable<readonly Item[]>,
  toRows: (item: Item) => AnyRow | AnyRow[],
): AsyncGenerator<AnyRow[]> {
  for await (const page of pages) yield page.flatMap((item) => toRows(item));
}
