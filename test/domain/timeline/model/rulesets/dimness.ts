import fc from 'fast-check';
import { dimness } from '../../../../../src/domain/rules/rulesets/dimness/dimness.js';
import type { RulesetFixture } from './ruleset-fixture.js';

const between = (min: number, max: number) => fc.integer({ min, max });
const act = (type: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record(fields, { noNullPrototype: true }).map((input) => ({ type, input }));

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
    act('age', { years: between(1, 400) }),
    act('spend', { vitae: between(0, 30), willpower: between(0, 2) }),
    act('recover', { days: between(0, 3), willpower: between(0, 3) }),
    act('wound', {
      levels: between(1, 10),
      aggravated: fc.boolean(),
      severed: fc.boolean(),
      onHolyGround: fc.boolean(),
    }),
    act('heal', { rounds: between(1, 12), resting: fc.boolean() }),
    act('heal', { years: between(1, 3) }),
    act('reattach-limb'),
    act('bond-sword', { weapon }),
    act('lose-sword', { weapon }),
    act('gain-experience', { points: between(1, 30) }),
    act('spend-experience', { trait: skill, points: between(1, 10) }),
    act('buy-off-pre-dead'),
    act('spend-absorbed', { skill, dots: between(1, 4) }),
    act('reveal-skill', { skill }),
    act('inner-battle', { won: fc.boolean() }),
  ),
};
