import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { defend, rollAttack } from './attacks.js';
import { activeFighter, moveRefusal, findTarget, type PalladiumBout } from './bout.js';
import { behead } from './damage.js';
import { isArmed, findSpare, heldWeapon, type FighterState } from './fighter-state.js';
import { useGreaterHealing, findPatient } from './healing.js';
import { advanceTurn, passTurn } from './melee.js';
import type { Attack, Defence, MoveDetails } from './moves.js';
import { AGAINST_WEAPON, findArmedFoe } from './options.js';
import { useAssault, useBoost, isBoost, takesPoints } from './powers.js';

export function playMove(referee: Referee, bout: PalladiumBout, made: Move<MoveDetails>): void {
  const { move } = made;
  const points = made.details?.points;
  if (points !== undefined && !takesPoints(move)) {
    throw moveRefusal('points', `The move ${move} takes no points.`);
  }
  if (bout.blow) return defend(referee, bout, bout.blow, move as Defence);

  const fighter = activeFighter(bout);
  if (isBoost(move)) return useBoost(referee, fighter, move, points);
  const target = chooseTarget(bout, fighter, made);
  if (move === 'behead') return beheadHelpless(referee, bout, fighter, target);

  fighter.attacks -= 1;
  switch (move) {
    case 'recover-weapon':
    case 'draw-weapon':
      rearm(referee, fighter, move === 'draw-weapon');
      return passTurn(referee, bout);
    case 'greater-healing':
    case 'give-healing':
      useGreaterHealing(
        referee,
        fighter,
        (move === 'give-healing' && findPatient(bout, fighter)) || fighter,
      );
      return passTurn(referee, bout);
    case 'mental-assault':
    case 'induce-pain':
      if (!useAssault(referee, fighter, move, target)) return passTurn(referee, bout);
      return loseInitiative(referee, bout, target);
    default:
      return rollAttack(referee, bout, fighter, move as Attack, target);
  }
}

function chooseTarget(bout: PalladiumBout, fighter: FighterState, { move, target: id }: Move): FighterState {
  const target = findTarget(bout, fighter, id);
  if (isArmed(target) || !AGAINST_WEAPON.includes(move)) return target;
  const armed = id === undefined && findArmedFoe(bout, fighter);
  if (!armed) throw moveRefusal('target', `${target.form.name} holds no weapon.`);
  return armed;
}

function rearm(referee: Referee, fighter: FighterState, spare: boolean): void {
  if (spare) {
    fighter.weapon = findSpare(fighter);
    fighter.extraDice = fighter.extraWeaponSdc = 0;
  }
  fighter.disarmed = false;
  referee.ruling(
    'P11',
    () =>
      `${fighter.form.name} spends an attack to ${spare ? 'draw' : 'pick up'} the ${heldWeapon(fighter).name}.`,
  );
}

/** The loser drops to the end of the order, which starts again from the top. */
function loseInitiative(referee: Referee, bout: PalladiumBout, { seat }: FighterState): void {
  bout.order = [...bout.order.filter((other) => other !== seat), seat];
  bout.turn = 0;
  advanceTurn(referee, bout);
}

function beheadHelpless(
  referee: Referee,
  bout: PalladiumBout,
  victor: FighterState,
  victim: FighterState,
): void {
  referee.ruling(
    'P11',
    () =>
      `${victim.form.name} lies helpless. ${victor.form.name} ${isArmed(victor) ? '' : 'picks up a blade and '}takes the head, with no roll.`,
  );
  behead(bout, victor, victim);
}
