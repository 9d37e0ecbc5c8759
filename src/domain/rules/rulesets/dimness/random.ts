import { formatCount, formatList } from '../../../text/format.js';
import { distributeDots, pickOne, shuffle } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { Traits } from '../../sheets/traits.js';
import { AVERAGE_BACKGROUNDS, AVERAGE_SKILLS, AVERAGE_STATISTICS } from './creation.js';
import type { DimnessScene } from './definers.js';
import { growGift } from './gifts.js';
import type { DimnessSheet, Gift } from './sheet.js';
import { CREATION } from './tables.js';

const NATURES = ['Survivor', 'Guardian', 'Loner', 'Scholar', 'Rogue', 'Zealot', 'Predator'];
const GIFTS = [
  'danger sense',
  'speech with dogs',
  'ignoring pain',
  'bursts of strength',
  'commanding voice',
  'prophetic dreams',
  'night sight',
];
const HIGHEST_TRAIT = 12;

/** D1: the rulebook has no roll for age, so `age` is returned unchanged. */
export function random(
  scene: DimnessScene,
  age: number | null,
): { sheet: Stated<DimnessSheet>; age: number | null } {
  const draw = scene.dice.stream('sheet');
  const rating = draw(3);
  const [own, ...named] = shuffle(draw, GIFTS).slice(0, rating) as [string, ...string[]];
  const others = named.map((name): Gift => ({ name, level: 0, primary: false, known: true }));
  const ratings = others.map((_, index) => index + 2);
  for (const gift of others) growGift(scene, gift, ratings);

  const rolled = formatList(others.map(({ name, level }) => `${name} at level ${level}`));
  scene.step('D1', `The immortal starts at rating ${rating}, with the primary gift ${own}.`);
  if (others.length > 0) {
    scene.step('D4', `That rating names ${formatCount(others.length, 'more gift')}: ${rolled}.`);
  }
  const randomTraits = (template: Traits, dots: number, max: number): Traits =>
    distributeDots(draw, Object.keys(template), dots, max);
  const sheet = {
    statistics: randomTraits(AVERAGE_STATISTICS, CREATION.statistics, HIGHEST_TRAIT),
    skills: randomTraits(AVERAGE_SKILLS, CREATION.skills, HIGHEST_TRAIT),
    backgrounds: randomTraits(AVERAGE_BACKGROUNDS, CREATION.backgrounds, CREATION.backgroundLimit),
    willpower: { permanent: 2 + draw(6) },
    nature: pickOne(draw, NATURES),
    quickening: { rating },
    gifts: [{ name: own, level: draw(CREATION.giftPoints), primary: true }, ...others],
    arcane: draw(3) - 1,
  };
  return { sheet, age };
}
