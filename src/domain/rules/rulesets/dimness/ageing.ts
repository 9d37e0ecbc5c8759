import { z } from 'zod';
import { passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { formatCount } from '../../../text/format.js';
import { action } from './definers.js';
import { GAINS } from './tables.js';
import { healOverYears } from './wounds.js';

export const age = action({
  rule: 'D2',
  summary: 'Years pass. Every ten give a Quickening point, and wounds heal.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  perform(scene, actor, input) {
    const { name, sheet } = actor;
    const aged = passYears(scene, actor, input.years);
    const years = aged.to - aged.from;
    if (years === 0) return;

    const amount = periodsIn(aged, GAINS.yearsPerPoint).length;
    scene.ledger.transfer({ from: 'source', to: actor, pool: 'points', amount, reason: 'age' });
    scene.step(
      'D2',
      `${name} lives ${formatCount(years, 'year')}, gains ${formatCount(amount, 'point')} and has ${sheet.quickening.points}.`,
    );
    if (amount > 0)
      scene.ruling('D2', `The rating stays at ${sheet.quickening.rating} until the next head.`);
    if (sheet.health.damage > 0) healOverYears(scene, actor, years);
    sheet.vitaeSpent = 0;
  },
});
