import type { Throw } from '../../../dice/dice.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatList } from '../../../../text/format.js';
import type { Duellist } from './fighter-state.js';

const D20: Throw = { count: 1, sides: 20 };

export function d20(referee: Referee, name: string, { form }: Duellist): number {
  return referee.roll(name, form.slug, D20).result;
}

/** "17 (14 + 3)" */
export function summed(natural: number, total: number): string {
  const bonus = total - natural;
  return bonus === 0
    ? `${total}`
    : `${total} (${natural} ${bonus > 0 ? '+' : '-'} ${Math.abs(bonus)})`;
}

export interface Contest {
  readonly roll: string;
  readonly about: string;
  bonusOf(fighter: Duellist): number;
}

/** The fighters from the highest roll to the lowest. Those who tie roll again among themselves. */
export function ranked(
  referee: Referee,
  contest: Contest,
  fighters: readonly Duellist[],
): readonly Duellist[] {
  if (fighters.length < 2) return fighters;
  const rolls = fighters.map((fighter) => {
    const natural = d20(referee, contest.roll, fighter);
    return { fighter, natural, total: natural + contest.bonusOf(fighter) };
  });
  referee.step('P11', () => {
    const told = rolls.map(
      ({ fighter, natural, total }) => `${fighter.form.name} rolls ${summed(natural, total)}`,
    );
    return `${contest.about}, ${formatList(told)}.`;
  });

  const order: Duellist[] = [];
  for (let below = Infinity; order.length < rolls.length;) {
    let best = -Infinity;
    for (const { total } of rolls) if (total < below && total > best) best = total;
    const tied: Duellist[] = [];
    for (const { fighter, total } of rolls) if (total === best) tied.push(fighter);
    if (tied.length > 1) referee.ruling('P11', () => 'A tie is rolled again.');
    for (const fighter of ranked(referee, contest, tied)) order.push(fighter);
    below = best;
  }
  return order;
}
