import fc from 'fast-check';
import { keysOf } from '../../../../../src/domain/objects.js';
import { nightlife } from '../../../../../src/domain/rules/rulesets/nightlife/nightlife.js';
import {
  ADVANTAGES,
  DISADVANTAGES,
  POWERS,
} from '../../../../../src/domain/rules/rulesets/nightlife/tables.js';
import { action, between, type RulesetFixture } from './ruleset-fixture.js';

const onHolyGround = fc.boolean();
const limb = fc.constantFrom('arm', 'leg');
const ability = fc.constantFrom('strength', 'fitness', 'will');
const disadvantage = fc.constantFrom(...keysOf(DISADVANTAGES));

export const nightlifeFixture: RulesetFixture = {
  ruleset: nightlife,
  // A wide spread of scores reaches drained partners, deadly storms and dark Quickenings.
  sheets: fc.record(
    {
      abilities: fc.record(
        { fitness: between(1, 60), perception: between(1, 60) },
        { noNullPrototype: true },
      ),
      survivalPoints: between(1, 90).map((max) => ({ max, current: max })),
      quickening: fc.record(
        { max: between(0, 120), current: fc.oneof(between(0, 12), between(0, 300)) },
        { noNullPrototype: true },
      ),
      humanity: between(0, 100),
      advantages: fc.subarray(keysOf(ADVANTAGES)),
      disadvantages: fc.subarray(keysOf(DISADVANTAGES)),
      bondedWeapon: fc.constant('katana'),
    },
    { requiredKeys: ['survivalPoints'], noNullPrototype: true },
  ),
  adjustments: fc.oneof(
    between(-60, 40).map((current) => ({ sheet: {}, add: { quickening: { current } } })),
    between(-30, 10).map((max) => ({ sheet: {}, add: { quickening: { max } } })),
    between(-40, 5).map((current) => ({ sheet: {}, add: { survivalPoints: { current } } })),
    between(1, 60).map((fitness) => ({ sheet: { abilities: { fitness } }, add: {} })),
  ),
  actions: fc.oneof(
    action('age', { years: between(1, 120) }),
    action('spend', { points: between(1, 40) }),
    action('recover', { minutes: between(1, 90), hours: between(0, 30), onHolyGround }),
    action('wound', { points: between(1, 70) }),
    action('wound', { points: between(1, 20), limb }),
    action('heal', { turns: between(1, 8), onHolyGround }),
    action('reattach-limb', { limb }),
    action('drain-ability', { ability, points: between(1, 40) }),
    action('age-magically', { years: between(1, 50) }),
    action('quickening-check'),
    action('use-ranged-weapon'),
    action('attack-on-holy-ground'),
    action('bond-sword', { weapon: fc.constantFrom('katana', 'claymore') }),
    action('use-power', { power: fc.constantFrom(...keysOf(POWERS)), ability }),
    action('buy-advantage', { advantage: fc.constantFrom(...keysOf(ADVANTAGES)) }),
    action('take-disadvantage', { disadvantage, ability }),
    action('buy-off-disadvantage', { disadvantage }),
    action('resist-addiction'),
    action('roll', { trait: ability, luck: fc.boolean() }),
  ),
};
