import type { Point } from '../dates/point.js';
import type { Outcome, PlacedDeed, States } from './deed.js';

/** A birth, a First Death and a death may be among them, and leave room for others. */
export const AT_EACH_END = 4;

/** Which stored deeds to load. Every part of it is answered from an index. */
export interface DeedSelection {
  readonly ids: string[];
  /** The deeds that name one of these in `after`. */
  readonly followersOf: string[];
  /** The births, First Deaths and deaths of these characters. */
  readonly landmarksOf: string[];
  /** The first and the last AT_EACH_END deeds of these characters. */
  readonly endsOf: string[];
  /** All the deeds of a character whose `latest` is at least `floor`. */
  readonly lives: { readonly character: string; readonly floor: Point }[];
  /** The deaths of all immortals whose `latest` is at least this. */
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
  /** Its people just before it. Empty for a birth. */
  readonly before: States;
  /** The ids of its verdict's transfers, in the same order. */
  readonly ledger: readonly string[];
}

export interface History {
  /** Each character just before the mark, unless not yet born. */
  readonly states: States;
  /** Their deeds from the marks on, and those asked for by id. */
  readonly deeds: readonly StoredDeed[];
}

/** The stored timeline, as it stood before this write. */
export interface TimelineSource {
  load(wanted: DeedSelection): Promise<PlacedDeed[]>;
  history(marks: readonly CharacterPosition[], ids: readonly string[]): Promise<History>;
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
