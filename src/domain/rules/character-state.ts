import type { Point } from '../dates/point.js';

export const CHARACTER_KINDS = ['immortal', 'pre-immortal', 'mortal'] as const;
export type CharacterKind = (typeof CHARACTER_KINDS)[number];

export type Fate = 'dead' | 'vanished';

/** A character sheet. Each ruleset narrows the type to its own shape. */
export type Sheet = object;

/** All that the rules know of a character at one point of the timeline. Plain JSON. */
export interface CharacterState {
  readonly kind: CharacterKind;
  readonly status: 'alive' | Fate;
  /** Null for a mortal. */
  readonly sheet: Sheet | null;
  /** What a pre-immortal's pools will hold at First Death. */
  readonly latent: Readonly<Record<string, number>> | null;
  readonly born: Point | null;
  /** When the starting sheet was true, if the Storyteller said. */
  readonly sheetDate: Point | null;
  /** When ageing starts: `sheetDate`, or else the campaign's present when the sheet was entered. */
  readonly agesFrom: Point | null;
  readonly yearsAged: number;
  /** When the sheet was last true. Absent if that is unknown, or if time heals nothing (C12). */
  readonly lastDeedAt?: Point;
  /** The time that brief actions have spent beyond what has passed. Absent if there is none. */
  readonly secondsAhead?: number;
  readonly watcher: boolean;
}

export function asMortal(state: CharacterState): CharacterState {
  return { ...state, kind: 'mortal', sheet: null, latent: null, sheetDate: null };
}
