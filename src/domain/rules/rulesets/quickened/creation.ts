import { mapValues } from 'es-toolkit/object';
import { formatCount } from '../../../text/format.js';
import { pickOne, distributeDots } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import { randomAbilities, randomAttributes } from '../../sheets/storyteller-creation.js';
import { AVERAGE_ATTRIBUTES } from '../../sheets/storyteller.js';
import { dotsIn, type Traits } from '../../sheets/traits.js';
import type { QuickenedScene } from './definers.js';
import type { QuickenedOptions } from './options.js';
import type { QuickenedSheet } from './sheet.js';
import { AGE, START, BACKGROUNDS, COSTS } from './tables.js';

export type CreationContext = Omit<Creation<QuickenedOptions>, 'game'>;
type AgeRank = Record<'dots' | 'memoryLoss' | 'extraQuickening' | 'extraFreebies', number>;

const NO_AGE: AgeRank = { dots: 0, memoryLoss: 0, extraQuickening: 0, extraFreebies: 0 };

/** Q1's 13 dots of skills, 9 of talents and 5 of knowledges. */
const AVERAGE_ABILITIES = {
  melee: 3,
  stealth: 3,
  survival: 3,
  drive: 2,
  etiquette: 2,
  alertness: 3,
  dodge: 2,
  athletics: 2,
  brawl: 2,
  history: 3,
  linguistics: 2,
};

export const AVERAGE_MORTAL: Stated<QuickenedSheet> = {
  attributes: mapValues(AVERAGE_ATTRIBUTES, () => 2),
  abilities: { melee: 1, dodge: 1, alertness: 1 },
  quickening: { permanent: 0 },
};

export function create(stated: Stated<QuickenedSheet>, context: CreationContext): QuickenedSheet {
  const backgrounds = stated.backgrounds ?? { resources: 3, contacts: 2 };
  const { memoryLoss, extraQuickening } = findAgeRank(backgrounds, context);
  const willpower = stated.willpower?.permanent ?? START.willpower;
  const quickening = stated.quickening?.permanent ?? START.quickening + extraQuickening;
  return {
    attributes: { ...AVERAGE_ATTRIBUTES, ...stated.attributes },
    abilities: stated.abilities ?? { ...AVERAGE_ABILITIES },
    backgrounds,
    hedgeMagic: stated.hedgeMagic ?? {},
    numina: stated.numina ?? {},
    ...(stated.artifactDice && { artifactDice: stated.artifactDice }),
    ...(stated.damageBonus !== undefined && { damageBonus: stated.damageBonus }),
    willpower: { permanent: willpower, current: stated.willpower?.current ?? willpower },
    memory: stated.memory ?? START.memory - memoryLoss,
    quickening: { permanent: quickening, temporary: stated.quickening?.temporary ?? quickening },
    health: { damage: stated.health?.damage ?? 0 },
    experience: stated.experience ?? 0,
    thisScene: {
      unconscious: stated.thisScene?.unconscious ?? false,
      boosts: { strength: 0, dexterity: 0, stamina: 0, ...stated.thisScene?.boosts },
      ...(stated.thisScene?.successes !== undefined && { successes: stated.thisScene.successes }),
    },
  };
}

/** Q2: the stated dots of Age, or else what the years give and the campaign allows. */
export function findAgeRank(backgrounds: Traits, { age, options }: CreationContext): AgeRank {
  const dots = dotsIn(backgrounds, 'age') ?? Math.min(dotsForAge(age), options.maxAgeDots);
  return AGE.findLast((rank) => rank.dots <= dots) ?? NO_AGE;
}

/** "2 dots of Age" */
export function describeAge(dots: number): string {
  return `${dots === 0 ? 'no dots' : formatCount(dots, 'dot')} of Age`;
}

export function dotsForAge(age: number | null): number {
  return AGE.findLast(({ fromYears }) => (age ?? 0) >= fromYears)?.dots ?? 0;
}

/** The most dots that a mortal has. Only an old immortal's abilities start higher. */
const HUMAN_DOTS = 5;

/** Q1, Q2. The rulebook has no roll for age, so with none given the immortal is newly Quickened. */
export function random(
  scene: QuickenedScene,
  age: number | null,
): { sheet: Stated<QuickenedSheet>; age: number | null } {
  const draw = scene.dice.stream('creation');
  const upTo = (most: number): number => draw(Math.floor(most) + 1) - 1;
  const rank = findAgeRank({}, { age, options: scene.options });
  const freebies = START.freebies + rank.extraFreebies;

  // Attributes get at most half of the freebies, so that some are left for abilities.
  const attributeDots = upTo(freebies / 2 / COSTS.attribute.freebies);
  const willpowerDots = upTo(HUMAN_DOTS);
  const left =
    freebies - attributeDots * COSTS.attribute.freebies - willpowerDots * COSTS.willpower.freebies;
  const abilityDots = Math.floor(left / COSTS.ability.freebies);
  const backgroundDots = START.backgrounds + (left % COSTS.ability.freebies);

  const attributes = randomAttributes(draw);
  const attributeNames = Object.keys(attributes);
  const abilities = randomAbilities(draw, START.abilities);
  const practised = [...new Set(['melee', 'dodge', 'alertness', ...Object.keys(abilities)])];
  const excluded = ['age', pickOne(draw, ['fame', 'legend'])];
  const backgrounds = BACKGROUNDS.map(({ name }) => name).filter(
    (name) => !excluded.includes(name),
  );

  scene.step('Q2', `With ${describeAge(rank.dots)}, there are ${freebies} freebies.`);
  return {
    age,
    sheet: {
      attributes: distributeDots(draw, attributeNames, attributeDots, HUMAN_DOTS, attributes),
      abilities: distributeDots(draw, practised, abilityDots, HUMAN_DOTS + rank.dots, abilities),
      backgrounds: {
        ...(rank.dots > 0 && { age: rank.dots }),
        ...distributeDots(draw, backgrounds, backgroundDots, HUMAN_DOTS),
      },
      willpower: { permanent: START.willpower + willpowerDots },
    },
  };
}
