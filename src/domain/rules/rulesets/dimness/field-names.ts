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
