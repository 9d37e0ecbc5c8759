import { sumBy } from 'es-toolkit/math';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import type { PoolName } from '../../world-of-darkness/swordplay/book.js';
import { awaitedDuellist } from '../../world-of-darkness/swordplay/bout.js';
import { findAttack } from '../../world-of-darkness/swordplay/moves.js';
import {
  chooseAttack,
  chooseDefence,
  choosePayments,
  MIN_NECK_DICE,
} from '../../world-of-darkness/swordplay/policy.js';
import { swordDice } from '../../world-of-darkness/swordplay/pools.js';
import { book } from './book.js';
import {
  bladeInHand,
  bothSwordsDice,
  extraDice,
  sparePoints,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import type { DuelPower } from './combat-stats.js';
import type { Details } from './details.js';
import { findInvocable } from './powers.js';

const RECOVERIES = [
  'concentrate',
  'hasten-revival',
  'heal',
  'heal-poison',
  'heal-aggravated',
] as const;

/** What a die in each pool is worth for a round, in successes. */
const DIE_WORTH: Readonly<Record<PoolName, number>> = {
  sword: 0.4,
  damage: 0.2,
  soak: 0.2,
  initiative: 0.1,
  dodge: 0.05,
};

/** The rounds of a Proficiency's use to count on, since a duel may end at any time. */
const USUAL_ROUNDS = 5;

/** Few duels last long enough to spend this many points on successes. */
const PLENTY = 30;

export function choose(bout: GatheringBout, { character, options }: Awaited): Move<Details> {
  const duellist = awaitedDuellist(bout);
  if (bout.phase === 'acting') {
    const move = chooseDefence(book, duellist, options);
    return { character, move, details: choosePayments(book, duellist) };
  }
  if (options[0] === 'behead') return { character, move: 'behead' };
  const power = findInvocable(duellist, (one) => isWorthItsCost(duellist, one));
  if (power) return { character, move: 'invoke', details: { proficiency: power.name } };
  const move = chooseDeclaration(bout, duellist, options);
  if (!findAttack(book, move)) return { character, move };
  return { character, move, details: choosePayments(book, duellist) };
}

/** A point could buy a success instead, unless the fighter has more than the rounds will use. */
function isWorthItsCost(duellist: Duellist, { pools, dice, points, rounds }: DuelPower): boolean {
  if (sparePoints(duellist) - points >= PLENTY) return true;
  return sumBy(pools, (pool) => DIE_WORTH[pool]) * dice * Math.min(rounds, USUAL_ROUNDS) >= points;
}

function chooseDeclaration(
  bout: GatheringBout,
  duellist: Duellist,
  options: readonly string[],
): string {
  const dice = swordDice(book, duellist);
  if (dice < MIN_NECK_DICE) {
    const recovery = RECOVERIES.find((move) => options.includes(move));
    if (recovery) return recovery;
    if (dice === 0) return 'rest';
  }
  const bothDamage = duellist.form.bothSwordsDamage ?? 0;
  const oneDamage = bladeInHand(duellist).damage;
  const both = bothDamage > oneDamage && bothSwordsDice(duellist) * 2 > dice;
  const damage = (both ? bothDamage : oneDamage) + extraDice(duellist, 'damage');
  const attack = chooseAttack(book, bout, duellist, damage);
  if (!both) return attack;
  return attack === 'chop-at-neck' ? 'both-at-neck' : 'both-swords';
}
