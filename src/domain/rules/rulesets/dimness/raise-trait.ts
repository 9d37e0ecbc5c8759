import { findKey } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
import { dotsIn, withDots, type Traits } from '../../sheets/traits.js';
import type { DimnessScene } from './definers.js';
import { foldName, traitsField, type DimnessSheet } from './sheet.js';
import { AVERAGE_STATISTICS } from './tables.js';
import { isPower } from './traits.js';

export const GROUPS = ['skills', 'statistics', 'backgrounds'] as const;
export type Group = (typeof GROUPS)[number];

export interface Raise {
  readonly name: string;
  readonly dots: number;
  readonly rule: string;
  readonly field: string;
}

/** The group that holds a trait. A new name is a skill, unless it is a gift, Willpower, the rating or Arcane. */
export function findGroup(sheet: DimnessSheet, trait: string): Group | undefined {
  const holder = GROUPS.find((group) => dotsIn(sheet[group], trait) !== undefined);
  if (holder) return holder;
  if (dotsIn(AVERAGE_STATISTICS, trait) !== undefined) return 'statistics';
  const isGift = sheet.gifts.some(({ name }) => foldName(name) === foldName(trait));
  return isGift || isPower(sheet, trait) ? undefined : 'skills';
}

/** D15: a statistic that the sheet leaves out is average. */
export function dotsInGroup(sheet: DimnessSheet, group: Group, name: string): number {
  const unstated = group === 'statistics' ? dotsIn(AVERAGE_STATISTICS, name) : 0;
  return dotsIn(sheet[group], name) ?? unstated ?? 0;
}

/** Adds the dots to a trait on the sheet, and returns where it then stands. */
export function raiseTrait(
  scene: DimnessScene,
  sheet: DimnessSheet,
  group: Group,
  raise: Raise,
): number {
  const from = dotsInGroup(sheet, group, raise.name);
  sheet[group] = addDots(scene, sheet[group], raise, from);
  return dotsInGroup(sheet, group, raise.name);
}

/** Returns `traits` with the dots added, or unchanged if a stored deed no longer fits the sheet. */
export function addDots(
  scene: DimnessScene,
  traits: Traits,
  { name, dots, rule, field }: Raise,
  from = dotsIn(traits, name) ?? 0,
): Traits {
  const wanted = withDots(traits, name, from + dots);
  const { data = {}, success } = traitsField.safeParse(wanted);
  const fits = success && findKey(data, name) !== undefined;
  const cause = `The sheet has no room for ${formatCount(dots, 'more dot')} of ${name}.`;
  return scene.demand(fits, { rule, field }, cause) ? wanted : traits;
}
