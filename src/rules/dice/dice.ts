import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { pointerTo, Refusal } from '../refusal.js';

export interface Throw {
  readonly count: number;
  readonly sides: number;
  /** The top face is rolled again and added. */
  readonly open?: boolean;
}

export type SuppliedRolls = Readonly<Record<string, readonly number[]>>;

export interface DiceSource {
  readonly seed: string;
  /** The faces that the table rolled. */
  readonly supplied: SuppliedRolls;
  /** The supplied rolls that came with this request, and so must fit exactly. */
  readonly fresh: readonly string[];
}

/**
 * Each roll has a stream of its own: xoroshiro128+, started from the SHA-256 of the seed and the
 * roll's name. So a deed judged again keeps its dice: a larger pool adds some, a smaller one drops
 * the last. Stored verdicts depend on this, so the algorithm must never change.
 */
export class Dice {
  constructor(
    private readonly source: DiceSource,
    rollNames?: RegExp,
  ) {
    const unknown = source.fresh.find((name) => !rollNames?.test(name));
    if (unknown !== undefined) throw refuse(unknown, `This ruleset has no roll named ${unknown}.`);
  }

  roll(name: string, thrown: Throw): number[] {
    const { supplied, fresh } = this.source;
    const faces = (Object.hasOwn(supplied, name) && supplied[name]) || [];
    if (fresh.includes(name)) assertFits(name, faces, thrown);
    return this.draw(name, thrown).map((drawn, index) => faces[index] ?? drawn);
  }

  private draw(name: string, { count, sides, open }: Throw): number[] {
    const digest = createHash('sha256')
      .update(JSON.stringify([this.source.seed, name]))
      .digest();
    const stream = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
    const die = (): number => {
      const face = uniformInt(stream, 1, sides);
      return open && face === sides ? face + die() : face;
    };
    return Array.from({ length: count }, die);
  }
}

function assertFits(name: string, faces: readonly number[], { count, sides, open }: Throw): void {
  if (faces.length !== count) {
    throw refuse(name, `The roll ${name} takes ${count}d${sides}, but has ${faces.length} faces.`);
  }
  const wrong = faces.find((face) => face < 1 || (face > sides && !open));
  if (wrong !== undefined)
    throw refuse(name, `In the roll ${name}, a d${sides} cannot show ${wrong}.`);
}

function refuse(name: string, detail: string): Refusal {
  const errors = [{ pointer: pointerTo('rolls', name), detail }];
  return new Refusal('invalid-rolls', detail, { errors });
}
