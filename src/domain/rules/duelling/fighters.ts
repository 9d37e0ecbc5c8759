import type { Point } from '../../dates/point.js';
import type { Sheet } from '../character-state.js';
import { ageAt, restedState, type CastMember } from '../judge.js';
import type { Options } from '../options.js';
import type { Ruleset } from '../ruleset.js';
import { createSheet } from '../sheets/creation.js';
import type { Fighter } from './swordplay.js';

export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: Options;
}

/** Makes a fighter of a living character, healed for the time that has passed by `point` (C12). */
export function toFighter(rules: Rules, member: CastMember, point: Point): Fighter {
  const { id, slug, name } = member;
  const state = restedState(rules, member, point);
  const sheet = state.sheet ?? averageMortalSheet(rules);
  const fighter = { id, slug, name, side: id, age: ageAt(state, point), point, sheet };
  return state.kind === 'immortal' ? fighter : { ...fighter, mortal: true };
}

function averageMortalSheet({ ruleset, options }: Rules): Sheet {
  const sheet = createSheet(ruleset, ruleset.averageMortal ?? {}, { age: null, options, game: 1 });
  for (const pool of Object.values(ruleset.pools)) pool.set(sheet, 0);
  return sheet;
}
