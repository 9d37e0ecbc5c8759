import { z } from 'zod';
import { findKey } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { nameField } from '../../sheets/traits.js';
import { DAYS_PER_MONTH, daysToRegrow, splitWounds } from './rates.js';
import {
  action,
  MAX_ABILITY,
  MAX_LOST_LIMBS,
  MAX_SURVIVAL,
  MAX_YEARS_OLDER,
  type Character,
  type NightlifeScene,
  type NightlifeSheet,
} from './sheet.js';
import { ABILITIES, nameAbility } from './tables.js';

type LostLimb = NightlifeSheet['injuries']['lostLimbs'][number];

export function loseSurvivalPoints(
  scene: NightlifeScene,
  victim: Character,
  damage: number,
  rule: string,
): void {
  const {
    id,
    name,
    sheet: { survivalPoints },
  } = victim;
  const lost = Math.min(damage, survivalPoints.current);
  survivalPoints.current -= lost;
  const { current, max } = survivalPoints;
  const left = current > 0 ? `${current} of ${max}` : 'none left';
  const loss = `loses ${formatCount(lost, 'Survival Point')}, and has ${left}`;
  scene.step(rule, `${name} ${lost > 0 ? loss : 'comes to no more harm'}.`);
  if (current > 0 || damage === 0) return;
  scene.effect({ type: 'apparent-death', character: id });
  scene.ruling(
    rule,
    `${name} ${isImmortal(victim) ? 'lies as if dead' : 'is down, and cannot fight on'}.`,
  );
}

function findLostLimb({ injuries }: NightlifeSheet, name: string): LostLimb | undefined {
  return injuries.lostLimbs.find((limb) => findKey({ [limb.name]: limb }, name) !== undefined);
}

function sever(scene: NightlifeScene, victim: Character, limb: string, points: number): void {
  const { name, sheet } = victim;
  const { lostLimbs } = sheet.injuries;
  const at = { rule: 'N11', field: 'limb' };
  const hasRoom = lostLimbs.length < MAX_LOST_LIMBS;
  const possible =
    scene.demand(!/^(the )?head$/i.test(limb), at, 'A head never regrows: record a beheading.') &&
    scene.demand(!findLostLimb(sheet, limb), at, `${name} has lost the ${limb} already.`) &&
    scene.demand(hasRoom, at, `At most ${MAX_LOST_LIMBS} parts can be missing.`);
  if (!possible) return;
  const daysLeft = daysToRegrow(sheet, points);
  lostLimbs.push({ name: limb, points, daysLeft });
  const months = formatCount(daysLeft / DAYS_PER_MONTH, 'month');
  const regrowth = isImmortal(victim) ? `, which will regrow in ${months}` : '';
  scene.ruling('N11', `${name} loses the ${limb}${regrowth}.`);
}

export const wound = action({
  rule: 'N11',
  summary: 'Takes damage, and perhaps loses a limb. No wound but a beheading kills for good.',
  input: z.strictObject({
    points: z.int().min(1).max(MAX_SURVIVAL).describe('The Survival Points that the blow costs.'),
    limb: nameField.optional().describe('The part that it cuts off, if any.'),
  }),
  describe: ({ points, limb }) => (limb ? `loses the ${limb}` : `takes ${points} damage`),
  perform(scene, actor, { points, limb }) {
    if (limb) sever(scene, actor, limb, points);
    loseSurvivalPoints(scene, actor, points, 'N11');
  },
});

export const reattachLimb = action({
  rule: 'N11',
  summary: 'Puts a severed limb back before the stump has healed. Its wound heals at half speed.',
  input: z.strictObject({ limb: nameField }),
  storyteller: 'only',
  describe: ({ limb }) => `puts the ${limb} back`,
  perform(scene, { name, sheet }, input) {
    const at = { rule: 'N11', field: 'limb' };
    const limb = findLostLimb(sheet, input.limb);
    scene.demand(limb !== undefined, at, `${name} has lost no ${input.limb}.`);
    const { plain, slow } = splitWounds(sheet);
    if (!limb) return;
    const slowed = Math.min(limb.points, plain);
    if (!scene.demand(slowed > 0, at, 'The stump has healed: the limb must regrow.')) return;

    sheet.injuries.slowPoints = slow + slowed;
    sheet.injuries.lostLimbs = sheet.injuries.lostLimbs.filter((other) => other !== limb);
    scene.step(
      'N11',
      `${name} puts the ${limb.name} back, and ${formatCount(slowed, 'Survival Point')} will heal at half speed.`,
    );
  },
});

export const drainAbility = action({
  rule: 'N11',
  summary: 'Loses points of an ability until they regenerate.',
  input: z.strictObject({ ability: z.enum(ABILITIES), points: z.int().min(1).max(MAX_ABILITY) }),
  describe: ({ ability, points }) => `is drained of ${points} ${nameAbility(ability)}`,
  perform(scene, { name, sheet: { abilities, injuries } }, { ability, points }) {
    const whole = abilities[ability];
    injuries.drained[ability] = Math.min(whole, injuries.drained[ability] + points);
    const left = whole - injuries.drained[ability];
    scene.step(
      'N11',
      `${name} is drained, and has ${left || 'none'} of ${whole} ${nameAbility(ability)} left.`,
    );
  },
});

export const ageMagically = action({
  rule: 'N11',
  summary: 'Is aged by magic, which wears off at a year a day.',
  input: z.strictObject({ years: z.int().min(1).max(MAX_YEARS_OLDER) }),
  describe: ({ years }) => `is aged ${formatCount(years, 'year')} by magic`,
  perform(scene, { name, sheet: { injuries } }, { years }) {
    injuries.yearsOlder = Math.min(MAX_YEARS_OLDER, injuries.yearsOlder + years);
    scene.step(
      'N11',
      `Magic leaves ${name} ${formatCount(injuries.yearsOlder, 'year')} older, and one falls away each day.`,
    );
  },
});
