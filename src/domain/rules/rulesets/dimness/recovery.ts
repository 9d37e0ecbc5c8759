import { z } from 'zod';
import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { formatCount } from '../../../text/format.js';
import { MAX_YEARS_AT_ONCE } from '../../common/ageing.js';
import { action } from './definers.js';
import { describeHealth, healForRounds } from './health.js';
import { hasQuickening, MAX_DOTS, MAX_POINTS } from './sheet.js';
import { TIME, VITAE } from './tables.js';
import { passTime, secondsInYears, spanOfSeconds } from './time.js';

export const recover = action({
  rule: 'D13',
  summary: `Days of rest pass. They heal, and each restores ${VITAE.perDay} vitae and some Willpower.`,
  beforeFirstDeath: true,
  storytellerFields: ['willpower'],
  input: z.strictObject({
    days: z.int().min(0).max(MAX_POINTS).default(1),
    willpower: z
      .int()
      .min(0)
      .max(MAX_DOTS)
      .optional()
      .describe('The points regained, in place of the daily rate.'),
  }),
  seconds: ({ days }) => days * SECONDS_A_DAY,
  describe: ({ days }) => `rests for ${formatCount(days, 'day')}`,
  perform(scene, actor, { days, willpower }) {
    const length = days > 0 ? formatCount(days, 'day') : 'a moment';
    scene.step('D13', `${actor.name} rests for ${length}.`);
    passTime(scene, actor, { ...spanOfSeconds(days * SECONDS_A_DAY), willpower });
  },
});

function secondsOfHealing({ rounds = 0, years }: { rounds?: number; years?: number }): number {
  return years === undefined ? rounds * TIME.secondsPerRound : secondsInYears(years);
}

export const heal = action({
  rule: 'D9',
  summary: 'Heals for some rounds or years. With neither, heals all that does not take years.',
  beforeFirstDeath: true,
  input: z.strictObject({
    rounds: z.int().min(1).max(1_000_000).optional(),
    years: z.int().min(1).max(MAX_YEARS_AT_ONCE).optional(),
    resting: z.boolean().default(true),
  }),
  seconds: (input) => secondsOfHealing(input),
  describe: () => 'heals',
  perform(scene, actor, { years, resting, ...input }) {
    const { name, sheet } = actor;
    const { health, healingRounds, quickening } = sheet;
    // The time since the last deed has already passed, and may have done this action's work.
    const isHealedByTime = scene.steps.some(({ rule }) => rule === 'D9');
    scene.demand(health.damage > 0 || isHealedByTime, { rule: 'D9' }, `${name} is unhurt.`);

    const needed = hasQuickening(sheet)
      ? healForRounds({ health, healingRounds }, { rating: quickening.rating, resting })
      : 0;
    const rounds = input.rounds ?? needed;
    const seconds = secondsOfHealing({ rounds, years });
    if (seconds > 0) {
      const length = years ? formatCount(years, 'year') : formatCount(rounds, 'round');
      scene.step('D9', `${name} spends ${length} ${resting ? 'at rest' : 'on the move'}.`);
      passTime(scene, actor, { ...spanOfSeconds(seconds), resting });
    }
    if (health.damage > 0 && sheet.health.damage === health.damage)
      scene.step('D9', `${name} is still ${describeHealth(health)}.`);
  },
});
