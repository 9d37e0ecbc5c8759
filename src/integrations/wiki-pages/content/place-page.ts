import type { DateView } from '../../../core/api/fields/date.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import type { Place } from '../../../modules/places/place.dto.js';
import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';
import type { Block, Line, PageContent } from '../page-model.js';
import * as build from './builders.js';
import { STORY_EVENT_COLUMNS } from './story-event-page.js';

/** The dated lists include what happened in the places within. */
interface PlacePageData {
  readonly place: Place;
  readonly children: build.PartialList<Reference>;
  readonly beheadings: build.PartialList<Beheading>;
  readonly firstDeaths: build.PartialList<FirstDeath>;
  readonly deaths: build.PartialList<Death>;
  readonly storyEvents: build.PartialList<StoryEvent>;
  readonly entries: build.PartialList<Entry>;
}

export function placePage(data: PlacePageData, rows: number): PageContent {
  const { place, children } = data;
  const aliases = place.aliases.map((alias) => build.withPeriod(alias.name, alias));
  return {
    ...build.link('place', place),
    aliases: place.aliases.map(({ name }) => name),
    infobox: [
      ...build.listField('Aliases', aliases, rows),
      ...build.field('Within', build.linkTo('place', place.parent)),
      ...build.valueField('Holy ground', place.holyGround),
      ...build.valueField('Latitude', place.latitude),
      ...build.valueField('Longitude', place.longitude),
    ],
    blocks: [
      ...build.section('Description', build.prose(place, 'description', rows)),
      ...build.section(
        'Places within',
        build.list(children, rows, (child) => build.linkTo('place', child)),
      ),
      ...historySections(data, rows),
    ],
  };
}

function historySections(data: PlacePageData, rows: number): Block[] {
  const when = ({ date }: { date: DateView | null }): string | null => date?.label ?? null;
  const where = ({ place }: { place: Reference | null }): Line =>
    place?.id === data.place.id ? [] : build.linkTo('place', place);
  const who = ({ character }: FirstDeath | Death): Line => build.linkTo('character', character);
  const storyEvents = build.table(data.storyEvents, rows, STORY_EVENT_COLUMNS, {
    Type: ({ type }) => type,
    Where: where,
  });
  const beheadings = build.table(
    data.beheadings,
    rows,
    {
      Date: when,
      Victim: ({ victim }) => build.linkTo('character', victim),
      Victor: build.victorLine,
    },
    { Where: where },
  );
  const firstDeaths = build.table(
    data.firstDeaths,
    rows,
    {
      Date: when,
      Who: who,
      Manner: ({ manner }) => manner,
    },
    { Where: where },
  );
  const deaths = build.table(
    data.deaths,
    rows,
    {
      Date: when,
      Who: who,
    },
    {
      Cause: ({ cause }) => cause,
      Killer: ({ killer }) => build.linkTo('character', killer),
      Where: where,
    },
  );
  const entries = build.table(
    data.entries,
    rows,
    {
      Date: when,
      Entry: ({ title }) => title,
      Chronicle: ({ chronicle }) => build.linkTo('chronicle', chronicle),
    },
    { Where: where },
  );
  return [
    ...build.section('Story events', storyEvents),
    ...build.section('Beheadings', beheadings),
    ...build.section('First Deaths', firstDeaths),
    ...build.section('Deaths', deaths),
    ...build.section('Chronicle entries', entries),
  ];
}
