import type { Beheading } from '../../../modules/deeds/dto/beheading.dto.js';
import type { FirstDeath } from '../../../modules/deeds/dto/first-death.dto.js';
import type { Place } from '../../../modules/places/place.dto.js';
import type { Block, PageContent } from '../page-model.js';
import { victorOf } from './beheading-lines.js';
import * as parts from './builders.js';

export interface PlaceFacts {
  readonly place: Place;
  readonly beheadings: parts.Some<Beheading>;
  readonly firstDeaths: parts.Some<FirstDeath>;
}

export function placePage(facts: PlaceFacts, rows: number): PageContent {
  const { id, slug, name, holyGround, latitude, longitude, description } = facts.place;
  return {
    type: 'place',
    id,
    slug,
    name,
    aliases: [],
    infobox: [
      ...parts.fact('Holy ground', holyGround ? 'Yes' : 'No'),
      ...parts.fact('Latitude', latitude?.toString()),
      ...parts.fact('Longitude', longitude?.toString()),
    ],
    blocks: [
      ...parts.section('Description', parts.prose(description, rows)),
      ...parts.section('Beheadings', parts.cut(facts.beheadings, rows, beheadingsTable)),
      ...parts.section('First Deaths', parts.cut(facts.firstDeaths, rows, firstDeathsTable)),
    ],
  };
}

function beheadingsTable(beheadings: readonly Beheading[]): Block[] {
  const rows = beheadings.map((beheading) => [
    [beheading.date.label],
    parts.linkTo('character', beheading.victim),
    victorOf(beheading),
  ]);
  return [{ kind: 'table', columns: ['Date', 'Victim', 'Victor'], rows }];
}

function firstDeathsTable(deaths: readonly FirstDeath[]): Block[] {
  const rows = deaths.map(({ date, character, manner }) => [
    [date.label],
    parts.linkTo('character', character),
    [manner ?? ''],
  ]);
  return [{ kind: 'table', columns: ['Date', 'Who', 'Manner'], rows }];
}
