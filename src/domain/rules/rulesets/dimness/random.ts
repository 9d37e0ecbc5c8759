import { formatCount, formatList } from '../../../text/format.js';
import { distributeDots, pickOne, shuffle } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { Traits } from '../../sheets/traits.js';
import type { DimnessScene } from './definers.js';
import { growGift } from './gifts.js';
import type { DimnessSheet, Gift } from './sheet.js';
import { AVERAGE_BACKGROUNDS, AVERAGE_SKILLS, AVERAGE_STATISTICS, CREATION } from './tables.js';

const NATURES = ['Survivor', 'Guardian', 'Loner', 'Scholar', 'Rogue', 'Zealot', 'Predator'];
type GiftIdea = Omit<Gift, 'level'>;

const GIFTS: GiftIdea[] = [
  { name: 'danger sense', boosts: ['alertness', 'dodge'] },
  { name: 'speech with dogs' },
  { name: 'ignoring pain', ignoresWounds: true },
  { name: 'bursts of strength', boosts: ['strength', 'dexterity'], costsWillpower: true },
  { name: 'commanding voice', boosts: ['charisma', 'manipulation'] },
  { name: 'prophetic dreams' },
  { name: 'night sight', boosts: ['perception'] },
];
const HIGHEST_TRAIT = 12;

/** D1: the rulebook has no roll for age, so `age` is returned unchanged. */
export function random(
  scene: DimnessScene,
  age: number | null,
): { sheet: Stated<DimnessSheet>; age: number | null } {
  const draw = scene.dice.stream('sheet');
  const rating = draw(3);
  const [own, ...named] = shuffle(draw, GIFTS).slice(0, rating) as [GiftIdea, ...GiftIdea[]];
  const others = named.map((idea): Gift => ({ ...idea, level: 0, primary: false, known: true }));
  const ratings = others.map((_, index) => index + 2);
  for (const gift of others) growGift(scene, gift, ratings);

  const rolled = formatList(
    others.map(({ name, level }) => `${name} ${level > 0 ? `at level ${level}` : 'still asleep'}`),
  );
  scene.step('D1', `The immortal starts at rating ${rating}, with the primary gift ${own.name}.`);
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
    gifts: [{ ...own, level: draw(CREATION.giftPoints), primary: true }, ...others],
    arcane: draw(3) - 1,
  };
  return { sheet, age };
}
