import { formatCount } from '../../../../text/format.js';
import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { swordLabel } from '../swords.js';
import { attackDice, NO_DEFENCE, parseDefence, resolveAttack, takeHead } from './attacks.js';
import { availableDefences } from './available-moves.js';
import {
  bladeInHand,
  currentDuellist,
  currentTarget,
  isDown,
  type Declaration,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { hastenRevival, healWithPoints, startConcentrating } from './healing.js';
import { ATTACKS } from './moves.js';
import { rollDice } from './rolls.js';

/** Performs the declared move. Returns 'awaiting' if an attack's target must choose a defence. */
export function takeTurn(referee: Referee, bout: GatheringBout): 'done' | 'awaiting' {
  const duellist = currentDuellist(bout);
  const { intent, openSince, form } = duellist;
  if (openSince !== null && openSince < bout.round) duellist.openSince = null;
  if (intent === null || intent.move === 'rest') return 'done';

  const attack = ATTACKS.get(intent.move);
  if (duellist.wounded && isDown(duellist)) {
    referee.step('G7', () => `${form.name} has been cut down, and cannot act.`);
  } else if (!attack) {
    perform(referee, bout, intent);
  } else if (attackDice(duellist, attack) === 0) {
    referee.step('G12', () => `${form.name} has no dice left for the attack.`);
  } else {
    const defender = currentTarget(bout);
    const helpless = availableDefences(defender).length === 1;
    if (!helpless && defender.intent?.move !== 'dodge') return 'awaiting';
    resolveAttack(referee, bout, attack, helpless ? NO_DEFENCE : parseDefence(bout, 'dodge'));
  }
  return 'done';
}

function perform(referee: Referee, bout: GatheringBout, intent: Declaration): void {
  const duellist = currentDuellist(bout);
  // For `draw`, the points are a limit and not a cost.
  if (intent.move !== 'draw') duellist.temporary -= intent.points;
  switch (intent.move) {
    case 'behead':
      referee.ruling(
        'G12',
        () => `${currentTarget(bout).form.name} is down, so the stroke takes no roll.`,
      );
      return takeHead(referee, bout);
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
    // The other moves take effect when the fighter is attacked, or when the round ends.
  }
}

/** G4: a wound taken earlier in the round interrupts the draw. */
function drawStoredPoints(referee: Referee, duellist: Duellist, most: number): void {
  const { name, limit } = duellist.form;
  const blade = bladeInHand(duellist);
  if (duellist.wounded) {
    return referee.step(
      'G4',
      () => `${name} is interrupted, and the points stay in ${swordLabel(blade)}.`,
    );
  }
  const roll = rollDice(referee, 'draw', duellist, blade.rating);
  referee.step(
    'G4',
    () =>
      `${name} rolls Sword ${blade.rating} to draw from ${swordLabel(blade)}, and gets ${describePool(roll)}.`,
  );
  if (roll.result < 0) {
    const lost = Math.min(roll.faces.filter((face) => face === 1).length, blade.stored);
    blade.stored -= lost;
    referee.step(
      'G4',
      () => `The ether takes ${formatCount(lost, 'point')}, leaving ${blade.stored}.`,
    );
  } else {
    const drawn = Math.min(roll.result, most, blade.stored, limit - duellist.temporary);
    blade.stored -= drawn;
    duellist.temporary += drawn;
    referee.step(
      'G4',
      () =>
        `${name} draws ${drawn}, leaves ${blade.stored} stored, and has ${formatCount(duellist.temporary, 'temporary point')}.`,
    );
  }
  if (blade.stored > 0 || blade.rating === 0) return;
  blade.rating -= 1;
  referee.step(
    'G4',
    () => `With nothing left in it, ${swordLabel(blade)} falls to a rating of ${blade.rating}.`,
  );
}

function useProficiency(referee: Referee, duellist: Duellist, intent: Declaration): void {
  const { proficiency, points, blade } = intent;
  referee.ruling('G15', () => {
    const through = blade === null ? '' : ` through ${swordLabel(bladeInHand(duellist))}`;
    return `${duellist.form.name} uses ${proficiency}${through} for ${formatCount(points, 'point')}. The Storyteller tells what it does.`;
  });
}
