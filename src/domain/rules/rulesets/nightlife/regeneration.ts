import { formatCount, formatList } from '../../../text/format.js';
import { shortenPowerBan } from './dishonor.js';
import { minutesUnconscious } from './quickening.js';
import {
  abilityPerHour,
  hourlyQuickening,
  survivalPerTurn,
  TURNS_PER_MINUTE,
  splitWounds,
} from './rates.js';
import type { Character, NightlifeScene } from './sheet.js';
import { ABILITIES } from './tables.js';

export interface Rest {
  readonly minutes: number;
  readonly onHolyGround: boolean;
}

/** N11: restores everything that comes back by itself during `rest`. */
export function regenerate(scene: NightlifeScene, character: Character, rest: Rest): void {
  const hours = Math.floor(rest.minutes / 60);
  healWounds(scene, character, rest.minutes * TURNS_PER_MINUTE, rest.onHolyGround);
  regainQuickening(scene, character, rest);
  restoreAbilities(scene, character, hours);
  restoreBody(scene, character, Math.floor(hours / 24));
  shortenPowerBan(scene, character, hours);
}

export function healWounds(
  scene: NightlifeScene,
  { id, name, sheet }: Character,
  turns: number,
  onHolyGround: boolean,
): void {
  const { plain, slow } = splitWounds(sheet);
  const rate = survivalPerTurn(sheet, onHolyGround);
  const budget = Math.floor(turns * rate);
  const plainHealed = Math.min(plain, budget);
  const slowHealed = Math.min(slow, Math.floor((budget - plainHealed) / 2));
  sheet.injuries.slowPoints = slow - slowHealed;
  for (const limb of sheet.injuries.lostLimbs) {
    limb.points = Math.min(limb.points, plain - plainHealed);
  }
  if (plain + slow === 0) return;

  const { survivalPoints } = sheet;
  const healed = plainHealed + slowHealed;
  const revives = survivalPoints.current === 0 && healed > 0;
  survivalPoints.current += healed;
  scene.step(
    'N11',
    `At ${rate} a turn, ${name} regenerates ${formatCount(healed, 'Survival Point')}, and has ${survivalPoints.current} of ${survivalPoints.max}.`,
  );
  if (!revives) return;
  scene.effect({ type: 'revival', character: id });
  scene.ruling('N11', `${name} comes back to life.`);
}

function regainQuickening(scene: NightlifeScene, character: Character, rest: Rest): void {
  const { name, sheet } = character;
  const { quickening } = sheet;
  const gain = { from: 'source', to: character, pool: 'current' } as const;
  let { minutes } = rest;
  if (quickening.current === 0) {
    const out = minutesUnconscious(character);
    minutes -= out;
    if (minutes < 0) {
      scene.step(
        'N11',
        `${name} does not wake: that takes ${formatCount(out, 'minute')} in one stretch.`,
      );
      return;
    }
    scene.ledger.transfer({ ...gain, amount: 1, reason: 'waking' });
    scene.step('N11', `After ${formatCount(out, 'minute')}, ${name} wakes with 1 Quickening.`);
  }
  const scores = hourlyQuickening(sheet, quickening.current, rest.onHolyGround);
  const reached = scores.slice(0, Math.floor(minutes / 60));
  const amount = (reached.at(-1) ?? quickening.current) - quickening.current;
  if (amount === 0) return;
  scene.ledger.transfer({ ...gain, amount, reason: 'regeneration' });
  scene.ruling(
    'N11',
    `In ${formatCount(reached.length, 'hour')} ${name} regains ${amount} Quickening, and has ${quickening.current} of ${quickening.max}.`,
  );
}

function restoreAbilities(scene: NightlifeScene, { name, sheet }: Character, hours: number): void {
  const { drained } = sheet.injuries;
  const regained: string[] = [];
  for (const ability of ABILITIES) {
    const points = Math.min(drained[ability], hours * abilityPerHour(sheet));
    drained[ability] -= points;
    if (points > 0) regained.push(`${points} ${ability}`);
  }
  if (regained.length > 0) scene.step('N11', `${name} regains ${formatList(regained)}.`);
}

function restoreBody(scene: NightlifeScene, { name, sheet }: Character, days: number): void {
  if (days === 0) return;
  const { injuries } = sheet;
  for (const limb of injuries.lostLimbs) {
    limb.daysLeft = Math.max(0, limb.daysLeft - days);
    const state =
      limb.daysLeft > 0 ? `needs ${formatCount(limb.daysLeft, 'more day')}` : 'has regrown';
    scene.step('N11', `The ${limb.name} of ${name} ${state}.`);
  }
  injuries.lostLimbs = injuries.lostLimbs.filter(({ daysLeft }) => daysLeft > 0);

  const years = Math.min(injuries.yearsOlder, days);
  injuries.yearsOlder -= years;
  if (years > 0)
    scene.step('N11', `${name} sheds ${formatCount(years, 'year')} of magical ageing.`);
}
