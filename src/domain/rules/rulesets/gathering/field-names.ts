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
