import { mapValues } from 'es-toolkit/object';
import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { payExperience } from '../../common/experience.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type DimnessScene } from './definers.js';
import type { DimnessOptions } from './options.js';
import { bondsAllowed, foldName, type DimnessSheet } from './sheet.js';
import { BONDED_SWORD } from './tables.js';

const BOND_EXPERIENCE = 10;

export function bondCost(rating: number): { experience: number; months: number } {
  return { experience: BOND_EXPERIENCE + rating, months: rating };
}

/** D10: the bonuses of a bonded weapon, or null if the character has no bonded weapon. */
export function swordBonus(
  { bondedWeapons, quickening }: DimnessSheet,
  { bondedSword }: DimnessOptions,
): Record<string, number> | null {
  if (bondedWeapons.length === 0) return null;
  const perDot: Record<string, number> = BONDED_SWORD[bondedSword];
  return mapValues(perDot, (bonus) => bonus * quickening.rating);
}

export const bondSword = action({
  rule: 'D10',
  summary: 'Bonds a weapon, for 10 experience plus the rating and a month of training per dot.',
  input: z.strictObject({
    weapon: nameField.default('sword'),
    replaces: nameField
      .optional()
      .describe('The bond to give up. If one must go, the oldest does.'),
  }),
  perform(scene, actor, { weapon, replaces }) {
    const { name, sheet } = actor;
    const rule = 'D10';
    if (replaces !== undefined) unbond(scene, actor, replaces, 'replaces');
    const cause = `${name} is already bonded to ${weapon}.`;
    if (!scene.demand(!isBonded(sheet, weapon), { rule, field: 'weapon' }, cause)) return;

    const { experience, months } = bondCost(sheet.quickening.rating);
    payExperience(scene, actor, experience, { rule });
    scene.step(
      rule,
      `${name} trains for ${formatCount(months, 'month')} and spends ${experience} experience to bond with ${weapon}.`,
    );
    sheet.bondedWeapons.push(weapon);
    const ended = sheet.bondedWeapons.slice(0, -bondsAllowed(sheet));
    sheet.bondedWeapons = sheet.bondedWeapons.slice(ended.length);
    if (ended.length > 0) scene.ruling(rule, `That ends the bond with ${formatList(ended)}.`);
  },
});

export const loseSword = action({
  rule: 'D10',
  summary: 'A bonded weapon is lost, broken or given up.',
  input: z.strictObject({ weapon: nameField }),
  perform: (scene, actor, { weapon }) => unbond(scene, actor, weapon, 'weapon'),
});

function isBonded({ bondedWeapons }: DimnessSheet, weapon: string): boolean {
  return bondedWeapons.map(foldName).includes(foldName(weapon));
}

function unbond(
  scene: DimnessScene,
  { name, sheet }: Character,
  weapon: string,
  field: string,
): void {
  const cause = `${name} has no bond with ${weapon}.`;
  if (!scene.demand(isBonded(sheet, weapon), { rule: 'D10', field }, cause)) return;
  sheet.bondedWeapons = sheet.bondedWeapons.filter((held) => foldName(held) !== foldName(weapon));
  scene.step('D10', `${name} is no longer bonded to ${weapon}.`);
}
