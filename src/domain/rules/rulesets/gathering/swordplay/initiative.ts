import { formatList } from '../../../../text/format.js';
import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { isDown, itemAt, type Duellist } from './bout.js';
import { rollDice } from './rolls.js';

/** G12: returns indexes into `duellists`: the highest initiative first, downed fighters last. */
export function rollInitiative(referee: Referee, duellists: readonly Duellist[]): number[] {
  const active: number[] = [];
  const downed: number[] = [];
  duellists.forEach((duellist, index) => (isDown(duellist) ? downed : active).push(index));
  const order: number[] = [];
  appendByInitiative(referee, duellists, active, order);
  if (order.length > 1) {
    const { name } = itemAt(duellists, order[0]).form;
    referee.step('G12', () => `${name} has the initiative, and declares last.`);
  }
  for (const index of downed) order.push(index);
  return order;
}

/** Appends `indexes` to `order`, by initiative. Fighters who tie roll again among themselves. */
function appendByInitiative(
  referee: Referee,
  duellists: readonly Duellist[],
  indexes: readonly number[],
  order: number[],
): void {
  if (indexes.length === 1) order.push(itemAt(indexes, 0));
  if (indexes.length < 2) return;
  const results = indexes.map((index) => rollForDuellist(referee, itemAt(duellists, index)));
  let best = Infinity;
  while ((best = highestBelow(results, best)) > -Infinity) {
    const tied = indexes.filter((_, position) => results[position] === best);
    if (tied.length > 1) {
      const names = tied.map((index) => itemAt(duellists, index).form.name);
      referee.ruling('G12', () => `${formatList(names)} tie, and roll again.`);
    }
    appendByInitiative(referee, duellists, tied, order);
  }
}

function highestBelow(results: readonly number[], ceiling: number): number {
  let best = -Infinity;
  for (const result of results) if (result < ceiling && result > best) best = result;
  return best;
}

function rollForDuellist(referee: Referee, duellist: Duellist): number {
  const { name, initiative } = duellist.form;
  // Roll at least one die, or two fighters with no dice would tie for ever.
  const roll = rollDice(referee, 'initiative', duellist, Math.max(1, initiative));
  referee.step('G12', () => `${name} rolls for initiative and gets ${describePool(roll)}.`);
  return roll.result;
}
