/** What steps call the sheet's fields, where the keys would not read well aloud. */
export const FIELD_NAMES = {
  willpowerSpent: 'spent Willpower',
  'swords.*.stored': 'points stored in *',
  'swords.*.setAside': null,
  'powers.*.roundsLeft': null,
  daysToLongSleep: null,
  daysHealing: null,
  roundsOut: 'rounds until waking',
  'health.damage': 'damage',
  'health.aggravated': 'aggravated damage',
  'health.poison': 'damage from poison',
  'health.headAndNeck': 'damage to the head and neck',
};

/** What forms and sheets call a key or a value, where it would not read well. */
export const LABELS = {
  headAndNeck: 'Head and neck',
  demeanor: 'Demeanour',
  daysToLongSleep: 'Days until a long sleep counts',
  roundsOut: 'Rounds until waking',
  temporaryLimit: 'Limit of temporary Quickening',
  willpowerLeft: 'Willpower left',
  otherBlades: 'Attack with other blades',
  bothSwordsDamage: 'Damage with both swords',
  takesProficiencies: 'Takes Proficiencies',
  quickeningAttribute: 'Attribute in Quickening',
  throughSword: 'Through a sword',
  dicePerDot: 'Dice for each dot',
  'draw-from-sword': 'Draw from a sword',
  'store-in-sword': 'Store in a sword',
  'bond-sword': 'Bond with a sword',
  'lose-sword': 'Lose a sword',
  'buy-power': 'Buy a Proficiency',
  'define-power': 'Define a Proficiency',
  'use-power': 'Use a Proficiency',
  spend: 'Spend Quickening',
};
