import { sha256 } from '@noble/hashes/sha2.js';
import { createView, utf8ToBytes } from '@noble/hashes/utils.js';
import { clamp } from 'es-toolkit/math';
import { escapeRegExp } from 'es-toolkit/string';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { formatCount } from '../../text/format.js';
import { pointerTo, Refusal } from '../refusal.js';

export const MAX_DICE = 1000;

export interface Throw {
  readonly count: number;
  readonly sides: number;
  /** The top face is rolled again and added. */
  readonly open?: boolean;
}

/** Turns the faces of a roll into its result. */
export type Score = (faces: readonly number[]) => number;

export type SuppliedRolls = Readonly<Record<string, readonly number[]>>;

export interface DiceSource {
  readonly seed: string;
  /** The faces that the table rolled. */
  readonly supplied: SuppliedRolls;
  /** The supplied rolls that came with this request, and so must fit exactly. */
  readonly fresh: readonly string[];
}

/**
 * Seeded dice. Each roll has a stream of its own: xoroshiro128+, started from the SHA-256 of the
 * seed and the roll's name. So a deed judged again keeps its dice: a larger pool adds some, and a
 * smaller pool drops the last. Stored verdicts depend on the algorithm, so it must never change.
 */
export class Dice {
  constructor(
    private readonly source: DiceSource,
    names: readonly string[] = [],
    slugs: readonly string[] = [],
  ) {
    const unknown = source.fresh.find((name) => !isRollName(name, names, slugs));
    if (unknown === undefined) return;
    const known = names.length > 0 ? `It has ${names.join(', ')}.` : 'It rolls no dice.';
    throw rollRefusal(unknown, `This ruleset has no roll named ${unknown}. ${known}`);
  }

  /** A pool larger than MAX_DICE rolls only that many. */
  roll(name: string, wanted: Throw): number[] {
    const thrown = { ...wanted, count: clamp(wanted.count, 0, MAX_DICE) };
    const { supplied, fresh } = this.source;
    const faces = (Object.hasOwn(supplied, name) && supplied[name]) || [];
    const flaw = fresh.includes(name) && findFlawInFaces(faces, thrown);
    if (flaw) throw rollRefusal(name, flaw);

    const next = this.stream(name);
    const die = (): number => {
      const face = next(thrown.sides);
      return thrown.open && face === thrown.sides ? face + die() : face;
    };
    return Array.from({ length: thrown.count }, die).map((drawn, index) => faces[index] ?? drawn);
  }

  /** Numbers from 1 to `sides` that no verdict shows, such as the picks of a random sheet. */
  stream(name: string): (sides: number) => number {
    const digest = createView(sha256(utf8ToBytes(JSON.stringify([this.source.seed, name]))));
    const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
    return (sides) => uniformInt(generator, 1, sides);
  }
}

/** Why the faces cannot be those of the throw, or null if they can. */
export function findFlawInFaces(
  faces: readonly number[],
  { count, sides, open }: Throw,
): string | null {
  if (faces.length !== count)
    return `This roll takes ${count}d${sides}, but has ${formatCount(faces.length, 'face')}.`;
  const wrong = faces.find((face) => face < 1 || face > (open ? sides * MAX_DICE : sides));
  return wrong === undefined ? null : `A d${sides} cannot show ${wrong}.`;
}

function rollRefusal(name: string, detail: string): Refusal {
  return Refusal.ofField('invalid-rolls', pointerTo('rolls', name), detail);
}

/**
 * Whether `name` fits one of `patterns`. In a pattern, `<slug>` stands for a character in the deed,
 * `<n>` for a number and `<name>` for any text.
 */
export function isRollName(
  name: string,
  patterns: readonly string[],
  slugs: readonly string[],
): boolean {
  return patterns.some((pattern) => {
    const source = escapeRegExp(pattern)
      .replaceAll('<n>', '\\d+')
      .replaceAll('<name>', '.+')
      .replaceAll('<slug>', () => `(?:${slugs.map(escapeRegExp).join('|')})`);
    return new RegExp(`^${source}$`, 'u').test(name);
  });
}
