import { z } from 'zod';
import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { DAYS_A_YEAR, passYears, yearsField } from '../../common/ageing.js';
import { action } from './definers.js';
import { passTime, regainWillpower, rest } from './time.js';

const DAYS_A_WEEK = 7;

const daysField = z.int().min(0).max(100_000);

export const recover = action({
  rule: 'G6',
  summary:
    'Days pass. Each one slept brings a temporary point and a point of Willpower, and wounds heal. Before First Death, only Willpower returns.',
  beforeFirstDeath: true,
  input: z.strictObject({
    days: daysField.min(1).default(1),
    sleeplessDays: daysField.default(0).describe('How many of them pass with no sleep.'),
    longSleeps: daysField.default(0).describe('How many sleeps last over ten hours unbroken.'),
  }),
  seconds: ({ days }) => days * SECONDS_A_DAY,
  describe: ({ days }) => `rests for ${formatCount(days, 'day')}`,
  perform(scene, actor, { days, sleeplessDays, longSleeps }) {
    const slept = Math.max(0, days - sleeplessDays);
    const tooMany = `That is more than the ${formatCount(days, 'day')} in all.`;
    scene.demand(sleeplessDays <= days, { rule: 'G6', field: 'sleeplessDays' }, tooMany);
    const tooLong = 'That is more than the days that are slept.';
    scene.demand(longSleeps <= slept, { rule: 'G6', field: 'longSleeps' }, tooLong);

    const awake = slept === 0 ? ' without sleep' : ` and sleeps on ${slept} of them`;
    const span = formatCount(days, 'day');
    scene.step('G6', `${actor.name} rests for ${span}${slept < days ? awake : ''}.`);
    if (!isImmortal(actor)) return regainWillpower(scene, actor, slept);

    const chances = Math.max(0, Math.ceil((days - actor.sheet.daysToLongSleep) / DAYS_A_WEEK));
    const extra = Math.min(longSleeps, slept, chances);
    actor.sheet.daysToLongSleep += extra * DAYS_A_WEEK;
    if (longSleeps > 0) {
      const adds = extra > 0 ? `that adds ${extra}` : 'it is too soon for another';
      scene.ruling(
        'G6',
        `One sleep of over 10 hours a week brings a second point. Counting each as early as it can be, ${adds}.`,
      );
    }
    const seconds = days * SECONDS_A_DAY;
    rest(scene, actor, { seconds, days, nights: slept, points: slept + extra });
  },
});

export const age = action({
  rule: 'G6',
  summary: 'Years pass. They bring sleep and healing, but no dots.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  seconds: ({ years = 0 }) => years * DAYS_A_YEAR * SECONDS_A_DAY,
  describe: ({ years }) =>
    years ? `lives through ${formatCount(years, 'year')}` : 'lives through the years',
  perform(scene, actor, { years }) {
    const { from, to } = passYears(scene, actor, years);
    const days = (to - from) * DAYS_A_YEAR;
    const span = days > 0 ? formatCount(to - from, 'year') : 'less than a year';
    scene.step('G6', `${actor.name} lives through ${span}.`);
    // Years that are counted from the calendar have already healed and refilled (C12).
    if (years !== undefined) passTime(scene, actor, { seconds: days * SECONDS_A_DAY, days });
  },
});
