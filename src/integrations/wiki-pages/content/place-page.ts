import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import type { Place } from '../../../modules/places/place.dto.js';
import type { Block, PageContent } from '../page-model.js';
import * as build from './builders.js';

interface PlacePageData {
  readonly place: Place;
  readonly beheadings: build.PartialList<Beheading>;
  readonly firstDeaths: build.PartialList<FirstDeath>;
}

export function placePage(data: PlacePageData, rows: number): PageContent {
  const { holyGround, latitude, longitude } = data.place;
  return {
    ...build.link('place', data.place),
    aliases: [],
    infobox: [
      ...build.field('Holy ground', holyGround ? 'Yes' : 'No'),
      ...build.field('Latitude', latitude?.toString()),
      ...build.field('Longitude', longitude?.toString()),
    ],
    blocks: [
      ...build.section('Description', build.prose(data.place, 'description', rows)),
      ...build.section('Beheadings', build.truncated(data.beheadings, rows, beheadingsTable)),
      ...build.section('First Deaths', build.truncated(data.firstDeaths, rows, firstDeathsTable)),
    ],
  };
}

function beheadingsTable(beheadings: readonly Beheading[]): Block[] {
  const rows = beheadings.map((beheading) => [
    [beheading.date.label],
    build.linkTo('character', beheading.victim),
    build.victorLine(beheading),
  ]);
  return [{ kind: 'table', columns: ['Date', 'Victim', 'Victor'], rows }];
}

function firstDeathsTable(deaths: readonly FirstDeath[]): Block[] {
  const rows = deaths.map(({ date, character, manner }) => [
    [date.label],
    build.linkTo('character', character),
    [manner ?? ''],
  ]);
  return [{ kind: 'table', columns: ['Date', 'Who', 'Manner'], rows }];
}
