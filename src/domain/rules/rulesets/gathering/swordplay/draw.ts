import { formatCount } from '../../../../text/format.js';
import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { rollDice } from '../../world-of-darkness/swordplay/rolls.js';
import { describeBotchedDraw, describeDraw, describeEmptied, swordLabel } from '../swords.js';
import { bladeInHand, type Duellist, type Intent } from './bout.js';

/** G4: a wound taken earlier in the round interrupts the draw. */
export function drawStoredPoints(
  referee: Referee,
  duellist: Duellist,
  { points: most }: Intent,
): void {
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
    referee.step('G4', () => describeBotchedDraw(lost, blade));
  } else {
    const drawn = Math.min(roll.result, most, blade.stored, limit - duellist.temporary);
    blade.stored -= drawn;
    duellist.temporary += drawn;
    referee.step('G4', () =>
      describeDraw(name, drawn, blade, formatCount(duellist.temporary, 'temporary point')),
    );
  }
  if (blade.stored > 0 || blade.rating === 0) return;
  blade.rating -= 1;
  referee.step('G4', () => describeEmptied(blade));
}
