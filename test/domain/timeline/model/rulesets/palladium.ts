import fc from 'fast-check';
import { palladium } from '../../../../../src/domain/rules/rulesets/palladium/palladium.js';
import { POWER_SLUGS } from '../../../../../src/domain/rules/rulesets/palladium/tables/powers.js';
import { action, between, type RulesetFixture } from './ruleset-fixture.js';

const plain = <Shape extends object>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }) =>
  fc.record<Shape>(shape, { noNullPrototype: true });

const power = fc.constantFrom(...POWER_SLUGS);

export const palladiumFixture: RulesetFixture = {
  ruleset: palladium,
  // A low M.E. makes possession likely, and a partner with 10 points or fewer can die.
  sheets: plain({
    attributes: plain({ me: between(4, 12) }),
    alignment: fc.constantFrom('principled', 'anarchist', 'aberrant', 'diabolic'),
    lightDark: between(-12, 12),
    quickening: fc
      .tuple(fc.oneof(between(4, 14), between(15, 110)), between(0, 4))
      .map(([permanent, used]) => ({ permanent, current: permanent - used })),
    powers: fc.subarray(POWER_SLUGS),
    unspentPicks: plain({ rcc: between(0, 4) }),
  }),
  adjustments: fc.oneof(
    between(-30, 2).map((current) => ({ sheet: {}, add: { quickening: { current } } })),
    between(-6, 12).map((permanent) => ({ sheet: {}, add: { quickening: { permanent } } })),
    between(-20, 5).map((current) => ({ sheet: {}, add: { sdc: { current } } })),
    between(-9, 9).map((lightDark) => ({ sheet: { lightDark }, add: {} })),
  ),
  actions: fc.oneof(
    action('age', { years: between(1, 400) }),
    action('gain-experience', { points: between(1, 30_000) }),
    action('learn-skill', { skill: fc.constantFrom('Prowl', 'History', 'W.P. Sword') }),
    action('learn-tao'),
    action('wound', { damage: between(1, 72), source: fc.constantFrom('physical', 'fire') }),
    action('recover', { minutes: between(1, 1500), healSelf: fc.constantFrom(0, 0, 2) }),
    action('heal'),
    action('spend', { points: between(1, 12) }),
    action('buy-power', { power }),
    action('use-power', { power }),
    action('roll-light-dark'),
    action('face-double', { won: fc.boolean() }),
  ),
};
