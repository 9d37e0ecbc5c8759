import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { question } from './definers.js';
import { PRE_DEAD_COST } from './experience.js';
import { ratingCost } from './rating.js';
import { MAX_DOTS } from './sheet.js';
import { deriveVitae } from './spending.js';
import { bondCost } from './sword.js';
import { VITAE } from './tables.js';

const BLOOD_NEEDED = 4;
const DOTS_PER_BONUS = 3;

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
      const time = months > 0 ? ` and ${formatCount(months, 'month')}` : '';
      scene.step('D10', `A bond costs ${name} ${experience} experience${time}.`);
      return { experience, months };
    }
    const requirement = { rule: 'D2', field: 'rating' };
    const reached = `${name} already has a rating of ${quickening.rating}.`;
    scene.demand(rating > quickening.rating, requirement, reached);
    scene.demand(rating <= MAX_DOTS, requirement, `No rating rises past ${MAX_DOTS}.`);
    const points = ratingCost(quickening.rating, rating);
    const lacking = Math.max(0, points - quickening.points);
    const price = ` and ${formatCount(points, 'point')}, of which ${name} lacks ${lacking || 'none'}`;
    scene.step('D2', `Rising to rating ${rating} takes a head${points > 0 ? price : ''}.`);
    return { points, lacking };
  },
});

export const vampire = question({
  rule: 'D13',
  summary: "What a vampire gains from this character's blood.",
  input: z.strictObject({ bloodPoints: z.int().min(1).max(1000).default(BLOOD_NEEDED) }),
  answer(scene, { name, sheet }, { bloodPoints }) {
    const bonus =
      bloodPoints >= BLOOD_NEEDED ? Math.floor(sheet.quickening.rating / DOTS_PER_BONUS) : 0;
    scene.step(
      'D13',
      bonus > 0
        ? `The blood of ${name} adds ${bonus} to a vampire's Strength, Dexterity and Stamina.`
        : `A vampire gains no strength from ${name}: that takes ${BLOOD_NEEDED} blood points and a rating of ${DOTS_PER_BONUS}.`,
    );
    scene.step('D13', `${name} cannot be Embraced, nor drained of life.`);
    return { strength: bonus, dexterity: bonus, stamina: bonus, embrace: false };
  },
});

export const mage = question({
  rule: 'D13',
  summary: 'What a mage can draw from this character, and what magic cannot do.',
  input: z.strictObject({}),
  answer(scene, { name, sheet }) {
    const vitae = deriveVitae(sheet);
    const locked = vitae.locked > 0 ? `has ${vitae.locked} more locked away and ` : '';
    scene.step(
      'D13',
      `A mage can draw ${vitae.available || 'no'} vitae from ${name}, who ${locked}regains ${VITAE.perDay} a day.`,
    );
    scene.step(
      'D13',
      'Magic can sway the mind, but can take neither mind nor spirit from the body.',
    );
    return { ...vitae, perDay: VITAE.perDay };
  },
});

export const spark = question({
  rule: 'D13',
  summary: 'Rolls whether a mortal has been a pre-immortal all along: one in a thousand is.',
  others: { target: 'affected' },
  input: z.strictObject({ target: characterField }),
  answer(scene, _actor, _input, { target }) {
    const requirement = { rule: 'D13', field: 'target' };
    scene.demand(target?.kind === 'mortal', requirement, 'This roll is only for a mortal.');
    const { faces } = scene.roll('spark', { count: 3, sides: 10 });
    const preImmortal = faces.every((face) => face === 10);
    scene.step(
      'D13',
      `It takes three 10s, and the dice show ${faces.join(', ')}: ${target?.name} is ${preImmortal ? 'a pre-immortal' : 'mortal'}.`,
    );
    return { preImmortal };
  },
});
