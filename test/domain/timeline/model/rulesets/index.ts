import fc from 'fast-check';
import { narrative } from '../../../../../src/domain/rules/rulesets/narrative/narrative.js';
import { lethal } from '../lethal-ruleset.js';
import { dimnessFixture } from './dimness.js';
import { gatheringFixture } from './gathering.js';
import { nightlifeFixture } from './nightlife.js';
import { palladiumFixture } from './palladium.js';
import { quickenedFixture } from './quickened.js';
import type { RulesetFixture } from './ruleset-fixture.js';

const essenceGenerators = {
  sheets: fc.record(
    { essence: fc.integer({ min: 1, max: 4 }) },
    { requiredKeys: [], noNullPrototype: true },
  ),
  adjustments: fc.oneof(
    fc.integer({ min: -3, max: 3 }).map((essence) => ({ sheet: {}, add: { essence } })),
    fc.nat(5).map((essence) => ({ sheet: { essence }, add: {} })),
  ),
};

/** The rulesets that are compared with the model, in the engine and through the API. */
export const RULESET_FIXTURES: RulesetFixture[] = [
  { ruleset: narrative, ...essenceGenerators },
  gatheringFixture,
  dimnessFixture,
  nightlifeFixture,
  quickenedFixture,
  palladiumFixture,
];

export const LETHAL_FIXTURE: RulesetFixture = { ruleset: lethal, ...essenceGenerators };
