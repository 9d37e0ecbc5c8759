import { differenceBy, partition, uniqBy } from 'es-toolkit/array';
import { sum } from 'es-toolkit/math';
import { formatCount, formatList } from '../../../text/format.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import type { Character, DimnessScene } from './definers.js';
import { rollOpenPool } from './open-pool.js';
import { foldName, isKnown, MAX_DOTS, MAX_GIFTS, type DimnessSheet, type Gift } from './sheet.js';
import { GAME, GROWTH } from './tables.js';

/** Enough for a hundred gifts when 5,000 years' points are spent on one head. */
export const MAX_GIFT_DICE = 10_000;
const MAX_LISTED = 10;

/** Lists the first few phrases and counts the rest, to keep a step short enough to read aloud. */
function formatShortList(phrases: readonly string[]): string {
  const rest = phrases.length - MAX_LISTED;
  return formatList(rest > 0 ? [...phrases.slice(0, MAX_LISTED), `${rest} more`] : phrases);
}

/** D4: the victor gains each missing gift at level 0, unknown to the player. */
export function inheritGifts(scene: DimnessScene, victor: Character, victim: Character): void {
  const gained = addMissingGifts(scene, victor.sheet, victim.sheet.gifts).map(({ name }) => name);
  if (gained.length === 0) return;
  scene.secretly(() =>
    scene.step(
      'D4',
      `Unknown to the player, ${victor.name} gains ${formatCount(gained.length, 'sleeping gift')}: ${formatShortList(gained)}.`,
    ),
  );
}

/** D11: a winner of the Prize gains each of `gifts` at level 6, or keeps a higher level. */
export function masterGifts(scene: DimnessScene, winner: Character, gifts: readonly Gift[]): void {
  addMissingGifts(scene, winner.sheet, gifts);
  const offered = new Set(gifts.map(({ name }) => foldName(name)));
  const mastered = winner.sheet.gifts.filter(
    ({ name, level }) => offered.has(foldName(name)) && level < GAME.prizeGiftLevel,
  );
  for (const gift of mastered) {
    gift.level = GAME.prizeGiftLevel;
    delete gift.known;
  }
  if (mastered.length === 0) return;
  scene.step(
    'D11',
    `The Prize gives ${winner.name} ${formatCount(mastered.length, 'gift')} of the fallen at level ${GAME.prizeGiftLevel}: ${formatShortList(mastered.map(({ name }) => name))}.`,
  );
}

function addMissingGifts(scene: DimnessScene, sheet: DimnessSheet, gifts: readonly Gift[]): Gift[] {
  const key = ({ name }: Gift): string => foldName(name);
  const missing = differenceBy(uniqBy(gifts, key), sheet.gifts, key);
  const room = Math.max(0, MAX_GIFTS - sheet.gifts.length);
  const added = missing
    .slice(0, room)
    .map(({ known: _known, ...gift }) => ({ ...gift, level: 0, primary: false }));
  sheet.gifts.push(...added);
  const lost = missing.length - added.length;
  if (lost > 0) {
    const text = `A sheet holds ${MAX_GIFTS} gifts, which leaves no room for ${lost} more.`;
    scene.secretly(() => scene.ruling('D4', text));
  }
  return added;
}

/** D4: Arcane and every gift roll once for each new rating in `ratings`. */
export function growPowers(scene: DimnessScene, victor: Character, ratings: number[]): void {
  if (ratings.length === 0) return;
  const { sheet, name } = victor;
  const [first, last] = [ratings[0], ratings.at(-1)];
  const pools =
    first === last
      ? formatDice(last ?? 0)
      : `once for each new level, with ${formatDice(first ?? 0)} at the first and ${last} at the last`;
  scene.ruling('D4', `For each gift and for Arcane, ${name} rolls ${pools}.`);

  // Unknown gifts roll last, so that the dice limit never reveals them to the player.
  const [known, unknown] = partition(sheet.gifts, isKnown);
  known.sort((a, b) => Number(b.primary ?? false) - Number(a.primary ?? false));
  const room = Math.floor(MAX_GIFT_DICE / sum(ratings));
  growGifts(scene, known, ratings, room);
  scene.secretly(() => growGifts(scene, unknown, ratings, Math.max(0, room - known.length)));

  const woken = unknown.filter(isKnown).map((gift) => `${gift.name} at level ${gift.level}`);
  if (woken.length > 0)
    scene.ruling('D4', `${name} wakes to something new: ${formatShortList(woken)}.`);

  const rise = countRises(scene, 'arcane', ratings, GROWTH.arcane);
  const arcane = Math.min(sheet.arcane + rise, MAX_DOTS);
  scene.step('D4', `${describeRise('Arcane', sheet.arcane, arcane)}.`);
  sheet.arcane = arcane;
}

/** Rolls one gift for each of `ratings`, and returns the outcome in words. */
export function growGift(scene: DimnessScene, gift: Gift, ratings: readonly number[]): string {
  const { name, level, primary } = gift;
  const difficulty = primary ? GROWTH.primaryGift : GROWTH.otherGift;
  gift.level = Math.min(level + countRises(scene, `gift:${name}`, ratings, difficulty), MAX_DOTS);
  return describeRise(name, level, gift.level);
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

function describeRise(what: string, before: number, after: number): string {
  if (after > before) return `${what} rises to ${after}`;
  return `${what} ${after > 0 ? `stays at ${after}` : 'does not wake'}`;
}
