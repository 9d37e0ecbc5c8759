/** D1: the budget of a starting sheet. */
export const CREATION = {
  statistics: 75,
  skills: 60,
  backgrounds: 7,
  giftPoints: 2,
  freebies: 15,
  backgroundLimit: 5,
  freebiesPerBackground: 7,
  enemiesPerAgeDot: 2,
} as const;

/** D1's 75 points. The host system is unpublished, so a sheet may use other names. */
export const AVERAGE_STATISTICS = {
  strength: 8,
  dexterity: 9,
  stamina: 8,
  charisma: 7,
  manipulation: 7,
  appearance: 7,
  perception: 8,
  intelligence: 7,
  wits: 8,
  magical: 6,
};

/** D1's 60 points. */
export const AVERAGE_SKILLS = {
  melee: 9,
  dodge: 7,
  alertness: 7,
  athletics: 6,
  brawl: 6,
  history: 6,
  stealth: 5,
  survival: 5,
  linguistics: 5,
  'immortal lore': 4,
};

export const AVERAGE_BACKGROUNDS = { age: 1, teacher: 2, resources: 2, contacts: 2 };

/** D2: how Quickening points are gained and spent. */
export const GAINS = { pointsPerVictimDot: 2, yearsPerPoint: 10, levelCostPerDot: 6 } as const;

/** D4: the difficulties of the rolls to raise gifts and Arcane at each new rating. */
export const GROWTH = { primaryGift: 10, otherGift: 15, arcane: 10 } as const;

/** D5: a day restores `perDay` points, less one for each dot of Age past `ageRelief`. */
export const WILLPOWER = { perDay: 3, ageRelief: 2 } as const;

/** D6: a band deals the victim's rating in dice, less `fewerDice`. */
export const STORM_BANDS = [
  { radiusYards: 10, fewerDice: 0 },
  { radiusYards: 20, fewerDice: 1 },
  { radiusYards: 30, fewerDice: 2 },
] as const;

/** D7: the vitae for each dot of the victim's rating and pip of the d10, and for a die of damage. */
export const ERUPTION = { vitaePerDot: 50, vitaePerDie: 100 } as const;

/** D9: every `rounds` rounds heal one level, plus one for each `dotsPerLevel` dots of rating. */
export const HEALING = {
  resting: { rounds: 1, dotsPerLevel: 1 },
  active: { rounds: 5, dotsPerLevel: 2 },
} as const;

/** D9, D10, D14: the lengths of time that the rulebook leaves open. */
export const TIME = { secondsPerRound: 3, daysPerMonth: 30, mortalDaysPerLevel: 7 } as const;

/** D10: what each dot of rating adds to a bonded weapon, by the option `bondedSword`. */
export const BONDED_SWORD = {
  'per-dot': { aggravatedDice: 1, againstBreaking: 2, parryStrength: 1 },
  triple: { damageDealt: 3, damageBorne: 3 },
} as const;

/** D11: the immortals in one Game, and the level of the gifts that its winner gains. */
export const GAME = { capacity: 100, prizeGiftLevel: 6 } as const;

/** D12: the difficulties of the Arcane roll to escape notice. */
export const CONCEALMENT = {
  'carried-sword': { difficulty: 10, hides: 'a carried sword' },
  'airport-security': { difficulty: 15, hides: 'a sword at airport security' },
  'killing-on-tape': { difficulty: 15, hides: 'a killing caught on tape' },
  'killing-before-reporter': { difficulty: 20, hides: 'a killing that a reporter films' },
} as const;

/** D15, D16: the difficulties that the rulebook leaves to its host system. */
export const DIFFICULTIES = { usual: 10, swordplay: 8, damage: 6 } as const;

/** D16: a sword's own dice, to deal damage and to resist breaking. */
export const SWORD = { damageDice: 4, toughnessDice: 16 } as const;

export const VITAE = { innate: 10, perDot: 10, perDay: 10 } as const;

export const MERITS = {
  'two-swords': { points: 2, effect: 'Starts with two bonded weapons, and may always keep two.' },
} as const;

export const FLAWS = {
  'no-sword': { points: 3, effect: 'Starts with no bonded weapon, but may bond one later.' },
  'no-teacher': { points: 2, effect: 'Was never told of immortals or of their Rules.' },
  'no-buzz': { points: 4, effect: 'Feels neither other immortals nor holy ground.' },
  'pre-dead': { points: 5, effect: 'Starts play before First Death, healing as mortals do.' },
  scarring: { points: 1, effect: 'Heals at full speed, but keeps the scars.' },
} as const;

function toRows(table: Readonly<Record<string, object>>): object[] {
  return Object.entries(table).map(([name, row]) => ({ name, ...row }));
}

export const TABLES = {
  creation: [CREATION],
  gains: [GAINS],
  growth: [GROWTH],
  willpower: [WILLPOWER],
  storm: STORM_BANDS,
  eruption: [ERUPTION],
  time: [TIME],
  difficulties: [DIFFICULTIES],
  sword: [SWORD],
  healing: toRows(HEALING),
  bondedSword: toRows(BONDED_SWORD),
  game: [GAME],
  concealment: toRows(CONCEALMENT),
  vitae: [VITAE],
  merits: toRows(MERITS),
  flaws: toRows(FLAWS),
};
