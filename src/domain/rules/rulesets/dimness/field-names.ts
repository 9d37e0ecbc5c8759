/** What steps call the sheet's fields, where the keys would not read well aloud. */
export const FIELD_NAMES = {
  'darkQuickening.ownNature': 'own nature',
  'darkQuickening.traits': 'dark traits',
  vitaeSpent: 'spent vitae',
  'gifts.*.known': 'knowledge of *',
  arcane: 'Arcane',
  'training.weapon': 'weapon in training',
  'training.daysLeft': 'days of training left',
  'health.damage': 'damage',
  'health.aggravated': 'aggravated damage',
  'health.severed': 'damage from lost limbs',
  'health.holyGround': 'damage taken on holy ground',
  healingRounds: null,
  healingDays: null,
  'absorbed.skills.*': 'absorbed *',
};

/** What forms and sheets call a key or a value, where it would not read well. */
export const LABELS = {
  ageForWillpower: 'Dots of Age that slow Willpower',
  willpowerPerDay: 'Willpower regained a day',
  nextLevelCost: 'Points for the next level',
  darkQuickeningAbove: 'Dark Quickening above',
  mayDie: 'Mortals who may die',
  byImmortal: 'By an immortal',
  of: 'Cost of',
  'per-dot': 'For each dot',
  'bond-sword': 'Bond with a weapon',
  'lose-sword': 'Lose a weapon',
  'buy-off-pre-dead': 'Buy off Pre-dead',
  'spend-absorbed': 'Spend absorbed dots',
  'pre-dead': 'Pre-dead',
};
