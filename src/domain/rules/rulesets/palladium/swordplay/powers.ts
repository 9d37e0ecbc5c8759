import { keysOf } from '../../../../objects.js';
import type { Referee } from '../../../duelling/referee.js';
import { ENDURANCE_SDC, HARDENING_SDC, MELEE_SECONDS } from '../tables/ongoing.js';
import { POWERS, type PowerSlug, type PsionicPower } from '../tables/powers.js';
import { backfires, STAG_ATTACKS } from './bonuses.js';
import { moveRefusal } from './bout.js';
import { damageWeapon } from './damage.js';
import { isActive, isArmed, type FighterState, type TimedPower } from './fighter-state.js';
import { canRegenerate } from './health.js';

const MAX_HALVINGS = 20;

export type Boost = Exclude<TimedPower, PsionicPower>;

interface BoostRule {
  /** The attacks that it adds to the present melee. */
  readonly attacks?: number;
  begin?(user: FighterState, points: number): void;
  describe(user: FighterState): string;
  /** P6: what it does instead after a Backfire, if it raises an attribute. */
  describeReversed?(user: FighterState): string;
}

/** The powers that take no attack. */
const BOOSTS: Readonly<Record<Boost, BoostRule>> = {
  'speed-of-the-stag': {
    attacks: STAG_ATTACKS,
    describe: () => `has ${STAG_ATTACKS} more attacks a melee for a minute`,
    describeReversed: () => `has ${STAG_ATTACKS} fewer attacks a melee for a minute`,
  },
  'extraordinary-prowess': {
    attacks: 1,
    describe: (user) => `has another attack${describeProwess(user, '+')} this melee`,
    describeReversed: (user) => `has an attack fewer${describeProwess(user, '-')} this melee`,
  },
  'extraordinary-strength': {
    describe: ({ form }) => `does ${form.strengthGain} more damage this melee`,
    describeReversed: ({ form }) => `does ${form.strengthGain} less damage this melee`,
  },
  'limited-invulnerability': {
    describe: () => 'takes a quarter of the damage this melee',
  },
  'extraordinary-endurance': {
    begin: (user) => (user.extraSdc = ENDURANCE_SDC),
    describe: () => `has ${ENDURANCE_SDC} more S.D.C. this melee`,
    describeReversed: () => `has ${ENDURANCE_SDC} less S.D.C. this melee`,
  },
  'empower-weapon': {
    begin: (user, points) => (user.extraDice = points),
    describe: ({ extraDice }) => `adds ${extraDice}d6 to the weapon's damage this melee`,
  },
  'harden-weapon': {
    begin: (user, points) => (user.extraWeaponSdc = points * HARDENING_SDC),
    describe: ({ extraWeaponSdc }) => `adds ${extraWeaponSdc} to the weapon's S.D.C. this melee`,
  },
  'heal-self': {
    begin: (user, points) => (user.halvings += points),
    describe: ({ halvings }) => `heals ${2 ** halvings} times as fast`,
  },
};

function describeProwess({ form }: FighterState, sign: '+' | '-'): string {
  return form.prowessGain > 0 ? ` and ${sign}${form.prowessGain} to strike, parry and dodge` : '';
}

export const TIMED_POWERS = [...keysOf(BOOSTS), 'induce-pain', 'mental-assault'] as const;

function toPowerSlug(move: TimedPower): PowerSlug {
  return move === 'harden-weapon' ? 'empower-weapon' : move;
}

export function isBoost(move: string): move is Boost {
  return Object.hasOwn(BOOSTS, move);
}

export function takesPoints(move: string): boolean {
  return isBoost(move) && POWERS[toPowerSlug(move)].unit === 'point';
}

export function canUse(user: FighterState, move: TimedPower): boolean {
  const power = toPowerSlug(move);
  if (!user.form.powers.includes(power) || isActive(user, move)) return false;
  if (user.current < POWERS[power].fuel) return false;
  if (power === 'heal-self') return canRegenerate(user) && user.halvings < MAX_HALVINGS;
  return power !== 'empower-weapon' || isArmed(user);
}

export function useBoost(referee: Referee, user: FighterState, move: Boost, points = 1): void {
  const { name } = user.form;
  if (points > user.current) {
    throw moveRefusal('points', `${name} has only ${user.current} current Quickening.`);
  }
  if (move === 'heal-self' && user.halvings + points > MAX_HALVINGS) {
    throw moveRefusal('points', `Heal Self holds at most ${MAX_HALVINGS} points at a time.`);
  }
  payForPower(referee, user, move, points);
  if (move === 'empower-weapon' && backfires(user)) return damageOwnWeapon(referee, user, points);
  const rule = BOOSTS[move];
  const { attacks = 0 } = rule;
  user.attacks = Math.max(0, user.attacks + (backfires(user) ? -attacks : attacks));
  rule.begin?.(user, points);
  referee.ruling('P10', () => {
    const reversed = backfires(user) && rule.describeReversed?.(user);
    return reversed
      ? `The power turns on ${name}, who ${reversed}.`
      : `${name} ${rule.describe(user)}.`;
  });
}

function damageOwnWeapon(referee: Referee, user: FighterState, count: number): void {
  referee.ruling('P10', () => `The power turns on ${user.form.name}.`);
  damageWeapon(referee, user, referee.roll('empower', user.form.slug, { count, sides: 6 }).result);
}

/** Counts down the fighter's powers and penalties at the end of a melee. */
export function expireEffects(fighter: FighterState): void {
  if (fighter.assaulted > 0) fighter.assaulted -= 1;
  if (fighter.pained > 0) fighter.pained -= 1;
  if (fighter.shaken) fighter.shaken -= 1;
  const { timers } = fighter;
  if (!timers) return;
  for (const move of TIMED_POWERS) if (timers[move]) timers[move] -= 1;
  if (!timers['empower-weapon']) fighter.extraDice = 0;
  if (!timers['harden-weapon']) fighter.extraWeaponSdc = 0;
  if (!timers['extraordinary-endurance']) fighter.extraSdc = 0;
}

export function payForPower(
  referee: Referee,
  user: FighterState,
  move: TimedPower,
  units: number,
): void {
  const { name, fuel, unit, everyMinutes } = POWERS[toPowerSlug(move)];
  const minutes = everyMinutes ?? (unit === 'minute' ? 1 : 0);
  user.current -= fuel * units;
  (user.timers ??= {})[move] = Math.max(1, (minutes * 60) / MELEE_SECONDS);
  referee.step('P10', () => {
    const spent = `${fuel * units} current Quickening on ${name}`;
    return `${user.form.name} spends ${spent}, and keeps ${user.current || 'none'}.`;
  });
}
