import type { Referee } from '../../../duelling/referee.js';
import { attackDice, resolveAttack } from './attacks.js';
import {
  isDown,
  currentTarget,
  type Duellist,
  type GatheringBout,
  type Declaration,
} from './bout.js';
import { parseDefence, NO_DEFENCE } from './defences.js';
import { takeHead } from './injuries.js';
import { ATTACKS, type Attack } from './moves.js';
import { availableDefences } from './available-moves.js';
import { drawStoredPoints, useProficiency } from './powers.js';
import { hastenRevival, healWithPoints, startConcentrating } from './healing.js';

/** Carries out what the duellist declared, unless it is an attack that its target must first answer. */
export function takeTurn(
  referee: Referee,
  bout: GatheringBout,
  duellist: Duellist,
): 'done' | 'awaiting' {
  const { intent, openSince, form } = duellist;
  if (openSince !== null && openSince < bout.round) duellist.openSince = null;
  if (intent === null || intent.move === 'rest') return 'done';
  if (duellist.wounded && isDown(duellist)) {
    referee.step('G7', () => `${form.name} has been cut down, and cannot act.`);
    return 'done';
  }
  const attack = ATTACKS.get(intent.move);
  if (attack) return startAttack(referee, bout, duellist, attack);
  perform(referee, bout, duellist, intent);
  return 'done';
}

function startAttack(
  referee: Referee,
  bout: GatheringBout,
  attacker: Duellist,
  attack: Attack,
): 'done' | 'awaiting' {
  if (attackDice(attacker, attack) === 0) {
    referee.step('G12', () => `${attacker.form.name} has no dice left for the attack.`);
    return 'done';
  }
  const defender = currentTarget(bout, attacker);
  const helpless = availableDefences(defender).length === 1;
  if (!helpless && defender.intent?.move !== 'dodge') return 'awaiting';
  resolveAttack(
    referee,
    bout,
    attacker,
    attack,
    helpless ? NO_DEFENCE : parseDefence(bout, defender, 'dodge'),
  );
  return 'done';
}

function perform(
  referee: Referee,
  bout: GatheringBout,
  duellist: Duellist,
  intent: Declaration,
): void {
  switch (intent.move) {
    case 'behead':
      referee.ruling(
        'G12',
        () => `${currentTarget(bout, duellist).form.name} is down, so the stroke takes no roll.`,
      );
      return takeHead(referee, bout, duellist);
    case 'heal':
      return healWithPoints(referee, duellist, 'ordinary', intent.points);
    case 'heal-poison':
      return healWithPoints(referee, duellist, 'poison', intent.points);
    case 'heal-aggravated':
      return startConcentrating(referee, duellist, intent.points);
    case 'hasten-revival':
      return hastenRevival(referee, duellist, intent.points);
    case 'draw':
      return drawStoredPoints(referee, duellist, intent.points);
    case 'use-proficiency':
      return useProficiency(referee, duellist, intent);
    default:
    // A stance does its work when its holder is attacked, or when the round ends.
  }
}
