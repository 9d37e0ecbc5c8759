// Hints for laying a schema out, to pass to zod's `.meta()`. They are served with the JSON Schema,
// and no rule reads them.

export type Hint = Record<`x-${string}`, unknown>;

/** A number that runs down and refills. The paths are into the sheet, or else start with `derived.`. */
export interface PoolHint {
  readonly title: string;
  readonly value: string;
  readonly max: string;
}

export const hints = {
  /** Draws a number, or each number in a group, as this many dots. */
  dots: (count: number): Hint => ({ 'x-dots': count }),
  /** Follows a number, or each number in a group. */
  unit: (unit: string): Hint => ({ 'x-unit': unit }),
  /** Draws a number as boxes that are crossed off, each with its name. */
  track: (names: readonly string[]): Hint => ({ 'x-track': names }),
  /** For the whole sheet: draws each pool as a bar. */
  pools: (...pools: PoolHint[]): Hint => ({ 'x-pools': pools }),
  /** A field that a new character seldom states. */
  inPlay: (): Hint => ({ 'x-in-play': true }),
  /** Offers these names for a text, a list of texts, or a new trait. */
  suggestions: (names: readonly string[]): Hint => ({ 'x-suggestions': names }),
  /** Offers the names in these fields of the acting character's sheet. */
  namesFrom: (...fields: string[]): Hint => ({ 'x-names-from': fields }),
} as const;
