import { z } from 'zod';
import { LAST_SECOND, toMoment, toPoint, stepSecond } from '../../../dates/calendar.js';
import type { Point } from '../../../dates/point.js';
import { endPowers, isPowerless } from './power-limits.js';
import { action, type Character, type NightlifeScene } from './sheet.js';

const HOURS_POWERLESS = 24;

/** N8. */
export function punishDishonor(scene: NightlifeScene, attacker: Character): void {
  const { sheet, name, id } = attacker;
  const amount = Math.floor(sheet.quickening.current / 2);
  const loss = { pool: 'current', amount, reason: 'dishonor' };
  scene.ledger.transfer({ from: attacker, to: 'ether', ...loss });
  sheet.powerless = { hours: HOURS_POWERLESS, until: dayAfter(scene.point) };
  scene.effect({ type: 'dishonor', character: id, hours: HOURS_POWERLESS });
  const price =
    amount > 0 ? ` loses ${amount} Quickening, keeps ${sheet.quickening.current}, and` : '';
  scene.step(
    'N8',
    `A ranged attack is dishonourable: ${name}${price} can use no power for ${HOURS_POWERLESS} hours.`,
  );
  endPowers(scene, attacker, 'N8', 'Dishonour');
}

export function shortenPowerBan(
  scene: NightlifeScene,
  character: Character,
  hoursPassed: number,
): void {
  const { sheet, name } = character;
  if (sheet.powerless.hours === 0) return;
  sheet.powerless.hours = Math.max(0, sheet.powerless.hours - hoursPassed);
  if (isPowerless(scene, character)) return;
  sheet.powerless = { hours: 0, until: null };
  scene.step('N8', `${name} may use powers again.`);
}

function dayAfter(point: Point): Point {
  const now = toMoment(point);
  const nextDay = stepSecond({ ...now, time: LAST_SECOND }, 1);
  return toPoint({ ...nextDay, time: now.time });
}

export const useRangedWeapon = action({
  rule: 'N8',
  summary: 'Uses a ranged weapon or spell in a fight that takes no head, and pays for it.',
  input: z.strictObject({}),
  describe: () => 'uses a ranged weapon',
  perform: punishDishonor,
});
