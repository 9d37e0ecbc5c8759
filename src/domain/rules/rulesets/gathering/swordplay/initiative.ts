import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatList } from '../../../../text/format.js';
import { itemAt, isDown, type Duellist } from './bout.js';
import { rollDice } from './rolls.js';

/** G12: places among the duellists, the highest initiative first and the fallen last. */
export function rollInitiative(referee: Referee, duellists: readonly Duellist[]): number[] {
  const standing: number[] = [];
  const fallen: number[] = [];
  duellists.forEach((duellist, place) => (isDown(duellist) ? fallen : standing).push(place));
  const order: number[] = [];
  appendByInitiative(referee, duellists, standing, order);
  if (order.length > 1) {
    referee.step(
      'G12',
      () => `${itemAt(duellists, order[0]).form.name} has the initiative, and declares last.`,
    );
  }
  for (const place of fallen) order.push(place);
  return order;
}

/** Adds these places to the order. Those who tie roll again among themselves. */
function appendByInitiative(
  referee: Referee,
  duellists: readonly Duellist[],
  places: readonly number[],
  order: number[],
): void {
  if (places.length < 2) {
    if (places.length === 1) order.push(itemAt(places, 0));
    return;
  }
  const results = places.map((place) => rollForDuellist(referee, itemAt(duellists, place)));
  for (
    let best = highestBelow(results, Infinity);
    best > -Infinity;
    best = highestBelow(results, best)
  ) {
    const level = places.filter((_, index) => results[index] === best);
    if (level.length > 1) {
      referee.ruling(
        'G12',
        () =>
          `${formatList(level.map((place) => itemAt(duellists, place).form.name))} tie, and roll again.`,
      );
    }
    appendByInitiative(referee, duellists, level, order);
  }
}

function highestBelow(results: readonly number[], ceiling: number): number {
  let best = -Infinity;
  for (const result of results) if (result < ceiling && result > best) best = result;
  return best;
}

function rollForDuellist(referee: Referee, duellist: Duellist): number {
  const { name, initiative } = duellist.form;
  // With no dice at all, two fighters would tie for ever.
  const roll = rollDice(referee, 'initiative', duellist, Math.max(1, initiative));
  referee.step('G12', () => `${name} rolls for initiative and gets ${describePool(roll)}.`);
  return roll.result;
}
