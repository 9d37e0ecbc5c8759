import type { Schemas } from '../../api/types';

export type MapPlace = Pick<
  Schemas['Place'],
  'id' | 'slug' | 'nameAtDate' | 'parent' | 'latitude' | 'longitude' | 'holyGround' | 'visibility'
>;

/** A place, with what the map needs to know of it. */
export interface Site<Place extends MapPlace = Schemas['Place']> {
  place: Place;
  /** The place itself if it has coordinates, or else the nearest one around it that has. */
  drawnAt: Place | null;
  /** The deaths at this place and at those within it. */
  deaths: number;
  /** The deaths at this place alone. */
  ownDeaths: number;
}

/** Gives each place's site by its id, in the places' order. `deaths` are the counts of `/stats` by place. */
export function toSites<Place extends MapPlace>(
  places: readonly Place[],
  deaths: readonly Schemas['Stat'][],
): Map<string, Site<Place>> {
  const counts = new Map(deaths.map(({ key, count }) => [key, count]));
  const sites = new Map<string, Site<Place>>();
  for (const place of places) {
    const count = counts.get(place.slug) ?? 0;
    sites.set(place.id, { place, drawnAt: null, deaths: count, ownDeaths: count });
  }
  const parentOf = ({ place }: Site<Place>): Site<Place> | undefined =>
    place.parent ? sites.get(place.parent.id) : undefined;

  const settled = new Set<Site<Place>>();
  for (const site of sites.values()) {
    const parent = parentOf(site);
    if (parent) parent.ownDeaths -= site.deaths;

    const chain: Site<Place>[] = [];
    let next: Site<Place> | undefined = site;
    for (; next && !settled.has(next) && !hasCoordinates(next.place); next = parentOf(next)) {
      settled.add(next);
      chain.push(next);
    }
    if (next && hasCoordinates(next.place)) next.drawnAt = next.place;
    for (const within of chain) within.drawnAt = next?.drawnAt ?? null;
  }
  return sites;
}

function hasCoordinates({ latitude, longitude }: MapPlace): boolean {
  return latitude !== null && longitude !== null;
}
