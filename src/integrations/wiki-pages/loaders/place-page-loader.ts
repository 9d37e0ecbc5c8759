import { Injectable } from '@nestjs/common';
import { keyBy } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import { DeedPresenter } from '../../../modules/deeds/deed-presenter.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { StoryEventsService } from '../../../modules/story-events/story-events.service.js';
import { EMPTY_LIST, FIRST_ROWS, type PartialList } from '../content/builders.js';
import { placePage } from '../content/place-page.js';
import { PagesRepository } from '../pages.repository.js';
import { periodsAsOf, storyEventAsOf } from './as-of.js';
import type { LoadedPage } from './loaded-page.js';

@Injectable()
export class PlacePageLoader {
  constructor(
    private readonly pages: PagesRepository,
    private readonly places: PlacesService,
    private readonly deeds: DeedPresenter,
    private readonly entries: EntriesService,
    private readonly storyEvents: StoryEventsService,
  ) {}

  async load(scope: Scope, ids: readonly string[]): Promise<LoadedPage[]> {
    const places = await this.places.findByIds(scope, ids);
    const children = await this.pages.listChildPlaces(scope, ids, FIRST_ROWS);
    const beheadings = await this.loadDeedsAt<Beheading>(scope, ids, 'beheading');
    const firstDeaths = await this.loadDeedsAt<FirstDeath>(scope, ids, 'first-death');
    const deaths = await this.loadDeedsAt<Death>(scope, ids, 'death');
    const events = await this.storyEvents.listByPlaces(scope, ids, FIRST_ROWS);
    const entries = await this.entries.listByPlaces(scope, ids, FIRST_ROWS);
    return places.map((place) => {
      const { id } = place;
      const data = {
        place: { ...place, aliases: periodsAsOf(scope, place.aliases) },
        children: children.get(id) ?? EMPTY_LIST,
        beheadings: beheadings.get(id) ?? EMPTY_LIST,
        firstDeaths: firstDeaths.get(id) ?? EMPTY_LIST,
        deaths: deaths.get(id) ?? EMPTY_LIST,
        storyEvents: events.get(id)?.map((one) => storyEventAsOf(scope, one)) ?? EMPTY_LIST,
        entries: entries.get(id) ?? EMPTY_LIST,
      };
      return { record: place, build: (rows) => placePage(data, rows) };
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
