import { keysOf } from '../../../../objects.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { GREATER_HEALING_COST } from '../tables/powers.js';
import { defend, rollAttack } from './attacks.js';
import {
  activeFighter,
  fighterAt,
  findFoe,
  moveRefusal,
  type Blow,
  type Engagement,
  type PalladiumBout,
} from './bout.js';
import { findSpare, heldWeapon, isArmed, isUp, type FighterState } from './fighter-state.js';
import { findPatient, needsGreaterHealing, useGreaterHealing } from './health.js';
import { advanceTurn, passTurn } from './melee.js';
import { MIN_TO_HIT, type Attack, type Defence, type MoveDetails } from './moves.js';
import { canUse, isBoost, takesPoints, TIMED_POWERS, useAssault, useBoost } from './powers.js';

/** The attacks for which both fighters must be armed. */
const AGAINST_WEAPON: readonly string[] = ['entangle', 'disarm', 'attack-weapon'];

// Each list starts with a move that advances the fight, for clients that take the first option.
const ATTACKS = keysOf(MIN_TO_HIT);
const AGAINST_UNARMED = ATTACKS.filter((attack) => !AGAINST_WEAPON.includes(attack));
const BARE_HANDED: readonly Attack[] = ['strike', 'charge', 'feint', 'trip'];
const BEHEAD = ['behead'];
const DODGES: readonly Defence[] = ['dodge', 'leap-back', 'no-defence'];
const PARRIES: readonly Defence[] = ['parry', ...DODGES];
const DEFENCES: readonly Defence[] = ['parry', 'riposte', ...DODGES];

export function playMove(referee: Referee, bout: PalladiumBout, made: Move<MoveDetails>): void {
  const { move } = made;
  const points = made.details?.points;
  if (points !== undefined && !takesPoints(move)) {
    throw moveRefusal('points', `The move ${move} takes no points.`);
  }
  if (bout.blow) return defend(referee, bout, bout.blow, move as Defence);

  const fighter = activeFighter(bout);
  if (isBoost(move)) return useBoost(referee, fighter, move, points);
  const defender = chooseTarget(bout, fighter, made);
  const engagement = { referee, bout, attacker: fighter, defender };
  if (move === 'behead') return beheadHelpless(engagement);

  fighter.attacks -= 1;
  switch (move) {
    case 'recover-weapon':
    case 'draw-weapon':
      rearm(referee, fighter, move === 'draw-weapon');
      return passTurn(referee, bout);
    case 'greater-healing':
      useGreaterHealing(referee, fighter);
      return passTurn(referee, bout);
    case 'give-healing':
      useGreaterHealing(referee, fighter, findPatient(bout, fighter));
      return passTurn(referee, bout);
    case 'mental-assault':
    case 'induce-pain':
      if (!useAssault(engagement, move)) return passTurn(referee, bout);
      return loseInitiative(referee, bout, defender);
    default:
      return rollAttack(engagement, move as Attack);
  }
}

/** The named foe, or the first who fits. A foe who is down is a target only if no other is up. */
function chooseTarget(bout: PalladiumBout, fighter: FighterState, made: Move): FighterState {
  const { move, target: id } = made;
  const foe = findFoe(bout, fighter);
  const target = id === undefined && foe ? foe : requireFoe(bout, fighter, id);
  if (foe && !isUp(target)) {
    throw moveRefusal('target', `${target.form.name} is down, and ${foe.form.name} is in the way.`);
  }
  if (isArmed(target) || !AGAINST_WEAPON.includes(move)) return target;
  const armed = id === undefined && findArmedFoe(bout, fighter);
  if (!armed) throw moveRefusal('target', `${target.form.name} holds no weapon.`);
  return armed;
}

function requireFoe(bout: PalladiumBout, { form }: FighterState, id?: string): FighterState {
  const foes = bout.fighters.filter((other) => other.form.side !== form.side);
  const foe = foes.find((other) => id === undefined || other.form.id === id);
  if (!foe) throw moveRefusal('target', 'The target must be a fighter of the other side.');
  return foe;
}

function rearm(referee: Referee, fighter: FighterState, spare: boolean): void {
  if (spare) {
    fighter.weapon = findSpare(fighter);
    fighter.extraDice = fighter.extraWeaponSdc = 0;
  }
  fighter.disarmed = false;
  referee.ruling('P11', () => {
    const verb = spare ? 'draw' : 'pick up';
    return `${fighter.form.name} spends an attack to ${verb} the ${heldWeapon(fighter).name}.`;
  });
}

/** Moves the fighter to the end of the order, and restarts the order from the top. */
function loseInitiative(referee: Referee, bout: PalladiumBout, { seat }: FighterState): void {
  bout.order = [...bout.order.filter((other) => other !== seat), seat];
  bout.turn = 0;
  advanceTurn(referee, bout);
}

function beheadHelpless({ referee, bout, attacker, defender }: Engagement): void {
  referee.ruling('P11', () => {
    const act = isArmed(attacker) ? 'takes the head' : 'picks up a blade and takes the head';
    return `${defender.form.name} lies helpless. ${attacker.form.name} ${act}, with no roll.`;
  });
  bout.ending = { outcome: 'beheaded', victim: defender.form.id, victor: attacker.form.id };
}

export function offeredMoves(bout: PalladiumBout): readonly string[] {
  if (bout.blow) return offeredDefences(bout, bout.blow);
  const fighter = activeFighter(bout);
  if (!findFoe(bout, fighter)) return BEHEAD;
  const attacks = offeredAttacks(bout, fighter);
  const mayHavePowers = fighter.form.powers.length > 0 || bout.fighters.length > 2;
  return mayHavePowers ? [...attacks, ...offeredPowers(bout, fighter)] : attacks;
}

function findArmedFoe(bout: PalladiumBout, { form }: FighterState): FighterState | undefined {
  return bout.fighters.find((foe) => foe.form.side !== form.side && isUp(foe) && isArmed(foe));
}

function offeredDefences(bout: PalladiumBout, blow: Blow): readonly Defence[] {
  const defender = fighterAt(bout, blow.defender);
  const outmatched = !isArmed(defender) && isArmed(fighterAt(bout, blow.attacker));
  if (blow.attack === 'trip' || outmatched) return DODGES;
  return isArmed(defender) && defender.attacks > defender.owed ? DEFENCES : PARRIES;
}

function offeredAttacks(bout: PalladiumBout, fighter: FighterState): readonly string[] {
  if (isArmed(fighter)) return findArmedFoe(bout, fighter) ? ATTACKS : AGAINST_UNARMED;
  return [
    ...(fighter.disarmed ? ['recover-weapon'] : []),
    ...(findSpare(fighter) >= 0 ? ['draw-weapon'] : []),
    ...BARE_HANDED,
  ];
}

function offeredPowers(bout: PalladiumBout, fighter: FighterState): string[] {
  const powers: string[] = TIMED_POWERS.filter((move) => canUse(fighter, move));
  if (fighter.permanent < GREATER_HEALING_COST) return powers;
  if (needsGreaterHealing(fighter)) powers.push('greater-healing');
  if (findPatient(bout, fighter)) powers.push('give-healing');
  return powers;
}
