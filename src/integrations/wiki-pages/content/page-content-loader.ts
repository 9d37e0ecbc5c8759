import { Injectable } from '@nestjs/common';
import { keyBy } from 'es-toolkit';
import type { DateView } from '../../../core/api/fields/date.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { PeriodView } from '../../../core/records/period.dto.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { DeedPresenter } from '../../../modules/deeds/deed-presenter.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import { LineageRepository } from '../../../modules/lineage/lineage.repository.js';
import { groupByNear } from '../../../modules/lineage/link-search.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { PicturesService } from '../../pictures/pictures.service.js';
import { PAGE_KINDS, type PageBuilder, type PageType } from '../page-model.js';
import { PagesRepository } from '../pages.repository.js';
import { EMPTY_LIST, MAX_ROWS, type PartialList } from './builders.js';
import { characterPage } from './character-page.js';
import { chroniclePage, type ChroniclePageData } from './chronicle-page.js';
import { INDEX_ROWS_FACTOR, indexPage, type IndexList } from './index-page.js';
import { placePage } from './place-page.js';

const FIRST_ROWS = { limit: MAX_ROWS };
const FIRST_CHRONICLES = { limit: 10 };

/** Loads what pages show to the viewer, in as many queries for a batch as for one page. */
@Injectable()
export class PageContentLoader {
  constructor(
    private readonly pages: PagesRepository,
    private readonly references: ReferenceResolver,
    private readonly characters: CharactersService,
    private readonly places: PlacesService,
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
    private readonly beheadings: BeheadingsService,
    private readonly deeds: DeedPresenter,
    private readonly lineage: LineageRepository,
    private readonly pictures: PicturesService,
  ) {}

  /** Returns a builder for each of these records that the viewer sees, in any order. */
  async load(scope: Scope, type: PageType, ids: readonly string[]): Promise<PageBuilder[]> {
    if (type === 'campaign') return [await this.loadIndex(scope)];
    if (type === 'character') return this.loadCharacters(scope, ids);
    if (type === 'place') return this.loadPlaces(scope, ids);
    const chronicles = await this.chronicles.findByIds(scope, ids);
    const withEntries = await this.loadEntries(scope, chronicles);
    return chronicles.map(withEntries).map((data) => (rows) => chroniclePage(data, rows));
  }

  private async loadIndex(scope: Scope): Promise<PageBuilder> {
    const limit = MAX_ROWS * INDEX_ROWS_FACTOR;
    const lists: IndexList[] = [];
    for (const kind of PAGE_KINDS)
      lists.push([kind.name, await this.pages.listByName(scope, kind, { limit })]);
    return (rows) => indexPage(scope.campaign, lists, rows);
  }

  private async loadCharacters(scope: Scope, ids: readonly string[]): Promise<PageBuilder[]> {
    const characters = await this.loadProfiles(scope, ids);
    const teachings = await this.lineage.findLinks(scope, 'taught', ids, { depth: 1 });
    const taught = groupByNear(teachings);
    const pupilIds = teachings.map(({ far }) => far);
    const pupils = await this.references.lookUp(scope, 'character', pupilIds);
    const deaths = await this.beheadings.findDeaths(scope, ids);
    const heads = await this.beheadings.listByVictors(scope, ids, FIRST_ROWS);
    const lineages = await this.pictures.findAll(scope, ids, { countUpTo: MAX_ROWS });
    const chronicles = await this.chronicles.listBySubjects(scope, ids, FIRST_CHRONICLES);
    const allChronicles = [...chronicles.values()].flatMap(({ nodes }) => nodes);
    const withEntries = await this.loadEntries(scope, allChronicles);
    return characters.map((character) => {
      const { id } = character;
      const data = {
        character,
        pupils: pupils.all([...new Set(taught.get(id)?.map(({ far }) => far))]),
        death: deaths.get(id),
        heads: heads.get(id) ?? EMPTY_LIST,
        lineage: lineages.get(id),
        chronicles: chronicles.get(id)?.map(withEntries) ?? EMPTY_LIST,
      };
      return (rows) => characterPage(data, rows);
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
      teachers: periodsAsOf(scope, teachers).filter(({ character }) =>
        taught.has(`${rest.id} ${character.id}`),
      ),
      firstDeath: firstDeath && happened.has(firstDeath.id) ? firstDeath : null,
    }));
  }

  private async loadPlaces(scope: Scope, ids: readonly string[]): Promise<PageBuilder[]> {
    const places = await this.places.findByIds(scope, ids);
    const beheadings = await this.loadDeedsAt<Beheading>(scope, ids, 'beheading');
    const firstDeaths = await this.loadDeedsAt<FirstDeath>(scope, ids, 'first-death');
    return places.map((place) => {
      const data = {
        place,
        beheadings: beheadings.get(place.id) ?? EMPTY_LIST,
        firstDeaths: firstDeaths.get(place.id) ?? EMPTY_LIST,
      };
      return (rows) => placePage(data, rows);
    });
  }

  private async loadEntries(
    scope: Scope,
    chronicles: readonly Chronicle[],
  ): Promise<(chronicle: Chronicle) => ChroniclePageData> {
    const ids = chronicles.map(({ id }) => id);
    const entries = await this.entries.listByChronicles(scope, ids, FIRST_ROWS);
    return (chronicle) => ({
      chronicle: { ...chronicle, watchers: periodsAsOf(scope, chronicle.watchers) },
      entries: entries.get(chronicle.id) ?? EMPTY_LIST,
    });
  }

  private async loadDeedsAt<Reply extends Deed>(
    scope: Scope,
    places: readonly string[],
    kind: Reply['kind'],
  ): Promise<Map<string, PartialList<Reply>>> {
    const pages = await this.pages.listDeedsAtPlaces(scope, places, kind, FIRST_ROWS);
    const deeds = [...pages.values()].flatMap(({ nodes }) => nodes);
    const replies = keyBy(await this.deeds.toReplies<Reply>(scope, deeds), ({ id }) => id);
    return new Map(
      [...pages].map(([place, page]) => [place, page.filterMap(({ id }) => replies[id])]),
    );
  }
}

/** The periods that had begun by the scope's date, each without an end that was still to come. */
function periodsAsOf<Item extends PeriodView>({ asOf }: Scope, periods: readonly Item[]): Item[] {
  const isLater = (date: DateView | null): boolean =>
    asOf !== null && date !== null && parseDate(date.value).start > asOf;
  return periods
    .filter(({ from }) => !isLater(from))
    .map((period) => (isLater(period.to) ? { ...period, to: null } : period));
}
