import { landKillingBlow } from '../../../duelling/endings.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { defend, rollAttack } from './attacks.js';
import {
  activeFighter,
  findFoe,
  moveRefusal,
  type Engagement,
  type PalladiumBout,
} from './bout.js';
import { findSpare, heldWeapon, isArmed, isUp, type FighterState } from './fighter-state.js';
import { findPatient, regrowLimb, useGreaterHealing } from './greater-healing.js';
import { advanceTurn, loseInitiative, passTurn } from './melee.js';
import { PULLABLE, type Attack, type Defence, type MoveDetails } from './moves.js';
import { AGAINST_WEAPON, findArmedFoe } from './offers.js';
import { isBoost, takesPoints, useBoost } from './powers.js';
import { useAssault } from './psionics.js';

export function playMove(referee: Referee, bout: PalladiumBout, made: Move<MoveDetails>): void {
  const { move } = made;
  const points = made.details?.points;
  if (points !== undefined && !takesPoints(move)) {
    throw moveRefusal('points', `The move ${move} takes no points.`);
  }
  const pulled = made.details?.pull ?? false;
  if (pulled && !PULLABLE.includes(move)) {
    throw moveRefusal('pull', 'Only a blow to the body can be pulled.');
  }
  const limb = made.details?.limb;
  if (limb && move !== 'regrow-limb') throw moveRefusal('limb', `The move ${move} takes no limb.`);
  if (bout.blow) return defend(referee, bout, bout.blow, move as Defence, pulled);

  const fighter = activeFighter(bout);
  if (isBoost(move)) {
    useBoost(referee, fighter, move, points);
    // A power that backfires may have taken the fighter's last attack.
    return advanceTurn(referee, bout);
  }
  const defender = chooseTarget(bout, fighter, made);
  const engagement = { referee, bout, attacker: fighter, defender, pulled };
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
    case 'regrow-limb':
      regrowLimb(referee, fighter, limb);
      return passTurn(referee, bout);
    case 'give-healing':
      useGreaterHealing(referee, fighter, findPatient(bout, fighter));
      return passTurn(referee, bout);
    case 'mental-assault':
    case 'induce-pain': {
      const sufferer = useAssault(engagement, move);
      return sufferer ? loseInitiative(referee, bout, sufferer) : passTurn(referee, bout);
    }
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

function beheadHelpless({ referee, bout, attacker, defender }: Engagement): void {
  const narrate = (): void =>
    referee.ruling('P11', () => {
      const act = isArmed(attacker) ? 'takes the head' : 'picks up a blade and takes the head';
      return `${defender.form.name} lies helpless, and ${attacker.form.name} ${act}.`;
    });
  landKillingBlow(referee, bout, { attacker: attacker.form, victim: defender.form, narrate });
}
