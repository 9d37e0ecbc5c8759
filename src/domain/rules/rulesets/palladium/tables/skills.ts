/** P2: the bonus picks by age. Each value of the `skills` option has its own columns. */
export const AGE_TABLE = [
  { fromYears: 0, rcc: 0, secondary: 0, programs: 0, programSecondary: 0, percent: 0 },
  { fromYears: 50, rcc: 5, secondary: 3, programs: 1, programSecondary: 1, percent: 5 },
  { fromYears: 100, rcc: 7, secondary: 4, programs: 2, programSecondary: 2, percent: 6 },
  { fromYears: 250, rcc: 9, secondary: 5, programs: 3, programSecondary: 3, percent: 7 },
  { fromYears: 400, rcc: 10, secondary: 6, programs: 4, programSecondary: 4, percent: 8 },
  { fromYears: 550, rcc: 11, secondary: 7, programs: 5, programSecondary: 5, percent: 9 },
  { fromYears: 700, rcc: 13, secondary: 8, programs: 6, programSecondary: 6, percent: 10 },
  { fromYears: 850, rcc: 15, secondary: 9, programs: 7, programSecondary: 7, percent: 11 },
] as const;

/** What each further 150 years add, beyond the end of the rulebook's chart. */
export const ELDER_BAND = {
  fromYears: 1000,
  everyYears: 150,
  rcc: 2,
  secondary: 1,
  programs: 1,
  programSecondary: 1,
  percent: 1,
} as const;

/** P2: the Quickening that one bonus pick is worth at creation. */
export const TRADES = {
  rcc: { rcc: 5, programs: 0, secondary: 2 },
  programs: { rcc: 0, programs: 6, secondary: 1 },
} as const;

/** The picks of a first-level immortal, and the levels that bring one more. */
export const STARTING_PICKS = {
  rcc: { rcc: 10, programs: 0, secondary: 5, rccAt: [4, 8, 12, 15], secondaryAt: [3, 7, 11, 15] },
  programs: { rcc: 0, programs: 2, secondary: 8, rccAt: [], secondaryAt: [3, 7, 11, 15] },
} as const;

export const SWORD_SKILL = 'W.P. Sword';
export const HAND_TO_HAND_SKILL = 'Hand to Hand';
export const MAX_PERCENT = 98;

/** The skills of every immortal. `base` is null where the host system sets the percentage. */
export const CORE_SKILLS = [
  { name: SWORD_SKILL, base: null, bonus: 0, about: 'Fighting with a sword.' },
  {
    name: 'Lore: Immortals',
    base: 20,
    bonus: 0,
    about: 'The Game, its legends, and faces from the past.',
  },
  { name: 'History', base: null, bonus: 20, about: 'The past, much of it seen at first hand.' },
  { name: 'Conceal Sword', base: 30, bonus: 20, about: 'Carrying a blade unnoticed.' },
  { name: 'Languages', base: null, bonus: 15, about: 'One, and another for each century begun.' },
] as const;

/** The extra starting skills under the `programs` option. */
export const SCHOLASTIC_SKILLS = [
  { name: 'Basic Mathematics', percent: MAX_PERCENT },
  { name: 'Read/Write Native Language', percent: MAX_PERCENT },
  { name: 'Speak Native Language', percent: MAX_PERCENT },
] as const;

/** The bonus to a related skill, by category. Secondary skills get none. */
export const SKILL_CATEGORIES = [
  { category: 'Communication', percent: 0 },
  { category: 'Domestic/Cultural', percent: 10 },
  { category: 'Electrical', percent: 0 },
  { category: 'Espionage', percent: 15 },
  { category: 'Mechanical', percent: 0 },
  { category: 'Medical', percent: 5 },
  { category: 'Military', percent: 5 },
  { category: 'Physical', percent: 10 },
  { category: 'Pilot', percent: 0 },
  { category: 'Pilot Related', percent: 0 },
  { category: 'Rogue', percent: 0 },
  { category: 'Science', percent: 0 },
  { category: 'Stage Magician', percent: 10, note: 'From Beyond the Supernatural.' },
  { category: 'Technical', percent: 15 },
  { category: 'W.P.', percent: 0, note: '+1 with ancient weapons.' },
  { category: 'Wilderness', percent: 5 },
  { category: 'Temple & Philosophy', percent: 0, note: 'From Ninjas & Superspies.' },
  { category: 'Historical', percent: 0, note: 'From Transdimensional TMNT.' },
  { category: 'Starting skill program', percent: 5, note: 'Only with skill programs.' },
] as const;

/** P3: the permanent points for one level of a skill, by who already knew the skill. */
export const SKILL_PRICES = {
  both: { price: 2, about: 'Raise a skill that both had.' },
  victor: { price: 3, about: 'Raise a skill that the victim lacked.' },
  victim: { price: 4, about: "Learn one of the victim's skills." },
  neither: { price: 5, about: 'Learn a skill that neither had.' },
} as const;

/** The experience at which each level begins, starting with level 1. */
export const EXPERIENCE = [
  0, 2_401, 4_601, 9_201, 18_401, 28_301, 48_001, 78_001, 110_001, 150_001, 200_001, 250_001,
  310_001, 380_001, 470_001,
] as const;
export const LAST_LEVEL_ENDS_AT = 600_000;

/** The rulebook lists only skill categories, so most names come from its sample characters. */
export const SAMPLE_SKILLS = {
  rcc: [
    'Acrobatics',
    'Climbing',
    'Cryptography',
    'Demolitions',
    'Disguise',
    'Escape Artist',
    'Impersonation',
    'Medical Doctor',
    'Pathology',
    'Prowl',
    'Research',
    'Tracking',
    'Wilderness Survival',
    'Writing',
  ],
  secondary: [
    'Basic Electronics',
    'Basic Mechanics',
    'Navigation',
    'Pick Locks',
    'Pick Pockets',
    'Pilot: Automobile',
    'Radio: Basic',
    'Surveillance Systems',
    'Swimming',
  ],
  language: [
    'Arabic',
    'Chinese',
    'English',
    'French',
    'Gaelic',
    'German',
    'Greek',
    'Japanese',
    'Latin',
    'Russian',
    'Spanish',
    'Swahili',
  ],
} as const;
