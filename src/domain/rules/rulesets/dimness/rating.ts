import { formatCount } from '../../../text/format.js';
import type { Character, DimnessScene } from './definers.js';
import { MAX_DOTS } from './sheet.js';
import { GAINS } from './tables.js';

/** D2: the points that it takes to rise from one rating to another, a level at a time. */
export function ratingCost(from: number, to = from + 1): number {
  return (GAINS.levelCostPerDot * (to - from) * (from + to - 1)) / 2;
}

/** D2: the victim's rating arrives as points. */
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
  scene.step(
    'D2',
    `${victim.name} had a rating of ${rating}, so ${victor.name} gains ${formatCount(gain, 'point')} and has ${victor.sheet.quickening.points}.`,
  );
  if (unspent > 0) {
    scene.ruling(
      'D2',
      `The ether takes the ${formatCount(unspent, 'point')} that ${victim.name} never spent.`,
    );
  }
}

/** D2: buys every level that the points allow, and gives each rating that was reached. */
export function buyLevels(scene: DimnessScene, victor: Character): number[] {
  const { rating: from, points } = victor.sheet.quickening;
  const reached: number[] = [];
  for (let to = from + 1; to <= MAX_DOTS && ratingCost(from, to) <= points; to++) {
    reached.push(to);
  }

  const rating = reached.at(-1);
  if (rating !== undefined) {
    const cost = ratingCost(from, rating);
    const reason = 'level';
    scene.pay(victor, { rule: 'D2', pool: 'points', amount: cost, reason });
    scene.ledger.transfer({
      from: 'source',
      to: victor,
      pool: 'rating',
      amount: reached.length,
      reason,
    });
    scene.ruling(
      'D2',
      `${victor.name} spends ${formatCount(cost, 'point')} to rise from rating ${from} to ${rating}, and has ${points - cost} left.`,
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
