import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { MAX_DOTS, type DimnessSheet } from './sheet.js';
import { GAINS } from './tables.js';
import { passTime, secondsInYears, spanOfSeconds } from './time.js';

export function describeQuickening({ quickening: { rating, points } }: DimnessSheet): string {
  const held = [
    ...(rating > 0 ? [`a rating of ${rating}`] : []),
    ...(points > 0 ? [formatCount(points, 'point')] : []),
  ];
  return formatList(held) || 'nothing';
}

/** D2: the total points needed to rise from one rating to another. */
export function ratingCost(from: number, to = from + 1): number {
  return (GAINS.levelCostPerDot * (to - from) * (from + to - 1)) / 2;
}

/** D2: the victor receives the victim's rating, converted to points. */
export function takePoints(scene: DimnessScene, victor: Character, victim: Character): void {
  const { rating, points: unspent } = victim.sheet.quickening;
  const gain = rating * GAINS.pointsPerVictimDot;
  scene.ledger.transfer({
    from: victim,
    to: victor,
    pool: 'rating',
    amount: rating,
    received: { pool: 'points', amount: gain },
    reason: 'beheading',
  });
  const held = victor.sheet.quickening.points;
  const gains = `${victor.name} gains ${formatCount(gain, 'point')}${held > gain ? ` and has ${held}` : ''}`;
  if (gain > 0) scene.step('D2', `${victim.name} had a rating of ${rating}, so ${gains}.`);
  if (unspent > 0) {
    scene.ruling(
      'D2',
      `The ether takes the ${formatCount(unspent, 'point')} that ${victim.name} never spent.`,
    );
  }
}

/** D2: buys every level that the points can pay for, and returns each new rating. */
export function buyLevels(scene: DimnessScene, victor: Character): number[] {
  const { rating: from, points } = victor.sheet.quickening;
  const reached: number[] = [];
  for (let to = from + 1; to <= MAX_DOTS && ratingCost(from, to) <= points; to++) {
    reached.push(to);
  }

  const rating = reached.at(-1);
  if (rating !== undefined) {
    const cost = ratingCost(from, rating);
    scene.pay(victor, { rule: 'D2', pool: 'points', amount: cost, reason: 'level' });
    const levels = { pool: 'rating', amount: reached.length, reason: 'level' };
    scene.ledger.transfer({ from: 'source', to: victor, ...levels });
    const rise = from > 0 ? `from rating ${from} to ${rating}` : `to rating ${rating}`;
    scene.ruling(
      'D2',
      cost > 0
        ? `${victor.name} spends ${formatCount(cost, 'point')} to rise ${rise}, and has ${points - cost || 'none'} left.`
        : `${victor.name} rises ${rise}, which costs nothing.`,
    );
  } else if (from >= MAX_DOTS) {
    scene.ruling('D2', `No rating rises past ${MAX_DOTS}, so ${victor.name} keeps the points.`);
  } else {
    scene.step(
      'D2',
      `Rating ${from + 1} costs ${ratingCost(from)} points, so ${victor.name} stays at ${from}.`,
    );
  }
  return reached;
}

export const age = action({
  rule: 'D2',
  summary: 'Years pass. Every ten give a Quickening point, and wounds heal.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  seconds: ({ years = 0 }) => secondsInYears(years),
  describe: ({ years }) =>
    years ? `lives through ${formatCount(years, 'year')}` : 'lives through the years',
  perform(scene, actor, input) {
    const { name, sheet } = actor;
    const aged = passYears(scene, actor, input.years);
    const years = aged.to - aged.from;
    if (years === 0) return;

    const amount = periodsIn(aged, GAINS.yearsPerPoint).length;
    scene.ledger.transfer({ from: 'source', to: actor, pool: 'points', amount, reason: 'age' });
    const gained = `, gains ${formatCount(amount, 'point')} and has ${sheet.quickening.points}`;
    scene.step('D2', `${name} lives ${formatCount(years, 'year')}${amount > 0 ? gained : ''}.`);
    if (amount > 0) scene.ruling('D2', 'The rating does not rise until the next head.');
    // Years that are not stated lie before the action's date, so they have already healed (C12).
    if (input.years !== undefined) passTime(scene, actor, spanOfSeconds(secondsInYears(years)));
  },
});
