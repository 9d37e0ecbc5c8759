import { sum } from 'es-toolkit/math';
import { formatCount } from '../../../text/format.js';
import { formatShortList } from './gifts.js';
import { rollOpenPool } from './open-pool.js';
import type { Character, DimnessScene } from './definers.js';
import { isKnown, MAX_DOTS, type Gift } from './sheet.js';
import { GROWTH } from './tables.js';

/** Enough for a hundred gifts when 5,000 years' points are spent on one head. */
export const MAX_GIFT_DICE = 10_000;

/** D4: Arcane and every gift roll once for each rating that was reached. */
export function growGiftsAndArcane(
  scene: DimnessScene,
  victor: Character,
  ratings: readonly number[],
): void {
  if (ratings.length === 0) return;
  const { sheet, name } = victor;
  const [first, last] = [ratings[0], ratings.at(-1)];
  const pools =
    first === last
      ? formatCount(last ?? 0, 'die', 'dice')
      : `once for each new level, with ${first} dice at the first and ${last} at the last`;
  scene.ruling('D4', `For each gift and for Arcane, ${name} rolls ${pools}.`);

  // The unknown gifts come last, so that they change nothing that the player sees.
  const known = sheet.gifts
    .filter(isKnown)
    .sort((a, b) => Number(b.primary ?? false) - Number(a.primary ?? false));
  const unknown = sheet.gifts.filter((gift) => !isKnown(gift));
  const room = Math.floor(MAX_GIFT_DICE / sum(ratings));
  growGifts(scene, known, ratings, room);
  scene.secretly(() => growGifts(scene, unknown, ratings, Math.max(0, room - known.length)));

  const woken = unknown.filter(isKnown).map((gift) => `${gift.name} at level ${gift.level}`);
  if (woken.length > 0)
    scene.ruling('D4', `${name} wakes to something new: ${formatShortList(woken)}.`);

  const rise = countRises(scene, 'arcane', ratings, GROWTH.arcane);
  const arcane = Math.min(sheet.arcane + rise, MAX_DOTS);
  scene.step('D4', `${describeRise('Arcane', GROWTH.arcane, sheet.arcane, arcane)}.`);
  sheet.arcane = arcane;
}

/** Rolls one gift for these ratings, and says what came of it. */
export function growGift(scene: DimnessScene, gift: Gift, ratings: readonly number[]): string {
  const { name, level, primary } = gift;
  const difficulty = primary ? GROWTH.primaryGift : GROWTH.otherGift;
  gift.level = Math.min(level + countRises(scene, `gift:${name}`, ratings, difficulty), MAX_DOTS);
  return describeRise(name, difficulty, level, gift.level);
}

function growGifts(
  scene: DimnessScene,
  gifts: readonly Gift[],
  ratings: readonly number[],
  room: number,
): void {
  const outcomes = gifts.slice(0, room).map((gift) => growGift(scene, gift, ratings));
  if (outcomes.length > 0) scene.step('D4', `Of the gifts, ${formatShortList(outcomes)}.`);
  if (gifts.length > room) {
    scene.ruling(
      'D4',
      `One head rolls at most ${MAX_GIFT_DICE} dice for gifts, which leaves ${formatCount(gifts.length - room, 'gift')} unchanged.`,
    );
  }
}

function countRises(
  scene: DimnessScene,
  roll: string,
  ratings: readonly number[],
  difficulty: number,
): number {
  return ratings.filter(
    (dice) => rollOpenPool(scene, `${roll}:${dice}`, { dice, difficulty }).result > 0,
  ).length;
}

function describeRise(what: string, difficulty: number, before: number, after: number): string {
  return `${what} (difficulty ${difficulty}) ${after > before ? 'rises to' : 'stays at'} ${after}`;
}
