import type { Stated } from '../../sheets/partial-sheet.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import { AVERAGE_ATTRIBUTES } from '../../sheets/storyteller.js';
import { dotsIn, type Traits } from '../../sheets/traits.js';
import type { QuickenedOptions } from './options.js';
import type { QuickenedSheet } from './sheet.js';
import { AGE, START } from './tables.js';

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
    willpower: { permanent: willpower, current: stated.willpower?.current ?? willpower },
    memory: stated.memory ?? START.memory - memoryLoss,
    quickening: { permanent: quickening, temporary: stated.quickening?.temporary ?? quickening },
    health: { damage: stated.health?.damage ?? 0 },
    experience: stated.experience ?? 0,
    thisScene: {
      unconscious: stated.thisScene?.unconscious ?? false,
      boosts: { strength: 0, dexterity: 0, stamina: 0, ...stated.thisScene?.boosts },
    },
  };
}

/** Q2: the stated dots of Age, or else what the years give and the campaign allows. */
export function findAgeRank(backgrounds: Traits, { age, options }: CreationContext): AgeRank {
  const dots = dotsIn(backgrounds, 'age') ?? Math.min(dotsForAge(age), options.maxAgeDots);
  return AGE.findLast((rank) => rank.dots <= dots) ?? NO_AGE;
}

export function dotsForAge(age: number | null): number {
  return AGE.findLast(({ fromYears }) => (age ?? 0) >= fromYears)?.dots ?? 0;
}
