import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { LineageRepository } from '../../../modules/lineage/lineage.repository.js';
import { groupByNear } from '../../../modules/lineage/link-search.js';
import { RelationshipsService } from '../../../modules/relationships/relationships.service.js';
import { StoryEventsService } from '../../../modules/story-events/story-events.service.js';
import { PicturesService } from '../../pictures/pictures.service.js';
import { EMPTY_LIST, FIRST_ROWS, MAX_ROWS } from '../content/builders.js';
import { characterPage } from '../content/character-page.js';
import { PagesRepository } from '../pages.repository.js';
import { toPortraitFile } from '../portrait-file.js';
import { periodAsOf, periodsAsOf, storyEventAsOf } from './as-of.js';
import { ChroniclePageLoader } from './chronicle-page-loader.js';
import type { LoadedPage } from './loaded-page.js';

@Injectable()
export class CharacterPageLoader {
  constructor(
    private readonly pages: PagesRepository,
    private readonly references: ReferenceResolver,
    private readonly characters: CharactersService,
    private readonly chronicles: ChroniclePageLoader,
    private readonly entries: EntriesService,
    private readonly beheadings: BeheadingsService,
    private readonly relationships: RelationshipsService,
    private readonly storyEvents: StoryEventsService,
    private readonly lineage: LineageRepository,
    private readonly pictures: PicturesService,
  ) {}

  async load(scope: Scope, ids: readonly string[]): Promise<LoadedPage[]> {
    const characters = await this.loadProfiles(scope, ids);
    const teachings = await this.lineage.findLinks(scope, 'taught', ids, { depth: 1 });
    const taught = groupByNear(teachings);
    const pupilIds = teachings.map(({ far }) => far);
    const pupils = await this.references.lookUp(scope, 'character', pupilIds);
    const deaths = await this.beheadings.findDeaths(scope, ids);
    const heads = await this.beheadings.listByVictors(scope, ids, FIRST_ROWS);
    const lineages = await this.pictures.findAll(scope, ids, { countUpTo: MAX_ROWS });
    const chronicles = await this.chronicles.loadBySubjects(scope, ids);
    const diaries = await this.entries.listByDiarists(scope, ids, FIRST_ROWS);
    const relationships = await this.relationships.listByCharacters(scope, ids, {
      ...FIRST_ROWS,
      sort: 'date',
    });
    const events = await this.storyEvents.listByCharacters(scope, ids, FIRST_ROWS);
    return characters.map((character) => {
      const { id, portrait } = character;
      const data = {
        character,
        portrait: portrait
          ? { file: toPortraitFile(scope.campaign.id, portrait), url: portrait.url }
          : undefined,
        // Others may read an open sheet through the API, but a page that is handed out has none.
        showsSheet: scope.viewer.reads('storytellerNotes'),
        pupils: pupils.all([...new Set(taught.get(id)?.map(({ far }) => far))]),
        death: deaths.get(id),
        heads: heads.get(id) ?? EMPTY_LIST,
        lineage: lineages.get(id),
        chronicles: chronicles.get(id) ?? EMPTY_LIST,
        diary: diaries.get(id) ?? EMPTY_LIST,
        relationships: relationships.get(id)?.map((one) => periodAsOf(scope, one)) ?? EMPTY_LIST,
        storyEvents: events.get(id)?.map((one) => storyEventAsOf(scope, one)) ?? EMPTY_LIST,
      };
      return { record: character, build: (rows) => characterPage(data, rows) };
    });
  }

  /** A profile covers a whole life, so what had not happened by the scope's date is removed. */
  private async loadProfiles(scope: Scope, ids: readonly string[]): Promise<Character[]> {
    const characters = await this.characters.findByIds(scope, ids);
    if (scope.asOf === null) return characters;
    const firstDeaths = characters.flatMap(({ firstDeath }) => firstDeath?.id ?? []);
    const happened = await this.pages.findVisibleDeedIds(scope, firstDeaths);
    // The lineage is asked, since it starts an undated teaching once both people are born.
    const pupils = characters.map(({ id }) => id);
    const links = await this.lineage.findLinks(scope, 'taught-by', pupils, { depth: 1 });
    const taught = new Set(links.map(({ near, far }) => `${near} ${far}`));
    return characters.map(({ aliases, teachers, firstDeath, ...rest }) => ({
      ...rest,
      aliases: periodsAsOf(scope, aliases),
      groups: periodsAsOf(scope, rest.groups),
      teachers: periodsAsOf(scope, teachers).filter(({ character }) =>
        taught.has(`${rest.id} ${character.id}`),
      ),
      firstDeath: firstDeath && happened.has(firstDeath.id) ? firstDeath : null,
    }));
  }
}
