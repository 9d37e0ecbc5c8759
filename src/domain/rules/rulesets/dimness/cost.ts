import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { PRE_DEAD_COST } from './experience.js';
import { question } from './definers.js';
import { ratingCost } from './rating.js';
import { MAX_DOTS } from './sheet.js';
import { bondCost } from './sword.js';

export const cost = question({
  rule: 'D2',
  summary: 'What a higher rating, a bond with a weapon, or buying off pre-dead would cost.',
  input: z.strictObject({
    of: z.enum(['rating', 'bond', 'pre-dead']).default('rating'),
    rating: z.int().min(1).max(MAX_DOTS).optional().describe('The rating to reach; else the next.'),
  }),
  answer(scene, { name, sheet: { quickening } }, { of, rating = quickening.rating + 1 }) {
    if (of === 'pre-dead') {
      scene.step('D14', `Buying off the flaw pre-dead costs ${PRE_DEAD_COST} experience.`);
      return { experience: PRE_DEAD_COST };
    }
    if (of === 'bond') {
      const { experience, months } = bondCost(quickening.rating);
      scene.step(
        'D10',
        `A bond costs ${name} ${experience} experience and ${formatCount(months, 'month')}.`,
      );
      return { experience, months };
    }
    const at = { rule: 'D2', field: 'rating' };
    scene.demand(
      rating > quickening.rating,
      at,
      `${name} already has a rating of ${quickening.rating}.`,
    );
    scene.demand(rating <= MAX_DOTS, at, `No rating rises past ${MAX_DOTS}.`);
    const points = ratingCost(quickening.rating, rating);
    const lacking = Math.max(0, points - quickening.points);
    scene.step(
      'D2',
      `Rising from rating ${quickening.rating} to ${rating} takes a head and ${formatCount(points, 'point')}, of which ${name} lacks ${lacking}.`,
    );
    return { points, lacking };
  },
});
