import { z } from 'zod';
import { cloneJson } from '../../../json/clone-json.js';
import { formatCount, formatList } from '../../../text/format.js';
import { advance, spanOf } from './advance.js';
import { TURNS_PER_HOUR, TURNS_PER_MINUTE, turnsToWake } from './rates.js';
import { holyGroundField, MAX_SURVIVAL, question, type NightlifeSheet } from './sheet.js';

/** More turns than the slowest healing of the largest wound takes, and more hours than any pool. */
const LONGEST = 8 * MAX_SURVIVAL;

type Test = (sheet: NightlifeSheet) => boolean;

/** The fewest periods after which `isDone` holds. Rates change on the way, so this bisects. */
function periodsUntil(
  start: NightlifeSheet,
  turnsEach: number,
  onHolyGround: boolean,
  isDone: Test,
): number {
  let [low, high] = [0, isDone(start) ? 0 : LONGEST];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const sheet = cloneJson(start);
    sheet.quickening.current = advance(sheet, spanOf(middle * turnsEach, onHolyGround)).quickening;
    if (isDone(sheet)) high = middle;
    else low = middle + 1;
  }
  return low;
}

const isWhole: Test = ({ survivalPoints }) => survivalPoints.current >= survivalPoints.max;
const isFull: Test = ({ quickening }) => quickening.current >= quickening.max;
const isUndrained: Test = ({ injuries }) => Object.values(injuries.drained).every((n) => n === 0);

export const healing = question({
  rule: 'N11',
  summary: 'How long each thing that is lost takes to regenerate.',
  input: z.strictObject({ onHolyGround: holyGroundField }),
  answer(scene, { name, sheet, kind }, { onHolyGround }) {
    const cause = `${name} is not yet immortal, and does not regenerate.`;
    scene.demand(kind === 'immortal', { rule: 'N11' }, cause);
    const { quickening, injuries } = sheet;
    const turnsOut = quickening.current === 0 ? turnsToWake(sheet) : 0;
    const awake = {
      ...sheet,
      quickening: { ...quickening, current: Math.max(1, quickening.current) },
      ...(onHolyGround && { activePowers: [] }),
    };
    const answer = {
      survivalPointTurns: periodsUntil(awake, 1, onHolyGround, isWhole),
      unconsciousMinutes: Math.ceil(turnsOut / TURNS_PER_MINUTE),
      quickeningHours: periodsUntil(awake, TURNS_PER_HOUR, onHolyGround, isFull),
      abilityHours: periodsUntil(awake, TURNS_PER_HOUR, onHolyGround, isUndrained),
      limbDays: Math.max(0, ...injuries.lostLimbs.map(({ daysLeft }) => daysLeft)),
      youthDays: injuries.yearsOlder,
    };
    const needs: [count: number, unit: string, purpose: string][] = [
      [answer.survivalPointTurns, 'turn', 'for Survival Points'],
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
