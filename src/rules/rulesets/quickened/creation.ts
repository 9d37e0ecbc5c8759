import type { Stated } from '../../sheets/stated.js';
import { AVERAGE_ATTRIBUTES } from '../../sheets/storyteller.js';
import { dotsIn } from '../../sheets/traits.js';
import type { QuickenedSheet } from './sheet.js';

/** Q2: each dot of Age costs one Memory and adds one Quickening. */
export const AGE_TABLE = [
  { dots: 1, fromYears: 50, extraFreebies: 15 },
  { dots: 2, fromYears: 100, extraFreebies: 30 },
  { dots: 3, fromYears: 250, extraFreebies: 45 },
  { dots: 4, fromYears: 400, extraFreebies: 55 },
  { dots: 5, fromYears: 600, extraFreebies: 60 },
] as const;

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

export function create(
  stated: Stated<QuickenedSheet>,
  { age }: { age: number | null },
): QuickenedSheet {
  const backgrounds = stated.backgrounds ?? { resources: 3, contacts: 2 };
  const ageDots = Math.min(dotsIn(backgrounds, 'age') ?? dotsForAge(age), AGE_TABLE.length);
  const willpower = stated.willpower?.permanent ?? 3;
  const quickening = stated.quickening?.permanent ?? 1 + ageDots;
  return {
    attributes: { ...AVERAGE_ATTRIBUTES, ...stated.attributes },
    abilities: stated.abilities ?? { ...AVERAGE_ABILITIES },
    backgrounds,
    hedgeMagic: stated.hedgeMagic ?? {},
    numina: stated.numina ?? {},
    willpower: { permanent: willpower, current: stated.willpower?.current ?? willpower },
    memory: stated.memory ?? 10 - ageDots,
    quickening: { permanent: quickening, temporary: stated.quickening?.temporary ?? quickening },
    health: { damage: stated.health?.damage ?? 0 },
  };
}

function dotsForAge(age: number | null): number {
  return AGE_TABLE.findLast(({ fromYears }) => (age ?? 0) >= fromYears)?.dots ?? 0;
}
