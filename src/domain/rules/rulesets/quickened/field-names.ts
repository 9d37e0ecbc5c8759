/** What steps call the sheet's fields, where the keys would not read well aloud. */
export const FIELD_NAMES = {
  memory: 'Memory',
  'artifactDice.*': 'artifact dice for *',
  'health.damage': 'damage',
  'thisScene.unconscious': 'out cold',
  'thisScene.boosts.strength': 'boosted Strength',
  'thisScene.boosts.dexterity': 'boosted Dexterity',
  'thisScene.boosts.stamina': 'boosted Stamina',
  'thisScene.successes': 'bought successes',
};

/** What forms and sheets call a key or a value, where it would not read well. */
export const LABELS = {
  maxAgeDots: 'Most dots of Age',
  spend: 'Spend Quickening',
  'end-scene': 'End the scene',
  'regain-memory': 'Regain Memory',
};
