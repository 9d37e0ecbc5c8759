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

/** D2: how Quickening points are gained and spent. */
export const GAINS = { pointsPerVictimDot: 2, yearsPerPoint: 10, levelCostPerDot: 6 } as const;

/** D4: the difficulties of the rolls to raise gifts and Arcane at each new rating. */
export const GROWTH = { primaryGift: 10, otherGift: 15, arcane: 10 } as const;

/** D6: a band deals the victim's rating in dice, less `fewerDice`. */
export const STORM_BANDS = [
  { radiusYards: 10, fewerDice: 0 },
  { radiusYards: 20, fewerDice: 1 },
  { radiusYards: 30, fewerDice: 2 },
] as const;

/** D9: every `rounds` rounds heal one level, plus one for each `dotsPerLevel` dots of rating. */
export const HEALING = {
  resting: { rounds: 1, dotsPerLevel: 1 },
  active: { rounds: 5, dotsPerLevel: 2 },
} as const;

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
  storm: STORM_BANDS,
  healing: toRows(HEALING),
  bondedSword: toRows(BONDED_SWORD),
  game: [GAME],
  concealment: toRows(CONCEALMENT),
  vitae: [VITAE],
  merits: toRows(MERITS),
  flaws: toRows(FLAWS),
};
