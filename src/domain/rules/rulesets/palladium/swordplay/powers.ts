import { keysOf } from '../../../../objects.js';
import { formatCount } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import { POWERS, PSIONIC_SAVES, type PowerSlug } from '../tables/powers.js';
import { moveRefusal, type Engagement } from './bout.js';
import { rollD20 } from './d20.js';
import {
  isActive,
  isArmed,
  MELEES_PER_MINUTE,
  STAG_ATTACKS,
  type FighterState,
  type TimedPower,
} from './fighter-state.js';
import { canRegenerate } from './health.js';

const ENDURANCE_SDC = 20;
const HARDENING_SDC = 10;
const MAX_HALVINGS = 20;
const D4 = { count: 1, sides: 4 };

type Assault = 'mental-assault' | 'induce-pain';
export type Boost = Exclude<TimedPower, Assault>;

interface BoostRule {
  begin?(user: FighterState, points: number): void;
  describe(user: FighterState): string;
}

/** The powers that take no attack. */
const BOOSTS: Readonly<Record<Boost, BoostRule>> = {
  'speed-of-the-stag': {
    begin: (user) => (user.attacks += STAG_ATTACKS),
    describe: () => `has ${STAG_ATTACKS} more attacks a melee for a minute`,
  },
  'extraordinary-prowess': {
    begin: (user) => (user.attacks += 1),
    describe: ({ form }) =>
      `has another attack and +${form.prowessGain} to strike, parry and dodge this melee`,
  },
  'extraordinary-strength': {
    describe: ({ form }) => `does ${form.strengthGain} more damage this melee`,
  },
  'limited-invulnerability': {
    describe: () => 'takes a quarter of the damage this melee',
  },
  'extraordinary-endurance': {
    begin: (user) => (user.extraSdc = ENDURANCE_SDC),
    describe: () => `has ${ENDURANCE_SDC} more S.D.C. this melee`,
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
  BOOSTS[move].begin?.(user, points);
  referee.ruling('P10', () => `${name} ${BOOSTS[move].describe(user)}.`);
}

/** Returns true if the defender fails the save. */
export function useAssault({ referee, attacker, defender }: Engagement, move: Assault): boolean {
  payForPower(referee, attacker, move, 1);
  const { name } = defender.form;
  const needed = PSIONIC_SAVES.immortalOrPsychic;
  const save = rollD20(referee, 'save', defender);
  const outcome = save >= needed ? 'resists' : 'succumbs';
  referee.step('P10', () => `${name} needs ${needed} on a d20, rolls ${save} and ${outcome}.`);
  if (outcome === 'resists') return false;

  if (move === 'induce-pain') {
    defender.pained = 1;
    defender.owed += 1;
    referee.step(
      'P10',
      () =>
        `${name} loses initiative and an attack, and has -6 to strike, parry and dodge this melee.`,
    );
  } else {
    const melees = referee.roll('duration', attacker.form.slug, D4).result;
    defender.assaulted = Math.max(defender.assaulted, melees);
    referee.step('P10', () => {
      const duration = formatCount(melees, 'melee');
      return `${name} loses initiative, and has -3 to strike, parry and dodge for ${duration}.`;
    });
  }
  return true;
}

/** Counts down the fighter's powers and penalties at the end of a melee. */
export function expireEffects(fighter: FighterState): void {
  if (fighter.assaulted > 0) fighter.assaulted -= 1;
  if (fighter.pained > 0) fighter.pained -= 1;
  const { timers } = fighter;
  if (!timers) return;
  fighter.extraDice = fighter.extraSdc = fighter.extraWeaponSdc = 0;
  for (const move of TIMED_POWERS) if (timers[move]) timers[move] -= 1;
}

function payForPower(referee: Referee, user: FighterState, move: TimedPower, units: number): void {
  const { name, fuel, unit, everyMinutes } = POWERS[toPowerSlug(move)];
  const minutes = everyMinutes ?? (unit === 'minute' ? 1 : 0);
  user.current -= fuel * units;
  (user.timers ??= {})[move] = Math.max(1, minutes * MELEES_PER_MINUTE);
  referee.step('P10', () => {
    const spent = `${fuel * units} current Quickening on ${name}`;
    return `${user.form.name} spends ${spent}, and keeps ${user.current}.`;
  });
}
