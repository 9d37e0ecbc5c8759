import { FREEBIE_COSTS } from '../../sheets/storyteller-creation.js';
import { HEALTH_LEVELS } from '../world-of-darkness/health.js';

/** Q1: what a newly Quickened immortal has, beside 7/5/3 in attributes. */
export const START = {
  abilities: [13, 9, 5],
  backgrounds: 5,
  willpower: 3,
  memory: 10,
  quickening: 1,
  freebies: 15,
} as const;

/** Q1: the host system's prices. Experience is `firstDot`, then the rating × `perRating`. */
export const COSTS = {
  attribute: { freebies: FREEBIE_COSTS.attribute, firstDot: 4, perRating: 4 },
  ability: { freebies: FREEBIE_COSTS.ability, firstDot: 3, perRating: 2 },
  willpower: { freebies: FREEBIE_COSTS.willpower, firstDot: 1, perRating: 1 },
  numina: { freebies: 7, firstDot: 7, perRating: 7 },
  hedgeMagic: { freebies: 7, firstDot: 7, perRating: 7 },
} as const;

/** Q3, Q7: the length of a turn, and the shortest gap between two deeds that ends a scene. */
export const SECONDS = { turn: 3, scene: 15 * 60 } as const;

/** Q10: the dice that a blade adds to Strength, unless the sheet states them. */
export const DAMAGE_BONUS = 4;

export const BACKGROUNDS = [
  { name: 'age', description: 'Centuries already lived. It is free.' },
  { name: 'allies', description: 'People who will help.' },
  { name: 'arcane', description: 'A knack for going unrecorded.' },
  { name: 'artifact', description: 'A supernatural possession.' },
  { name: 'contacts', description: 'People who will talk.' },
  { name: 'fame', description: 'Celebrity today. It rules out Legend.' },
  { name: 'legend', description: 'A place in history. It rules out Fame.' },
  { name: 'influence', description: 'Sway over mortal affairs.' },
  { name: 'notoriety', description: 'A fearsome name among immortals.' },
  { name: 'resources', description: 'Wealth.' },
] as const;

/** Q2. */
export const AGE = [
  { dots: 1, fromYears: 50, memoryLoss: 1, extraQuickening: 1, extraFreebies: 15 },
  { dots: 2, fromYears: 100, memoryLoss: 2, extraQuickening: 2, extraFreebies: 30 },
  { dots: 3, fromYears: 250, memoryLoss: 3, extraQuickening: 3, extraFreebies: 45 },
  { dots: 4, fromYears: 400, memoryLoss: 4, extraQuickening: 4, extraFreebies: 55 },
  { dots: 5, fromYears: 600, memoryLoss: 5, extraQuickening: 5, extraFreebies: 60 },
] as const;

/** Q4: the state at Memory 0. Null `derangements` means all of them. */
export const LOST_MIND = { memory: 0, derangements: null, state: 'lost to the world' } as const;

export const MEMORY = [
  { memory: 10, derangements: 0, state: 'sound' },
  { memory: 9, derangements: 0, state: 'steady' },
  { memory: 8, derangements: 0, state: 'fanciful' },
  { memory: 7, derangements: 0, state: 'anxious' },
  { memory: 6, derangements: 0, state: 'a little odd' },
  { memory: 5, derangements: 1, state: 'plainly odd' },
  { memory: 4, derangements: 2, state: 'unhinged' },
  { memory: 3, derangements: 3, state: 'prone to delusions' },
  { memory: 2, derangements: 4, state: 'ruled by delusions' },
  { memory: 1, derangements: 5, state: 'cut off from reality' },
  LOST_MIND,
] as const;

/** Q9. */
export const BEINGS = {
  vampire: 'A few elders know of immortal blood and crave it, but none can Embrace an immortal.',
  mage: 'Most mages take an immortal for a hedge magician. The few who know better find Quintessence in the flesh, and have had little luck in copying or stealing it.',
  garou:
    'Garou feel a tie between an immortal and the Umbra, and otherwise seldom cross paths with one.',
  changeling:
    'Changelings know an immortal for a strong Dreamer, and seldom have dealings with one.',
  wraith:
    'Lifesight shows a wraith at once that an immortal is out of the ordinary. No immortal becomes a wraith.',
  mummy: 'A mummy is safe company through the centuries, though often away in the Underworld.',
  demon:
    'An immortal cannot sell the soul, nor can a demon take it. Serving a demon for the souls of others is still possible.',
} as const;

function byDots(...descriptions: string[]): object[] {
  return descriptions.map((description, index) => ({ dots: index + 1, description }));
}

export const TABLES: Readonly<Record<string, readonly object[]>> = {
  creation: [{ attributes: [7, 5, 3], ...START }],
  costs: [
    ...Object.entries(COSTS).map(([trait, costs]) => ({ trait, ...costs })),
    { trait: 'background', freebies: FREEBIE_COSTS.background, firstDot: null, perRating: null },
  ],
  backgrounds: BACKGROUNDS,
  age: AGE,
  memory: MEMORY,
  healthLevels: HEALTH_LEVELS.map(({ damage, name, penalty }) => ({ damage, name, penalty })),
  artifact: byDots(
    'A trinket with a slight bonus.',
    'A lesser piece with a modest bonus.',
    'A strong effect on one trait, or one power of its own.',
    'A strong effect on several traits, or several powers.',
    'A relic out of myth.',
  ),
  legend: byDots(
    'A footnote that few have read.',
    'A strong mark on recent times.',
    'A name in the schoolbooks.',
    'The hero of a nation.',
    'A figure of myth the world over.',
  ),
  notoriety: byDots(
    'Others keep an eye on this one.',
    'Reputed to be good at taking heads.',
    'Reckoned a dangerous foe.',
    'The name alone frightens immortals.',
    'Dreaded and hated throughout the Game.',
  ),
  beings: Object.entries(BEINGS).map(([being, description]) => ({ being, description })),
};
