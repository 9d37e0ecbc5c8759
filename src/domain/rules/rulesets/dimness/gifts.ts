import { formatCount, formatList } from '../../../text/format.js';
import type { Character, DimnessScene } from './definers.js';
import { foldName, MAX_GIFTS, type Gift } from './sheet.js';
import { GAME } from './tables.js';

const MAX_LISTED = 10;

/** A list short enough to read aloud. The sheet has the rest. */
export function formatShortList(phrases: readonly string[]): string {
  const rest = phrases.length - MAX_LISTED;
  return formatList(rest > 0 ? [...phrases.slice(0, MAX_LISTED), `${rest} more`] : phrases);
}

/** D4: the gifts that the victor lacks arrive asleep, and unknown to the player. */
export function inheritGifts(scene: DimnessScene, victor: Character, victim: Character): void {
  const arrived = addMissingGifts(scene, victor, victim.sheet.gifts).map(({ name }) => name);
  if (arrived.length === 0) return;
  scene.secretly(() =>
    scene.step(
      'D4',
      `Unknown to the player, ${victor.name} gains ${formatCount(arrived.length, 'gift')} at level 0: ${formatShortList(arrived)}.`,
    ),
  );
}

/** D11: a winner of the Prize has each of these gifts at level 6, or keeps a higher one. */
export function masterGifts(scene: DimnessScene, winner: Character, gifts: readonly Gift[]): void {
  addMissingGifts(scene, winner, gifts);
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

function addMissingGifts(
  scene: DimnessScene,
  { sheet }: Character,
  gifts: readonly Gift[],
): Gift[] {
  const seen = new Set(sheet.gifts.map(({ name }) => foldName(name)));
  const lacking: Gift[] = [];
  for (const { name } of gifts) {
    if (!seen.has(foldName(name))) lacking.push({ name, level: 0, primary: false });
    seen.add(foldName(name));
  }
  const added = lacking.slice(0, Math.max(0, MAX_GIFTS - sheet.gifts.length));
  sheet.gifts.push(...added);
  const lost = lacking.length - added.length;
  if (lost > 0) {
    scene.secretly(() =>
      scene.ruling(
        'D4',
        `A sheet holds ${MAX_GIFTS} gifts, which leaves no room for ${lost} more.`,
      ),
    );
  }
  return added;
}
