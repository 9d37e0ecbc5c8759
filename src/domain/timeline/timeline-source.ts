import type { Point } from '../dates/point.js';
import type { Outcome, PlacedDeed, States } from './deed.js';

/** How many deeds `endsOf` loads from each end of a life: more than a life has landmarks. */
export const AT_EACH_END = 4;

/** Which stored deeds to load. An index answers each field. */
export interface DeedSelection {
  readonly ids: string[];
  /** The deeds that name one of these deeds in `after`. */
  readonly followersOf: string[];
  /** The births, First Deaths and deaths of these characters. */
  readonly landmarksOf: string[];
  /** The first and the last AT_EACH_END deeds of these characters. */
  readonly endsOf: string[];
  /** All the deeds of a character whose `latest` is at least `floor`. */
  readonly lives: { readonly character: string; readonly floor: Point }[];
  /** The deaths of immortals, if their `latest` is at least this point. */
  deathsFrom: Point | null;
  /** The Gathering and the Prizes. */
  game: boolean;
}

/** A point in one character's life. */
export interface CharacterPosition {
  readonly character: string;
  readonly position: string;
}

export interface StoredDeed extends Outcome {
  readonly deed: PlacedDeed;
  /** The deed's people just before the deed. Empty for a birth. */
  readonly before: States;
  /** The ids of the verdict's transfers, in the same order. */
  readonly ledger: readonly string[];
}

export interface History {
  /** Each character just before the requested position, unless not yet born. */
  readonly states: States;
  /** The characters' deeds from those positions on, and the deeds requested by id. */
  readonly deeds: readonly StoredDeed[];
}

/** The stored deeds, which are all that placing needs. */
export interface DeedSource {
  load(wanted: DeedSelection): Promise<PlacedDeed[]>;
}

/** The stored timeline, as it was before the edit. */
export interface TimelineSource extends DeedSource {
  history(starts: readonly CharacterPosition[], ids: readonly string[]): Promise<History>;
}

export function emptySelection(): DeedSelection {
  return {
    ids: [],
    followersOf: [],
    landmarksOf: [],
    endsOf: [],
    lives: [],
    deathsFrom: null,
    game: false,
  };
}

export function endsOfLife<Row>(life: readonly Row[]): Row[] {
  return [...life.slice(0, AT_EACH_END), ...life.slice(-AT_EACH_END)];
}
