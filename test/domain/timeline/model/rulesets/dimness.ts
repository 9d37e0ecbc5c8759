import fc from 'fast-check';
import { dimness } from '../../../../../src/domain/rules/rulesets/dimness/dimness.js';
import { action, between, type RulesetFixture } from './ruleset-fixture.js';

const skill = fc.constantFrom('melee', 'Melee', 'computer');
const weapon = fc.constantFrom('sword', 'axe');

/** Every sheet stays in the first Game, so that a Prize (rule C3) counts all the immortals. */
export const dimnessFixture: RulesetFixture = {
  ruleset: dimness,
  sheets: fc
    .tuple(
      between(1, 9),
      between(1, 8),
      between(0, 40),
      between(0, 4),
      fc.shuffledSubarray(['hounds', 'sight', 'reflexes']),
      fc.subarray(['no-buzz', 'pre-dead', 'scarring']),
    )
    .map(([will, rating, points, age, gifts, flaws]) => ({
      willpower: { permanent: will, current: will },
      nature: will % 2 ? 'Sadist' : 'Guardian',
      quickening: { rating, points },
      backgrounds: { age },
      gifts: gifts.map((name, index) => ({ name, level: 2 - index, primary: index === 0 })),
      flaws,
      experience: points,
      absorbed: { dots: age },
    })),
  adjustments: fc.oneof(
    between(-8, 8).map((points) => ({ sheet: {}, add: { quickening: { points } } })),
    between(-2, 2).map((rating) => ({ sheet: {}, add: { quickening: { rating } } })),
    between(-20, 20).map((experience) => ({ sheet: {}, add: { experience } })),
    between(1, 10).map((permanent) => ({
      sheet: { willpower: { permanent, current: 1 } },
      add: {},
    })),
  ),
  actions: fc.oneof(
    action('age', { years: between(1, 400) }),
    action('spend', { vitae: between(0, 30), willpower: between(0, 2) }),
    action('recover', { days: between(0, 3), willpower: between(0, 3) }),
    action('wound', {
      levels: between(1, 10),
      aggravated: fc.boolean(),
      severed: fc.boolean(),
      onHolyGround: fc.boolean(),
    }),
    action('heal', { rounds: between(1, 12), resting: fc.boolean() }),
    action('heal', { years: between(1, 3) }),
    action('roll', { traits: fc.tuple(skill), willpower: fc.boolean() }),
    action('reattach-limb'),
    action('bond-sword', { weapon }),
    action('lose-sword', { weapon }),
    action('gain-experience', { points: between(1, 30) }),
    action('spend-experience', { trait: skill, points: between(1, 10) }),
    action('buy-off-pre-dead'),
    action('spend-absorbed', { skill, dots: between(1, 4) }),
    action('reveal-skill', { skill }),
    action('inner-battle', { won: fc.boolean() }),
  ),
};
