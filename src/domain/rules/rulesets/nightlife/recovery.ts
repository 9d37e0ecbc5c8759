import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { DAYS_A_YEAR, passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { POINTS_PER_DECADE } from './creation.js';
import { minutesUnconscious } from './quickening.js';
import { abilityPerHour, hourlyQuickening, survivalPerTurn, splitWounds } from './rates.js';
import { healWounds, regenerate } from './regeneration.js';
import { action, holyGroundField, question } from './sheet.js';

const MINUTES_PER_DAY = 24 * 60;
const durationField = z.int().min(0).max(1_000_000).default(0);

export const age = action({
  rule: 'N2',
  summary: 'Lets years pass. Each tenth adds 5 to maximum Quickening, and everything regenerates.',
  input: z.strictObject({ years: yearsField }),
  storyteller: 'only',
  perform(scene, actor, input) {
    const aged = passYears(scene, actor, input.years);
    const years = aged.to - aged.from;
    const decades = periodsIn(aged, 10).length;
    const amount = decades * POINTS_PER_DECADE;
    scene.ledger.transfer({ from: 'source', to: actor, pool: 'max', amount, reason: 'age' });
    scene.step(
      'N2',
      `${actor.name} lives ${formatCount(years, 'year')} and completes ${formatCount(decades, 'decade')}: ` +
        `maximum Quickening ${amount > 0 ? `rises by ${amount} to` : 'stays at'} ${actor.sheet.quickening.max}.`,
    );
    const minutes = years * DAYS_A_YEAR * MINUTES_PER_DAY;
    if (years > 0) regenerate(scene, actor, { minutes, onHolyGround: false });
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
  perform(scene, actor, { minutes, hours, days, onHolyGround }) {
    const total = minutes + hours * 60 + days * MINUTES_PER_DAY;
    const at = { rule: 'N11', field: 'hours' };
    if (!scene.demand(total > 0, at, 'State the minutes, hours or days that pass.')) return;
    const time = Object.entries({ day: days, hour: hours, minute: minutes })
      .filter(([, count]) => count > 0)
      .map(([unit, count]) => formatCount(count, unit));
    scene.step('N11', `${actor.name} recovers for ${formatList(time)}.`);
    if (onHolyGround)
      scene.step('N9', 'Holy ground doubles the return of Survival Points and Quickening.');
    regenerate(scene, actor, { minutes: total, onHolyGround });
  },
});

export const heal = action({
  rule: 'N11',
  summary: 'Regenerates Survival Points for some Battle Turns.',
  input: z.strictObject({
    turns: z.int().min(1).max(1_000_000).default(1),
    onHolyGround: holyGroundField,
  }),
  perform(scene, actor, { turns, onHolyGround }) {
    scene.step('N11', `${actor.name} heals for ${formatCount(turns, 'turn')}.`);
    if (onHolyGround) scene.step('N9', 'Holy ground doubles the return of Survival Points.');
    healWounds(scene, actor, turns, onHolyGround);
  },
});

export const healing = question({
  rule: 'N11',
  summary: 'How long each thing that is lost takes to regenerate.',
  input: z.strictObject({ onHolyGround: holyGroundField }),
  answer(scene, actor, { onHolyGround }) {
    const { name, sheet, kind } = actor;
    const cause = `${name} is not yet immortal, and does not regenerate.`;
    scene.demand(kind === 'immortal', { rule: 'N11' }, cause);
    const { quickening, injuries } = sheet;
    const { plain, slow } = splitWounds(sheet);
    const rate = survivalPerTurn(sheet, onHolyGround);
    const hourlyScores = hourlyQuickening(sheet, Math.max(1, quickening.current), onHolyGround);
    const answer = {
      survivalPointTurns: Math.ceil((plain + 2 * slow) / rate),
      unconsciousMinutes: quickening.current === 0 ? minutesUnconscious(actor) : 0,
      quickeningHours: hourlyScores.length,
      abilityHours: Math.ceil(Math.max(...Object.values(injuries.drained)) / abilityPerHour(sheet)),
      limbDays: Math.max(0, ...injuries.lostLimbs.map(({ daysLeft }) => daysLeft)),
      youthDays: injuries.yearsOlder,
    };
    const needs: [count: number, unit: string, purpose: string][] = [
      [answer.survivalPointTurns, 'turn', `for Survival Points at ${rate} a turn`],
      [answer.unconsciousMinutes, 'minute', 'to wake'],
      [answer.quickeningHours, 'hour', 'for Quickening'],
      [answer.abilityHours, 'hour', 'for abilities'],
      [answer.limbDays, 'day', 'for lost limbs'],
      [answer.youthDays, 'day', 'to shed magical ageing'],
    ];
    const needed = needs
      .filter(([count]) => count > 0)
      .map(([count, unit, purpose]) => `${formatCount(count, unit)} ${purpose}`);
    const text =
      needed.length > 0 ? `${name} needs ${formatList(needed)}.` : `${name} has nothing to heal.`;
    scene[answer.quickeningHours > 0 ? 'ruling' : 'step']('N11', text);
    return answer;
  },
});
