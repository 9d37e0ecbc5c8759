import { GREATER_HEALING_COST } from '../tables/powers.js';
import { attacksPerMelee } from './bonuses.js';
import { activeFighter, fighterAt, findFoe, type Blow, type PalladiumBout } from './bout.js';
import { findSpare, hasHand, isArmed, isLame, isUp, type FighterState } from './fighter-state.js';
import { canRegrow, findPatient, needsGreaterHealing } from './greater-healing.js';
import { ART_ATTACKS, SWORD_ATTACKS, type ArtAttack, type Attack, type Defence } from './moves.js';
import { canUse, TIMED_POWERS } from './powers.js';

/** The attacks for which both fighters must be armed. */
export const AGAINST_WEAPON: readonly string[] = ['entangle', 'disarm', 'attack-weapon'];
const ON_TWO_LEGS: readonly string[] = ['charge', 'trip', 'leap-back', ...ART_ATTACKS];

// Each list starts with a move that advances the fight, for clients that take the first option.
const AGAINST_UNARMED = SWORD_ATTACKS.filter((attack) => !AGAINST_WEAPON.includes(attack));
const BARE_HANDED: readonly Attack[] = ['strike', 'charge', 'feint', 'trip'];
const BEHEAD = ['behead'];
const DODGES: readonly Defence[] = ['dodge', 'leap-back', 'no-defence'];
const PARRIES: readonly Defence[] = ['parry', ...DODGES];
const DEFENCES: readonly Defence[] = ['parry', 'riposte', ...DODGES];

export function offeredMoves(bout: PalladiumBout): readonly string[] {
  const fighter = activeFighter(bout);
  const moves = bout.blow ? offeredDefences(bout, bout.blow) : offeredOnTurn(bout, fighter);
  return isLame(fighter) ? moves.filter((move) => !ON_TWO_LEGS.includes(move)) : moves;
}

export function findArmedFoe(
  bout: PalladiumBout,
  { form }: FighterState,
): FighterState | undefined {
  return bout.fighters.find((foe) => foe.form.side !== form.side && isUp(foe) && isArmed(foe));
}

function offeredDefences(bout: PalladiumBout, blow: Blow): readonly Defence[] {
  if (blow.attack === 'trip') return DODGES;
  const defender = fighterAt(bout, blow.defender);
  const isBlunt = !isArmed(fighterAt(bout, blow.attacker)) || blow.attack === 'body-throw';
  const canParry = isArmed(defender) || (isBlunt && hasHand(defender));
  const canRiposte = isArmed(defender) && defender.attacks > defender.owed;
  const usual = canRiposte ? DEFENCES : canParry ? PARRIES : DODGES;
  return isBlunt ? [...usual, 'roll-with-impact'] : usual;
}

function offeredOnTurn(bout: PalladiumBout, fighter: FighterState): readonly string[] {
  if (!findFoe(bout, fighter)) return BEHEAD;
  const { powers, artAttacks } = fighter.form;
  const attacks = offeredAttacks(bout, fighter);
  if (powers.length === 0 && !artAttacks && bout.fighters.length === 2) return attacks;
  const arts = ART_ATTACKS.filter((attack) => canMake(fighter, attack));
  return [...attacks, ...arts, ...offeredPowers(bout, fighter)];
}

function offeredAttacks(bout: PalladiumBout, fighter: FighterState): readonly string[] {
  if (isArmed(fighter)) return findArmedFoe(bout, fighter) ? SWORD_ATTACKS : AGAINST_UNARMED;
  return [
    ...(fighter.disarmed ? ['recover-weapon'] : []),
    ...(findSpare(fighter) >= 0 ? ['draw-weapon'] : []),
    ...BARE_HANDED,
  ];
}

function canMake(fighter: FighterState, attack: ArtAttack): boolean {
  if (fighter.form.artAttacks?.[attack] === undefined) return false;
  if (attack === 'body-throw') return hasHand(fighter);
  const isFirstAttack = fighter.attacks >= attacksPerMelee(fighter);
  return isFirstAttack && (attack === 'leap-attack' || !isArmed(fighter));
}

function offeredPowers(bout: PalladiumBout, fighter: FighterState): string[] {
  const powers: string[] = TIMED_POWERS.filter((move) => canUse(fighter, move));
  if (fighter.permanent < GREATER_HEALING_COST) return powers;
  if (needsGreaterHealing(fighter)) powers.push('greater-healing');
  if (canRegrow(fighter)) powers.push('regrow-limb');
  if (findPatient(bout, fighter)) powers.push('give-healing');
  return powers;
}
