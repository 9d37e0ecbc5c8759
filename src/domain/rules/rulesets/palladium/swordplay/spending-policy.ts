import { sumBy } from 'es-toolkit/math';
import type { Move, Stakes } from '../../../duelling/swordplay.js';
import { DAMAGE_TYPES } from '../tables/health.js';
import { POWERS } from '../tables/powers.js';
import { attacksPerMelee, backfires } from './bonuses.js';
import { meanDamage, remainingHealth } from './estimates.js';
import { hasHand, isArmed, type FighterState } from './fighter-state.js';
import { totalDamage } from './health.js';
import { MAX_POINTS, type MoveDetails } from './moves.js';
import type { Boost } from './powers.js';

export type Choice = Omit<Move<MoveDetails>, 'character'>;

/** The cheap powers, which are used whenever they are offered, in this order. */
const BOOSTS = [
  'speed-of-the-stag',
  'extraordinary-prowess',
  'extraordinary-strength',
  'limited-invulnerability',
  'extraordinary-endurance',
] as const satisfies Boost[];
/** The dearer powers must leave enough to keep the cheap ones up for this many melees. */
const RESERVED_MELEES = 4;
/** The points of Heal Self that heal about a blow in every melee. */
const HEAL_SELF_POINTS = 6;
/** A psionic attack repays the blow that it replaces only if both can bear this many more. */
const BLOWS_TO_REPAY_PSIONICS = { withTwoAttacks: 10, withMore: 3 } as const;
const SAVE_NOT_WORTH_TRYING = 5;
/** Empower Weapon aims at this many times the foe's health, so that a low roll still fells. */
const OVERKILL = 1.5;
const MEAN_OF_D6 = 3.5;

/** The power that is worth using before the next attack, if any. */
export function choosePower(
  fighter: FighterState,
  foe: FighterState,
  options: readonly string[],
  stakes: Stakes,
): Choice | undefined {
  if (stakes === 'head' && !hasHand(fighter) && options.includes('regrow-limb'))
    return { move: 'regrow-limb' };
  const isHurt = fighter.hitPoints * 2 <= fighter.form.full.hitPoints;
  const regainsABlow = isHurt && totalDamage(fighter) >= meanDamage(foe);
  if (regainsABlow && stakes === 'head' && options.includes('greater-healing'))
    return { move: 'greater-healing' };

  const isSafe = (move: string): boolean =>
    options.includes(move) && (!backfires(fighter) || move === 'limited-invulnerability');
  const boost = BOOSTS.find(isSafe);
  if (boost) return { move: boost };
  if (stakes === 'first-blood') return undefined;

  const spare = fighter.current - RESERVED_MELEES * upkeepOf(fighter);
  const points = Math.min(Math.ceil(spare / 3), diceToFell(fighter, foe), MAX_POINTS);
  if (points > 0 && isSafe('empower-weapon'))
    return { move: 'empower-weapon', details: { points } };
  const wantsHealing = regainsABlow && fighter.halvings === 0 && spare >= HEAL_SELF_POINTS;
  if (wantsHealing && options.includes('heal-self'))
    return { move: 'heal-self', details: { points: HEAL_SELF_POINTS } };

  // A point does more in Empower Weapon than in a psionic attack.
  if (fighter.form.powers.includes('empower-weapon') && isArmed(fighter)) return undefined;
  const { save = 0 } = foe.form;
  const pace = attacksPerMelee(fighter) > 2 ? 'withMore' : 'withTwoAttacks';
  const blows = BLOWS_TO_REPAY_PSIONICS[pace] * (1 + save);
  const repays =
    save < SAVE_NOT_WORTH_TRYING && bears(fighter, foe, blows) && bears(foe, fighter, blows);
  const canAfford = (move: 'induce-pain' | 'mental-assault'): boolean =>
    isSafe(move) && spare >= POWERS[move].fuel && repays;
  if (fighter.attacks > 2 && canAfford('induce-pain')) return { move: 'induce-pain' };
  if (fighter.attacks > 1 && canAfford('mental-assault')) return { move: 'mental-assault' };
  return undefined;
}

function upkeepOf({ form }: FighterState): number {
  return sumBy(BOOSTS, (boost) => (form.powers.includes(boost) ? POWERS[boost].fuel : 0));
}

function diceToFell(fighter: FighterState, foe: FighterState): number {
  const mayResist = foe.current > 0 && foe.form.powers.includes('limited-invulnerability');
  const needed = remainingHealth(foe) * OVERKILL * (mayResist ? DAMAGE_TYPES.physical.divisor : 1);
  return Math.ceil((needed - meanDamage(fighter)) / MEAN_OF_D6);
}

function bears(fighter: FighterState, foe: FighterState, blows: number): boolean {
  return remainingHealth(fighter) > blows * meanDamage(foe);
}
