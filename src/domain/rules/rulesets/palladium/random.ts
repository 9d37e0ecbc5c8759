import { fromKeys, keysOf } from '../../../objects.js';
import { formatCount, formatList } from '../../../text/format.js';
import { distributeDots, pickOne, shuffle, type Draw } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import { innateSkills } from './creation.js';
import type { PalladiumScene } from './definers.js';
import { allowedPicks, bonusForAge, startingQuickening, type Picks } from './picks.js';
import { ATTRIBUTES, LIMITS, type PalladiumSheet, type Skill } from './sheet.js';
import { FREE_POWERS, POWER_SLUGS, POWERS, type PowerSlug } from './tables/powers.js';
import { SAMPLE_SKILLS } from './tables/skills.js';
import { ASSETS } from './tables/wealth.js';
import { ALIGNMENTS } from './tables/world.js';
import { formatDollars, rollTreasure, rollWealth, TREASURE_AFTER_YEARS } from './wealth.js';

export function random(
  scene: PalladiumScene,
  statedAge: number | null,
): { sheet: Stated<PalladiumSheet>; age: number } {
  const roll = (name: string, count: number, sides: number): number =>
    scene.roll(name, { count, sides }).result;
  const draw = scene.dice.stream('picks');
  const mode = scene.options.skills;

  const attributes = fromKeys(ATTRIBUTES, (name) => roll(name, 4, 6));
  const hitPoints = attributes.pe + roll('hit-points', 1, 6);
  const sdc = roll('sdc', 5, 6);
  scene.step(
    'P1',
    `The dice give M.E. ${attributes.me}, P.E. ${attributes.pe}, ${hitPoints} Hit Points and ${sdc} S.D.C.`,
  );

  const apparentAge = Math.min(15 + roll('apparent-age', 3, 10), statedAge ?? Infinity);
  const age = statedAge ?? apparentAge + roll('age-multiplier', 1, 10) * roll('age-years', 1, 100);
  scene.step('P1', `The immortal looks ${apparentAge}, and is ${formatCount(age, 'year')} old.`);

  const bonus = bonusForAge(age, mode);
  const upToHalf = (picks: number): number =>
    draw(Math.min(Math.floor(picks / 2), LIMITS.picks) + 1) - 1;
  const trades = {
    rcc: upToHalf(bonus.rcc),
    programs: upToHalf(bonus.program),
    secondary: upToHalf(bonus.secondary),
    skillLevels: 0,
  };
  const points = startingQuickening({ attributes, trades }, mode);
  const { bought, left } = buyPowers(draw, points - attributes.me - attributes.pe);
  const permanent = attributes.me + attributes.pe + left;
  const powers = formatList(bought.map((slug) => POWERS[slug].name)) || 'no power';
  scene.step(
    'P2',
    `M.E., P.E. and traded skills give ${points} Quickening. The immortal buys ${powers}, and keeps ${permanent}.`,
  );

  const wealth = fromKeys(ASSETS, () => 0);
  const saved = rollWealth(scene, wealth, Math.floor(age / 100));
  const treasure = age > TREASURE_AFTER_YEARS ? rollTreasure(scene, wealth) : 0;
  if (saved + treasure > 0)
    scene.step('P1', `The years have brought ${formatDollars(saved + treasure)}.`);

  const allowed = allowedPicks({ level: 1, trades }, age, mode);
  const sheet = {
    attributes,
    alignment: pickOne(draw, keysOf(ALIGNMENTS)),
    hitPoints: { max: hitPoints },
    sdc: { max: sdc },
    quickening: { permanent },
    powers: [...FREE_POWERS, ...bought],
    skills: [...innateSkills(scene.options), ...pickSkills(draw, allowed)],
    unspentPicks: { program: Math.min(allowed.program, LIMITS.picks) },
    trades,
    wealth,
    personal: { apparentAge },
  };
  return { sheet, age };
}

/** Buys powers at random, except The Last, whose ability the Storyteller must choose. */
function buyPowers(draw: Draw, points: number): { bought: PowerSlug[]; left: number } {
  const bought: PowerSlug[] = [];
  let left = points;
  for (const slug of shuffle(draw, POWER_SLUGS)) {
    const { price } = POWERS[slug];
    if (price === 0 || price > left || slug === 'the-last') continue;
    bought.push(slug);
    left -= price;
  }
  return { bought, left };
}

function pickSkills(draw: Draw, allowed: Picks): Skill[] {
  return keysOf(SAMPLE_SKILLS).flatMap((kind) => {
    const maxLevel = kind === 'language' ? 1 : 15;
    const levels = distributeDots(draw, SAMPLE_SKILLS[kind], allowed[kind], maxLevel);
    return Object.entries(levels).map(([name, level]) => ({ name, level, kind }));
  });
}
