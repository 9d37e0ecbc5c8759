import { keysOf } from '../../../../objects.js';
import type { Throw } from '../../../dice/dice.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatCount } from '../../../../text/format.js';
import { POWERS, PSIONIC_SAVES, type PowerSlug } from '../tables/powers.js';
import { refusal } from './bout.js';
import { d20 } from './d20.js';
import { isArmed, isRunning, MELEES_A_MINUTE, type Duellist, type Timed } from './fighter-state.js';
import { canMend } from './healing.js';

export const STAG_ATTACKS = 2;
const ENDURANCE_SDC = 20;
const HARDENING_SDC = 10;
const MOST_HALVINGS = 20;
const D4: Throw = { count: 1, sides: 4 };

export type Assault = 'mental-assault' | 'induce-pain';
export type Boost = Exclude<Timed, Assault>;

interface Boosting {
  begin(user: Duellist, points: number): void;
  tell(user: Duellist): string;
}

/** The powers that take no attack. */
const BOOSTS: Readonly<Record<Boost, Boosting>> = {
  'speed-of-the-stag': {
    begin: (user) => (user.attacks += STAG_ATTACKS),
    tell: () => `has ${STAG_ATTACKS} more attacks a melee for a minute`,
  },
  'extraordinary-prowess': {
    begin: (user) => (user.attacks += 1),
    tell: ({ form }) =>
      `has another attack and +${form.prowessGain} to strike, parry and dodge this melee`,
  },
  'extraordinary-strength': {
    begin: () => undefined,
    tell: ({ form }) => `does ${form.strengthGain} more damage this melee`,
  },
  'limited-invulnerability': {
    begin: () => undefined,
    tell: () => 'takes a quarter of the damage this melee',
  },
  'extraordinary-endurance': {
    begin: (user) => (user.extraSdc = ENDURANCE_SDC),
    tell: () => `has ${ENDURANCE_SDC} more S.D.C. this melee`,
  },
  'empower-weapon': {
    begin: (user, points) => (user.extraDice = points),
    tell: ({ extraDice }) => `adds ${extraDice}d6 to the weapon's damage this melee`,
  },
  'harden-weapon': {
    begin: (user, points) => (user.extraWeaponSdc = points * HARDENING_SDC),
    tell: ({ extraWeaponSdc }) => `adds ${extraWeaponSdc} to the weapon's S.D.C. this melee`,
  },
  'heal-self': {
    begin: (user, points) => (user.halvings += points),
    tell: ({ halvings }) => `heals ${2 ** halvings} times as fast`,
  },
};

export const TIMED: readonly Timed[] = [...keysOf(BOOSTS), 'induce-pain', 'mental-assault'];

function powerOf(move: Timed): PowerSlug {
  return move === 'harden-weapon' ? 'empower-weapon' : move;
}

export function isBoost(move: string): move is Boost {
  return Object.hasOwn(BOOSTS, move);
}

export function takesPoints(move: string): boolean {
  return isBoost(move) && POWERS[powerOf(move)].unit === 'point';
}

export function canUse(user: Duellist, move: Timed): boolean {
  const power = powerOf(move);
  if (!user.form.powers.includes(power) || isRunning(user, move)) return false;
  if (user.current < POWERS[power].fuel) return false;
  if (power === 'heal-self') return canMend(user) && user.halvings < MOST_HALVINGS;
  return power !== 'empower-weapon' || isArmed(user);
}

export function boost(referee: Referee, user: Duellist, move: Boost, points = 1): void {
  const { name } = user.form;
  if (points > user.current) {
    throw refusal('points', `${name} has only ${user.current} current Quickening.`);
  }
  if (move === 'heal-self' && user.halvings + points > MOST_HALVINGS) {
    throw refusal('points', `Heal Self holds at most ${MOST_HALVINGS} points at a time.`);
  }
  fuel(referee, user, move, points);
  BOOSTS[move].begin(user, points);
  referee.ruling('P10', () => `${name} ${BOOSTS[move].tell(user)}.`);
}

/** Says whether the target succumbs. */
export function assail(referee: Referee, user: Duellist, move: Assault, target: Duellist): boolean {
  fuel(referee, user, move, 1);
  const { name } = target.form;
  const needed = PSIONIC_SAVES.immortalOrPsychic;
  const save = d20(referee, 'save', target);
  const resists = save >= needed;
  referee.step(
    'P10',
    () =>
      `${name} needs ${needed} on a d20, rolls ${save} and ${resists ? 'resists' : 'succumbs'}.`,
  );
  if (resists) return false;

  if (move === 'induce-pain') {
    target.pained = 1;
    target.owed += 1;
    referee.step(
      'P10',
      () =>
        `${name} loses initiative and an attack, and has -6 to strike, parry and dodge this melee.`,
    );
  } else {
    const melees = referee.roll('duration', user.form.slug, D4).result;
    target.assaulted = Math.max(target.assaulted, melees);
    referee.step(
      'P10',
      () =>
        `${name} loses initiative, and has -3 to strike, parry and dodge for ${formatCount(melees, 'melee')}.`,
    );
  }
  return true;
}

/** The end of a melee. */
export function wearOff(fighter: Duellist): void {
  if (fighter.assaulted > 0) fighter.assaulted -= 1;
  if (fighter.pained > 0) fighter.pained -= 1;
  const { timers } = fighter;
  if (!timers) return;
  fighter.extraDice = fighter.extraSdc = fighter.extraWeaponSdc = 0;
  for (const move of TIMED) if (timers[move]) timers[move] -= 1;
}

function fuel(referee: Referee, user: Duellist, move: Timed, units: number): void {
  const { name, fuel: each, unit, everyMinutes } = POWERS[powerOf(move)];
  const minutes = everyMinutes ?? (unit === 'minute' ? 1 : 0);
  user.current -= each * units;
  (user.timers ??= {})[move] = Math.max(1, minutes * MELEES_A_MINUTE);
  referee.step(
    'P10',
    () =>
      `${user.form.name} spends ${each * units} current Quickening on ${name}, and keeps ${user.current}.`,
  );
}
