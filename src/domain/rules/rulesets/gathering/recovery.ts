import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { DAYS_A_YEAR, passYears, yearsField } from '../../common/ageing.js';
import { action, type Character, type GatheringScene } from './definers.js';
import { describeHealth, healLevels, healSlowWounds, slowLevels } from './health.js';
import { formatHeld, givePoints } from './quickening.js';
import { reviveIfDead } from './wounds.js';

const DAYS_A_WEEK = 7;

const daysField = z.int().min(0).max(100_000);

export const recover = action({
  rule: 'G6',
  summary: 'Days pass. Each one slept brings a temporary point, and wounds heal.',
  input: z.strictObject({
    days: daysField.min(1).default(1),
    sleeplessDays: daysField.default(0).describe('How many of them pass with no sleep.'),
    longSleeps: daysField.default(0).describe('How many sleeps last over ten hours unbroken.'),
  }),
  perform(scene, actor, { days, sleeplessDays, longSleeps }) {
    const slept = Math.max(0, days - sleeplessDays);
    const tooMany = `That is more than the ${formatCount(days, 'day')} in all.`;
    scene.demand(sleeplessDays <= days, { rule: 'G6', field: 'sleeplessDays' }, tooMany);
    const tooLong = `That is more than the ${formatCount(slept, 'day')} slept.`;
    scene.demand(longSleeps <= slept, { rule: 'G6', field: 'longSleeps' }, tooLong);

    const chances = Math.max(0, Math.ceil((days - actor.sheet.daysToLongSleep) / DAYS_A_WEEK));
    const extra = Math.min(longSleeps, slept, chances);
    actor.sheet.daysToLongSleep += extra * DAYS_A_WEEK;
    const long = longSleeps > 0 ? `, ${longSleeps} of them for over 10 hours` : '';
    scene.step('G6', `${actor.name} sleeps on ${slept} of ${formatCount(days, 'day')}${long}.`);
    if (longSleeps > 0) {
      scene.ruling(
        'G6',
        `One long sleep a week brings a second point. Counting each as early as it can be, that adds ${extra}.`,
      );
    }
    rest(scene, actor, days, slept + extra);
  },
});

export const age = action({
  rule: 'G6',
  summary: 'Years pass. They bring sleep and healing, but no dots.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  perform(scene, actor, { years }) {
    const { from, to } = passYears(scene, actor, years);
    const days = (to - from) * DAYS_A_YEAR;
    scene.step('G6', `${actor.name} lives through ${formatCount(to - from, 'year')}.`);
    rest(scene, actor, days, days);
  },
});

function rest(scene: GatheringScene, actor: Character, days: number, points: number): void {
  const { sheet, name } = actor;
  sheet.daysToLongSleep = Math.max(0, sheet.daysToLongSleep - days);
  const gained = givePoints(scene, actor, { from: 'source', amount: points, reason: 'sleep' });
  scene.step(
    'G6',
    `${name} regains ${formatCount(gained, 'point')}, and has ${formatHeld(sheet)}.`,
  );

  const { health } = sheet;
  if (health.damage === 0 || days === 0) return;
  reviveIfDead(scene, actor);
  const stepKind = slowLevels(health) > 0 ? 'ruling' : 'step';
  const healed = healLevels(health, 'ordinary', Infinity) + healSlowWounds(health, days);
  scene[stepKind](
    'G7',
    `${name} heals ${formatCount(healed, 'level')}, and is ${describeHealth(health)}.`,
  );
}
