import { z } from 'zod';
import { findKey } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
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
import { ABILITIES } from './tables.js';

type LostLimb = NightlifeSheet['injuries']['lostLimbs'][number];

export function loseSurvivalPoints(
  scene: NightlifeScene,
  { id, name, sheet: { survivalPoints } }: Character,
  damage: number,
  rule: string,
): void {
  const lost = Math.min(damage, survivalPoints.current);
  survivalPoints.current -= lost;
  const { current, max } = survivalPoints;
  scene.step(
    rule,
    `${name} loses ${formatCount(lost, 'Survival Point')}, and has ${current} of ${max}.`,
  );
  if (current > 0 || damage === 0) return;
  scene.effect({ type: 'apparent-death', character: id });
  scene.ruling(rule, `Survival Points stop at 0: ${name} lies as if dead until one regenerates.`);
}

function findLostLimb({ injuries }: NightlifeSheet, name: string): LostLimb | undefined {
  return injuries.lostLimbs.find((limb) => findKey({ [limb.name]: limb }, name) !== undefined);
}

function sever(
  scene: NightlifeScene,
  { name, sheet }: Character,
  limb: string,
  points: number,
): void {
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
  scene.ruling(
    'N11',
    `${name} loses the ${limb}, which will regrow in ${formatCount(daysLeft / DAYS_PER_MONTH, 'month')} (${daysLeft} days).`,
  );
}

export const wound = action({
  rule: 'N11',
  summary: 'Takes damage, and perhaps loses a limb. No wound but a beheading kills for good.',
  input: z.strictObject({
    points: z.int().min(1).max(MAX_SURVIVAL).describe('The Survival Points that the blow costs.'),
    limb: nameField.optional().describe('The part that it cuts off, if any.'),
  }),
  perform(scene, actor, { points, limb }) {
    if (limb) sever(scene, actor, limb, points);
    loseSurvivalPoints(scene, actor, points, 'N11');
  },
});

export const reattachLimb = action({
  rule: 'N11',
  summary: 'Puts a severed limb back before the stump has healed. Its wound heals at half speed.',
  input: z.strictObject({ limb: nameField }),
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
  perform(scene, { name, sheet: { abilities, injuries } }, { ability, points }) {
    const whole = abilities[ability];
    injuries.drained[ability] = Math.min(whole, injuries.drained[ability] + points);
    const left = whole - injuries.drained[ability];
    scene.step('N11', `${name} is drained, and has ${left} of ${whole} ${ability} left.`);
  },
});

export const ageMagically = action({
  rule: 'N11',
  summary: 'Is aged by magic, which wears off at a year a day.',
  input: z.strictObject({ years: z.int().min(1).max(MAX_YEARS_OLDER) }),
  perform(scene, { name, sheet: { injuries } }, { years }) {
    injuries.yearsOlder = Math.min(MAX_YEARS_OLDER, injuries.yearsOlder + years);
    scene.step(
      'N11',
      `Magic leaves ${name} ${formatCount(injuries.yearsOlder, 'year')} older, and one falls away each day.`,
    );
  },
});
