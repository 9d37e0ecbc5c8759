import { formatList } from '../../../../text/format.js';
import { describePool } from '../../../dice/storyteller-pool.js';
import type { Fight } from './book.js';
import { itemAt, type Duellist } from './bout.js';
import type { PoolDetails } from './moves.js';
import { rollDice } from './rolls.js';

/** Returns indexes into `duellists`: the highest initiative first, downed fighters last. */
export function rollInitiative<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
): number[] {
  const { book, referee, bout } = fight;
  const active: number[] = [];
  const downed: number[] = [];
  bout.duellists.forEach((duellist, at) => (book.isDown(duellist) ? downed : active).push(at));
  const order: number[] = [];
  appendByInitiative(fight, active, order);
  if (order.length > 1) {
    const { name } = itemAt(bout.duellists, order[0]).form;
    referee.step(book.rules.combat, () => `${name} has the initiative, and declares last.`);
  }
  for (const index of downed) order.push(index);
  return order;
}

/** Appends `indexes` to `order`, by initiative. Fighters who tie roll again among themselves. */
function appendByInitiative<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  indexes: readonly number[],
  order: number[],
): void {
  if (indexes.length === 1) order.push(itemAt(indexes, 0));
  if (indexes.length < 2) return;
  const { book, referee, bout } = fight;
  const results = indexes.map((index) => rollForDuellist(fight, itemAt(bout.duellists, index)));
  let best = Infinity;
  while ((best = highestBelow(results, best)) > -Infinity) {
    const tied = indexes.filter((_, position) => results[position] === best);
    if (tied.length > 1) {
      referee.ruling(book.rules.combat, () => {
        const names = tied.map((index) => itemAt(bout.duellists, index).form.name);
        return `${formatList(names)} tie, and roll again.`;
      });
    }
    appendByInitiative(fight, tied, order);
  }
}

function highestBelow(results: readonly number[], ceiling: number): number {
  let best = -Infinity;
  for (const result of results) if (result < ceiling && result > best) best = result;
  return best;
}

/** A botch ranks below a plain failure. */
function rollForDuellist<D extends Duellist, Details extends PoolDetails>(
  { book, referee }: Fight<D, Details>,
  duellist: D,
): number {
  // Roll at least one die, or two fighters with no dice would tie for ever.
  const dice = Math.max(1, book.dice(duellist, 'initiative'));
  const roll = rollDice(referee, 'initiative', duellist, dice);
  referee.step(
    book.rules.combat,
    () => `${duellist.form.name} rolls for initiative and gets ${describePool(roll)}.`,
  );
  return roll.result;
}
