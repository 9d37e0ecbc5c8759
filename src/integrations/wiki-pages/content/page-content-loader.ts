import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import { CharacterReader } from '../../../modules/characters/character-reader.js';
import { ChronicleReader } from '../../../modules/chronicles/chronicle-reader.js';
import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import { EntryReader } from '../../../modules/chronicles/entries/entry-reader.js';
import { listPages } from '../../../modules/chronicles/list-pages.js';
import { DeedReader } from '../../../modules/deeds/deed-presenter.js';
import { deedColumns, visibleIn, type VisibleDeed } from '../../../modules/deeds/deed.sql.js';
import type { DeedViews } from '../../../modules/deeds/dto/any-deed.dto.js';
import { indexed } from '../../../modules/lineage/descend.js';
import { linksFrom } from '../../../modules/lineage/links.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { PicturesService } from '../../pictures/pictures.service.js';
import type { PageType } from '../page-model.js';
import { periodsAsOf, profilesAsOf } from './as-of.js';
import { characterPage } from './character-page.js';
import { chroniclePage, type ChroniclePageData } from './chronicle-page.js';
import { indexDraft } from './index-page.js';
import { MAX_ROWS, EMPTY_LIST, type PageBuilder, type PartialList } from './builders.js';
import { placePage } from './place-page.js';

const FIRST_ROWS = { limit: MAX_ROWS };
const FIRST_CHRONICLES = { limit: 10 };

/** Gathers what the readers tell the viewer, in as many queries for a batch as for one page. */
@Injectable()
export class PageContentLoader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly characters: CharacterReader,
    private readonly places: PlacesService,
    private readonly chronicles: ChronicleReader,
    private readonly entries: EntryReader,
    private readonly beheadings: BeheadingsService,
    private readonly deeds: DeedReader,
    private readonly pictures: PicturesService,
  ) {}

  /** In no order, and none for what the viewer may not see. */
  async draftsOf(scope: Scope, type: PageType, ids: readonly string[]): Promise<PageBuilder[]> {
    switch (type) {
      case 'campaign':
        return [await indexDraft(scope)];
      case 'character':
        return this.ofCharacters(scope, ids);
      case 'place':
        return this.ofPlaces(scope, ids);
      case 'chronicle': {
        const chronicles = await this.chronicles.findAll(scope, ids);
        return chronicles
          .map(await this.entriesFor(scope, chronicles))
          .map((facts) => (rows) => chroniclePage(facts, rows));
      }
    }
  }

  private async ofCharacters(scope: Scope, ids: readonly string[]): Promise<PageBuilder[]> {
    const characters = await profilesAsOf(scope, await this.characters.findAll(scope, ids));
    const teachings = await linksFrom(scope, 'taught', ids, { depth: 1 });
    const taught = indexed(teachings);
    const pupils = await this.references.lookUp(
      scope,
      'character',
      teachings.map(({ far }) => far),
    );
    const deaths = await this.beheadings.deathsOf(scope, ids);
    const heads = await this.beheadings.takenBy(scope, ids, FIRST_ROWS);
    const lineages = await this.pictures.ofAll(scope, ids, { countUpTo: MAX_ROWS });
    const chronicles = await this.chronicles.aboutEach(scope, ids, FIRST_CHRONICLES);
    const withEntries = await this.entriesFor(
      scope,
      [...chronicles.values()].flatMap(({ nodes }) => nodes),
    );
    return characters.map((character) => {
      const { id } = character;
      const facts = {
        character,
        pupils: pupils.all([...new Set(taught.get(id)?.map(({ far }) => far))]),
        death: deaths.get(id),
        heads: heads.get(id) ?? EMPTY_LIST,
        lineage: lineages.get(id),
        chronicles: chronicles.get(id)?.map(withEntries) ?? EMPTY_LIST,
      };
      return (rows) => characterPage(facts, rows);
    });
  }

  private async ofPlaces(scope: Scope, ids: readonly string[]): Promise<PageBuilder[]> {
    const places = await this.places.findAll(scope, ids);
    const beheadings = await this.deedsAt(scope, ids, 'beheading');
    const firstDeaths = await this.deedsAt(scope, ids, 'first-death');
    return places.map((place) => {
      const facts = {
        place,
        beheadings: beheadings.get(place.id) ?? EMPTY_LIST,
        firstDeaths: firstDeaths.get(place.id) ?? EMPTY_LIST,
      };
      return (rows) => placePage(facts, rows);
    });
  }

  private async entriesFor(
    scope: Scope,
    chronicles: readonly Chronicle[],
  ): Promise<(chronicle: Chronicle) => ChroniclePageData> {
    const ids = chronicles.map(({ id }) => id);
    const entries = await this.entries.inEach(scope, ids, FIRST_ROWS);
    return (chronicle) => ({
      chronicle: { ...chronicle, watchers: periodsAsOf(scope, chronicle.watchers) },
      entries: entries.get(chronicle.id) ?? EMPTY_LIST,
    });
  }

  private async deedsAt<Kind extends 'beheading' | 'first-death'>(
    scope: Scope,
    places: readonly string[],
    kind: Kind,
  ): Promise<Map<string, PartialList<DeedViews[Kind]>>> {
    const pages = await listPages<VisibleDeed>(scope.db, FIRST_ROWS, places, {
      sort: 'date',
      by: [['d.position', 'text']],
      select: deedColumns(scope),
      // Kept apart, so that the planner goes by the place and not through all deeds in their order.
      from: sql`(SELECT * FROM deeds
        WHERE campaign_id = ${scope.campaign.id} AND place = parent.id OFFSET 0) d`,
      where: sql`d.kind = ${kind} AND ${visibleIn(scope)}`,
    });
    const deeds = [...pages.values()].flatMap(({ nodes }) => nodes);
    const views = new Map((await this.deeds.views<Kind>(scope, deeds)).map((one) => [one.id, one]));
    return new Map(
      [...pages].map(([place, page]) => [place, page.filterMap(({ id }) => views.get(id))]),
    );
  }
}
