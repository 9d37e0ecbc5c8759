import { mapValues } from 'es-toolkit/object';
import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { payExperience } from '../../common/experience.js';
import { hints } from '../../sheets/hints.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { demandFlawBoughtOff, despiteFlawField } from './experience.js';
import type { DimnessOptions } from './options.js';
import { bondsAllowed, foldName, type DimnessSheet } from './sheet.js';
import { BONDED_SWORD, TIME } from './tables.js';

const BOND_EXPERIENCE = 10;

export function bondCost(rating: number): { experience: number; months: number } {
  return { experience: BOND_EXPERIENCE + rating, months: rating };
}

/** The bonded weapons, but for one whose training is not over. */
export function completeBonds(sheet: DimnessSheet): string[] {
  return sheet.bondedWeapons.filter((weapon) => !isInTraining(sheet, weapon));
}

/** D10: the bonuses of a bonded weapon, or null if the character has no complete bond. */
export function swordBonus(
  sheet: DimnessSheet,
  { bondedSword }: DimnessOptions,
): Record<string, number> | null {
  if (completeBonds(sheet).length === 0) return null;
  const perDot: Record<string, number> = BONDED_SWORD[bondedSword];
  return mapValues(perDot, (bonus) => bonus * sheet.quickening.rating);
}

export const SWORD_USES = ['damage', 'parry', 'breaking'] as const;
export type SwordDice = Readonly<Record<(typeof SWORD_USES)[number], number>>;

/** D10: the bonuses as dice, for each use of the weapon. */
export function swordDice(sheet: DimnessSheet, options: DimnessOptions): SwordDice {
  const bonus = swordBonus(sheet, options) ?? {};
  return {
    damage: bonus.aggravatedDice ?? bonus.damageDealt ?? 0,
    parry: bonus.parryStrength ?? 0,
    breaking: bonus.againstBreaking ?? bonus.damageBorne ?? 0,
  };
}

export const bondSword = action({
  rule: 'D10',
  summary: 'Bonds a weapon, for 10 experience plus the rating and a month of training per dot.',
  storytellerFields: ['trained', 'despiteFlaw'],
  input: z.strictObject({
    weapon: nameField.default('sword'),
    replaces: nameField
      .optional()
      .describe('The bond to give up. If one must go, the oldest does.'),
    trained: z.boolean().optional().describe('The months of training are already over.'),
    despiteFlaw: despiteFlawField,
  }),
  describe: ({ weapon }) => `bonds with a weapon: ${weapon}`,
  perform(scene, actor, { weapon, replaces, trained, despiteFlaw }) {
    const { name, sheet } = actor;
    const rule = 'D10';
    demandFlawBoughtOff(scene, actor, despiteFlaw);
    if (replaces !== undefined) unbond(scene, actor, replaces, 'replaces');
    const cause = `${name} is already bonded to ${weapon}.`;
    if (!scene.demand(!isBonded(sheet, weapon), { rule, field: 'weapon' }, cause)) return;

    const { experience, months } = bondCost(sheet.quickening.rating);
    payExperience(scene, actor, experience, { rule });
    scene.step(rule, `${name} spends ${experience} experience to bond with ${weapon}.`);
    sheet.bondedWeapons.push(weapon);
    const ended = sheet.bondedWeapons.slice(0, -bondsAllowed(sheet));
    for (const oldest of ended) dropBond(sheet, oldest);
    if (ended.length > 0) scene.ruling(rule, `That ends the bond with ${formatList(ended)}.`);
    if (!trained && months > 0) startTraining(scene, actor, weapon, months);
  },
});

function startTraining(
  scene: DimnessScene,
  { name, sheet }: Character,
  weapon: string,
  months: number,
): void {
  const cause = `${name} is still training with ${sheet.training?.weapon}, and can train with only one weapon.`;
  scene.demand(!sheet.training, { rule: 'D10', field: 'weapon' }, cause);
  sheet.training = { weapon, daysLeft: months * TIME.daysPerMonth };
  const length = formatCount(months, 'month');
  scene.step('D10', `${name} must train for ${length} before the bond adds anything.`);
}

export const loseSword = action({
  rule: 'D10',
  summary: 'A bonded weapon is lost, broken or given up.',
  input: z.strictObject({ weapon: nameField.meta(hints.namesFrom('bondedWeapons')) }),
  describe: ({ weapon }) => `loses a bonded weapon: ${weapon}`,
  perform: (scene, actor, { weapon }) => unbond(scene, actor, weapon, 'weapon'),
});

function isBonded({ bondedWeapons }: DimnessSheet, weapon: string): boolean {
  return bondedWeapons.map(foldName).includes(foldName(weapon));
}

function isInTraining({ training }: DimnessSheet, weapon: string): boolean {
  return training !== undefined && foldName(training.weapon) === foldName(weapon);
}

function dropBond(sheet: DimnessSheet, weapon: string): void {
  sheet.bondedWeapons = sheet.bondedWeapons.filter((held) => foldName(held) !== foldName(weapon));
  if (isInTraining(sheet, weapon)) delete sheet.training;
}

function unbond(
  scene: DimnessScene,
  { name, sheet }: Character,
  weapon: string,
  field: string,
): void {
  const cause = `${name} has no bond with ${weapon}.`;
  if (!scene.demand(isBonded(sheet, weapon), { rule: 'D10', field }, cause)) return;
  dropBond(sheet, weapon);
  scene.step('D10', `${name} is no longer bonded to ${weapon}.`);
}
