import { z } from 'zod';
import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { formatCount, formatList } from '../../../text/format.js';
import { DAYS_A_YEAR, passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { spanOf } from './advance.js';
import { POINTS_PER_DECADE } from './creation.js';
import { SECONDS_PER_TURN, TURNS_PER_MINUTE, turnsToWake } from './rates.js';
import { regenerate } from './regeneration.js';
import { action, holyGroundField, type Character, type NightlifeScene } from './sheet.js';

const SECONDS_A_YEAR = DAYS_A_YEAR * SECONDS_A_DAY;
const durationField = z.int().min(0).max(1_000_000).default(0);

type Duration = Record<'minutes' | 'hours' | 'days', number>;

function secondsIn({ minutes, hours, days }: Duration): number {
  return minutes * 60 + hours * 3600 + days * SECONDS_A_DAY;
}

function formatDuration({ minutes, hours, days }: Duration): string {
  const parts = Object.entries({ day: days, hour: hours, minute: minutes })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => formatCount(count, unit));
  return formatList(parts) || 'a moment';
}

function rest(scene: NightlifeScene, actor: Character, turns: number, onHolyGround: boolean): void {
  const { name, sheet } = actor;
  if (onHolyGround)
    scene.step('N9', 'Holy ground doubles the return of Survival Points and Quickening.');
  regenerate(scene, actor, spanOf(turns, onHolyGround));
  if (sheet.quickening.current > 0) return;
  const minutes = Math.max(1, Math.ceil(turnsToWake(sheet) / TURNS_PER_MINUTE));
  scene.step('N11', `${name} will wake in ${formatCount(minutes, 'minute')}.`);
}

export const age = action({
  rule: 'N2',
  summary: 'Lets years pass. Each tenth adds 5 to maximum Quickening, and everything regenerates.',
  input: z.strictObject({ years: yearsField }),
  storyteller: 'only',
  seconds: ({ years = 0 }) => years * SECONDS_A_YEAR,
  describe: ({ years }) => (years ? `lives through ${formatCount(years, 'year')}` : 'grows older'),
  perform(scene, actor, input) {
    const aged = passYears(scene, actor, input.years);
    const years = aged.to - aged.from;
    const decades = periodsIn(aged, 10).length;
    const amount = decades * POINTS_PER_DECADE;
    scene.ledger.transfer({ from: 'source', to: actor, pool: 'max', amount, reason: 'age' });
    const time = years > 0 ? formatCount(years, 'year') : 'less than a year';
    const gain =
      decades > 0
        ? ` and completes ${formatCount(decades, 'decade')}: maximum Quickening rises by ${amount} to ${actor.sheet.quickening.max}`
        : ', and completes no decade';
    scene.step('N2', `${actor.name} lives ${time}${gain}.`);
    if (years > 0) rest(scene, actor, (years * SECONDS_A_YEAR) / SECONDS_PER_TURN, false);
  },
});

export const recover = action({
  rule: 'N11',
  summary: 'Lets time pass, in which wounds, Quickening, abilities, limbs and youth regenerate.',
  input: z.strictObject({
    minutes: durationField,
    hours: durationField,
    days: durationField,
    onHolyGround: holyGroundField,
  }),
  storytellerFields: ['onHolyGround'],
  seconds: (time) => secondsIn(time),
  describe: (time) => `recovers for ${formatDuration(time)}`,
  perform(scene, actor, { onHolyGround, ...time }) {
    const turns = secondsIn(time) / SECONDS_PER_TURN;
    const at = { rule: 'N11', field: 'hours' };
    if (!scene.demand(turns > 0, at, 'State the minutes, hours or days that pass.')) return;
    scene.step('N11', `${actor.name} recovers for ${formatDuration(time)}.`);
    rest(scene, actor, turns, onHolyGround);
  },
});

export const heal = action({
  rule: 'N11',
  summary: 'Lets some Battle Turns pass, in which Survival Points regenerate.',
  input: z.strictObject({
    turns: z.int().min(1).max(1_000_000).default(1),
    onHolyGround: holyGroundField,
  }),
  storytellerFields: ['onHolyGround'],
  seconds: ({ turns }) => turns * SECONDS_PER_TURN,
  describe: ({ turns }) => `heals for ${formatCount(turns, 'turn')}`,
  perform(scene, actor, { turns, onHolyGround }) {
    scene.step('N11', `${actor.name} heals for ${formatCount(turns, 'turn')}.`);
    rest(scene, actor, turns, onHolyGround);
  },
});
