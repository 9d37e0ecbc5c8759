import { z } from 'zod';
import { advantageField, buyOffCost, disadvantageField } from './advantages.js';
import { powerCost, powerDuration, powerField, stepsField } from './powers.js';
import { question } from './sheet.js';
import { ADVANTAGES, DISADVANTAGES, POWERS } from './tables.js';

export const cost = question({
  rule: 'N13',
  summary: 'What it costs to use a power, buy an advantage or buy off a disadvantage. Name one.',
  input: z.strictObject({
    power: powerField.optional(),
    steps: stepsField,
    advantage: advantageField.optional(),
    disadvantage: disadvantageField.optional(),
  }),
  answer(scene, { sheet }, { power, steps, advantage, disadvantage }) {
    scene.demand(
      [power, advantage, disadvantage].filter(Boolean).length === 1,
      { rule: 'N13', field: 'power' },
      'Name exactly one power, advantage or disadvantage.',
    );
    const { current, max } = sheet.quickening;
    if (power) {
      const points = powerCost(scene, POWERS[power], steps);
      const { lasts, summary } = powerDuration(POWERS[power], sheet);
      scene.step('N13', `${POWERS[power].name} costs ${points} Quickening${summary}.`);
      return { pool: 'current', points, affordable: points <= current, ...lasts };
    }
    let points = 0;
    if (advantage) {
      points = ADVANTAGES[advantage].points;
      scene.step('N14', `${ADVANTAGES[advantage].name} costs ${points} of maximum Quickening.`);
    } else if (disadvantage) {
      points = buyOffCost(disadvantage);
      const { name } = DISADVANTAGES[disadvantage];
      scene.step('N14', `Buying off ${name} costs ${points} of maximum Quickening.`);
    }
    return { pool: 'max', points, affordable: points <= max };
  },
});
