import { maxBy } from 'es-toolkit/array';
import { dotsIn } from '../../sheets/traits.js';
import { foldName, hasQuickening, isKnown, type DimnessSheet, type Gift } from './sheet.js';
import { AVERAGE_BACKGROUNDS, AVERAGE_SKILLS, AVERAGE_STATISTICS } from './tables.js';

/** The numbers that can be rolled and are neither statistic, skill, Background nor gift. */
function powersOf({ willpower, quickening, arcane }: DimnessSheet): Record<string, number> {
  const { rating } = quickening;
  return { willpower: willpower.current, quickening: rating, rating, arcane };
}

export function isPower(sheet: DimnessSheet, name: string): boolean {
  return dotsIn(powersOf(sheet), name) !== undefined;
}

/**
 * Looks in every group, since the rulebook does not say which traits are statistics or skills. A
 * statistic that the sheet leaves out is average.
 */
export function findDots(sheet: DimnessSheet, name: string): number | undefined {
  const { statistics, skills, backgrounds } = sheet;
  for (const group of [statistics, skills, backgrounds, powersOf(sheet), AVERAGE_STATISTICS]) {
    const dots = dotsIn(group, name);
    if (dots !== undefined) return dots;
  }
  return undefined;
}

/** The names to compare a typed one with. None is secret, so that no refusal reveals one. */
export function knownTraits(sheet: DimnessSheet): string[] {
  const own = [sheet.statistics, sheet.skills, sheet.backgrounds, powersOf(sheet)];
  const groups = [...own, AVERAGE_STATISTICS, AVERAGE_SKILLS, AVERAGE_BACKGROUNDS];
  const gifts = sheet.gifts.filter(isKnown).map(({ name }) => name);
  return [...groups.flatMap((group) => Object.keys(group)), ...gifts];
}

/** D4: an unknown gift does nothing, since a changed number of dice would reveal it. */
export function workingGifts(sheet: DimnessSheet, spendsWillpower = false): Gift[] {
  if (!hasQuickening(sheet)) return [];
  return sheet.gifts.filter(
    (gift) => gift.level > 0 && isKnown(gift) && (spendsWillpower || !gift.costsWillpower),
  );
}

/** D4: the strongest of the gifts that add dice to a roll of these traits. */
export function findBoost(gifts: readonly Gift[], traits: readonly string[]): Gift | undefined {
  const rolled = traits.map(foldName);
  const fitting = gifts.filter(({ boosts }) => boosts?.some((it) => rolled.includes(foldName(it))));
  return maxBy(fitting, ({ level }) => level);
}

/** D4: how many levels of wounds cost no dice. */
export function levelsIgnored(gifts: readonly Gift[]): number {
  return Math.max(0, ...gifts.filter((gift) => gift.ignoresWounds).map(({ level }) => level));
}

/** The dice of these traits together, with a gift's boost and before wounds. */
export function diceFor(
  sheet: DimnessSheet,
  traits: readonly string[],
  gifts: readonly Gift[] = workingGifts(sheet),
): number {
  const boost = findBoost(gifts, traits)?.level ?? 0;
  return traits.reduce((dice, name) => dice + (findDots(sheet, name) ?? 0), boost);
}
