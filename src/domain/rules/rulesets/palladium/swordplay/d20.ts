import { formatList } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatRoll } from '../format-roll.js';
import type { FighterState } from './fighter-state.js';

const D20 = { count: 1, sides: 20 };

export function rollD20(referee: Referee, name: string, { form }: FighterState): number {
  return referee.roll(name, form.slug, D20).result;
}

export interface Contest {
  readonly roll: string;
  readonly about: string;
  bonusOf(fighter: FighterState): number;
}

/** Sorts the fighters from the highest roll to the lowest. Tied fighters roll again. */
export function rankByRoll(
  referee: Referee,
  contest: Contest,
  fighters: readonly FighterState[],
): readonly FighterState[] {
  if (fighters.length < 2) return fighters;
  const rolls = fighters.map((fighter) => {
    const natural = rollD20(referee, contest.roll, fighter);
    return { fighter, natural, total: natural + contest.bonusOf(fighter) };
  });
  referee.step('P11', () => {
    const results = rolls.map(
      ({ fighter, natural, total }) => `${fighter.form.name} rolls ${formatRoll(natural, total)}`,
    );
    return `${contest.about}, ${formatList(results)}.`;
  });

  const order: FighterState[] = [];
  for (let below = Infinity; order.length < rolls.length;) {
    let best = -Infinity;
    for (const { total } of rolls) if (total < below && total > best) best = total;
    const tied: FighterState[] = [];
    for (const { fighter, total } of rolls) if (total === best) tied.push(fighter);
    if (tied.length > 1) referee.ruling('P11', () => 'A tie is rolled again.');
    for (const fighter of rankByRoll(referee, contest, tied)) order.push(fighter);
    below = best;
  }
  return order;
}
