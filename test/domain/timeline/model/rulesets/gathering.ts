import fc from 'fast-check';
import { gathering } from '../../../../../src/domain/rules/rulesets/gathering/gathering.js';
import { action, between, type RulesetFixture } from './ruleset-fixture.js';

const sword = fc.constantFrom('katana', 'dirk', 'Body of War');

export const gatheringFixture: RulesetFixture = {
  ruleset: gathering,
  sheets: fc
    .record({
      permanent: between(1, 9),
      melee: between(0, 4),
      swords: fc.uniqueArray(fc.tuple(sword, between(0, 5)), {
        maxLength: 2,
        selector: ([name]) => name,
      }),
      experience: between(0, 60),
      damage: between(0, 7),
    })
    .map(({ permanent, melee, swords, experience, damage }) => ({
      quickening: { permanent, temporary: permanent },
      abilities: { melee },
      proficiencies: { flame: 1 },
      swords: swords.map(([name, stored]) => ({ name, rating: 5, capacity: 5, stored })),
      experience,
      health: { damage },
    })),
  adjustments: fc.oneof(
    between(-4, 2).map((temporary) => ({ sheet: {}, add: { quickening: { temporary } } })),
    between(-2, 2).map((permanent) => ({ sheet: {}, add: { quickening: { permanent } } })),
    between(-20, 20).map((experience) => ({ sheet: {}, add: { experience } })),
    fc.constant({ sheet: { swords: [] }, add: {} }),
  ),
  actions: fc.oneof(
    action('spend', { points: between(1, 4) }),
    action('recover', { days: between(1, 40), longSleeps: between(0, 2) }),
    action('age', { years: between(1, 500) }),
    action('wound', {
      levels: between(1, 9),
      kind: fc.constantFrom('ordinary', 'aggravated', 'poison', 'headAndNeck'),
      points: between(0, 3),
    }),
    action('heal', {
      points: between(0, 2),
      kind: fc.constantFrom('ordinary', 'aggravated', 'poison'),
    }),
    action('probe', {
      seeking: fc.constantFrom('quintessence', 'life', 'thought'),
      willpower: between(1, 5),
      resists: fc.boolean(),
    }),
    action('draw-from-sword', {}),
    action('store-in-sword', { sword, points: between(1, 2) }),
    action('move-sword-dots', { sword }),
    action('bond-sword', { sword }),
    action('lose-sword', {}),
    action('gain-experience', { points: between(1, 30) }),
    action('spend-experience', { group: fc.constantFrom('swords', 'willpower') }),
    action('spend-experience', { group: fc.constant('abilities'), trait: fc.constant('melee') }),
    action('buy-power', { power: fc.constant('flame'), experience: between(0, 10) }),
    action('use-power', { power: fc.constant('flame'), points: between(0, 3) }),
    action('define-power', { power: fc.constant('flame'), traits: fc.constant(['wits']) }),
    action('roll', {
      traits: fc.constant(['wits']),
      willpower: fc.boolean(),
      quickening: fc.boolean(),
    }),
    action('siphon', { points: between(1, 3) }),
  ),
};
