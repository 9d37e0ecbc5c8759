import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { defend, swing } from './attacks.js';
import { moverIn, refusal, targetOf, type PalladiumBout } from './bout.js';
import { behead } from './damage.js';
import { isArmed, spareOf, weaponOf, type Duellist } from './fighter-state.js';
import { healGreatly, patientOf } from './healing.js';
import { findTurn, passTurn } from './melee.js';
import type { Attack, Defence, Details } from './moves.js';
import { AGAINST_WEAPON, armedFoeOf } from './options.js';
import { assail, boost, isBoost, takesPoints } from './powers.js';

export function play(referee: Referee, bout: PalladiumBout, made: Move<Details>): void {
  const { move } = made;
  const points = made.details?.points;
  if (points !== undefined && !takesPoints(move)) {
    throw refusal('points', `The move ${move} takes no points.`);
  }
  if (bout.blow) return defend(referee, bout, bout.blow, move as Defence);

  const fighter = moverIn(bout);
  if (isBoost(move)) return boost(referee, fighter, move, points);
  const target = aimedAt(bout, fighter, made);
  if (move === 'behead') return finishOff(referee, bout, fighter, target);

  fighter.attacks -= 1;
  switch (move) {
    case 'recover-weapon':
    case 'draw-weapon':
      rearm(referee, fighter, move === 'draw-weapon');
      return passTurn(referee, bout);
    case 'greater-healing':
    case 'give-healing':
      healGreatly(
        referee,
        fighter,
        (move === 'give-healing' && patientOf(bout, fighter)) || fighter,
      );
      return passTurn(referee, bout);
    case 'mental-assault':
    case 'induce-pain':
      if (!assail(referee, fighter, move, target)) return passTurn(referee, bout);
      return loseInitiative(referee, bout, target);
    default:
      return swing(referee, bout, fighter, move as Attack, target);
  }
}

function aimedAt(bout: PalladiumBout, fighter: Duellist, { move, target: id }: Move): Duellist {
  const target = targetOf(bout, fighter, id);
  if (isArmed(target) || !AGAINST_WEAPON.includes(move)) return target;
  const armed = id === undefined && armedFoeOf(bout, fighter);
  if (!armed) throw refusal('target', `${target.form.name} holds no weapon.`);
  return armed;
}

function rearm(referee: Referee, fighter: Duellist, spare: boolean): void {
  if (spare) {
    fighter.weapon = spareOf(fighter);
    fighter.extraDice = fighter.extraWeaponSdc = 0;
  }
  fighter.disarmed = false;
  referee.ruling(
    'P11',
    () =>
      `${fighter.form.name} spends an attack to ${spare ? 'draw' : 'pick up'} the ${weaponOf(fighter).name}.`,
  );
}

/** The loser drops to the end of the order, which starts again from the top. */
function loseInitiative(referee: Referee, bout: PalladiumBout, { seat }: Duellist): void {
  bout.order = [...bout.order.filter((other) => other !== seat), seat];
  bout.turn = 0;
  findTurn(referee, bout);
}

function finishOff(
  referee: Referee,
  bout: PalladiumBout,
  victor: Duellist,
  victim: Duellist,
): void {
  referee.ruling(
    'P11',
    () =>
      `${victim.form.name} lies helpless. ${victor.form.name} ${isArmed(victor) ? '' : 'picks up a blade and '}takes the head, with no roll.`,
  );
  behead(bout, victor, victim);
}
