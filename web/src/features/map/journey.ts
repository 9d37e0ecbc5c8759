import type { Reference, Schemas } from '../../api/types';

type Hit = Schemas['Hit'];

/** A stay at one place, with what happened during it. */
export interface Stop {
  number: number;
  place: Reference;
  hits: Hit[];
}

export interface Journey {
  stops: Stop[];
  /** How many deeds and story events lack a date or a place. */
  leftOut: number;
}

/**
 * Takes a character's items of `/timeline`. Neither an entry that mentions them nor a death that
 * names them as its killer says that they were there, so only the death `ownDeathId` is kept.
 */
export function toJourney(hits: readonly Hit[], ownDeathId: string | undefined): Journey {
  const journey: Journey = { stops: [], leftOut: 0 };
  for (const hit of hits) {
    const { type, id, place, date } = hit;
    if (type === 'entry' || (type === 'death' && id !== ownDeathId)) continue;
    const last = journey.stops.at(-1);
    if (!place || typeof date?.year !== 'number') journey.leftOut += 1;
    else if (last?.place.id === place.id) last.hits.push(hit);
    else journey.stops.push({ number: journey.stops.length + 1, place, hits: [hit] });
  }
  return journey;
}
