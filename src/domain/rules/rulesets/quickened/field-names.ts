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
