import fc from 'fast-check';
import { quickened } from '../../../../../src/domain/rules/rulesets/quickened/quickened.js';
import { action, between, type RulesetFixture } from './ruleset-fixture.js';

export const quickenedFixture: RulesetFixture = {
  ruleset: quickened,
  sheets: fc
    .tuple(
      between(1, 9),
      between(1, 9),
      between(1, 6),
      fc.constantFrom(0, 1, 6, 10),
      between(0, 30),
    )
    .map(([will, power, melee, memory, experience]) => ({
      willpower: { permanent: will },
      ...(power > 3 && { quickening: { permanent: power } }),
      abilities: { melee },
      numina: { telepathy: melee % 3 },
      health: { damage: experience % 8 },
      memory,
      experience,
    })),
  adjustments: fc.oneof(
    between(-4, 2).map((temporary) => ({ sheet: {}, add: { quickening: { temporary } } })),
    between(-2, 2).map((memory) => ({ sheet: {}, add: { memory } })),
    between(1, 10).map((permanent) => ({
      sheet: { willpower: { permanent, current: 1 } },
      add: {},
    })),
  ),
  actions: fc.oneof(
    action('age', { years: between(1, 700) }),
    action('spend', { use: fc.constantFrom('heal', 'success', 'wake') }),
    action('spend', {
      use: fc.constant('attribute'),
      attribute: fc.constantFrom('strength', 'dexterity'),
      points: between(1, 3),
      turns: fc.constant(3),
    }),
    action('recover', { sunrises: between(1, 4) }),
    action('end-scene'),
    action('wound', { levels: between(1, 9), destroyed: between(1, 8).map((n) => n === 8) }),
    action('heal', { turns: between(1, 5) }),
    action('gain-experience', { points: between(1, 20) }),
    action('spend-experience', {
      kind: fc.constantFrom('ability', 'willpower'),
      name: fc.constant('melee'),
      dots: between(1, 2),
    }),
    action('buy-power', {
      kind: fc.constantFrom('numina', 'hedgeMagic'),
      name: fc.constant('telepathy'),
    }),
    action('use-power', {
      name: fc.constant('telepathy'),
      quickening: between(0, 2),
      willpower: between(0, 2),
    }),
    action('regain-memory'),
    action('vanish'),
  ),
};
