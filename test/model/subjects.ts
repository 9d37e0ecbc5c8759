import fc from 'fast-check';
import type { AdjustmentFacts } from '../../src/rules/facts.js';
import type { Ruleset } from '../../src/rules/ruleset.js';
import { narrative } from '../../src/rules/rulesets/narrative/narrative.js';
import { quickened } from '../../src/rules/rulesets/quickened/quickened.js';
import type { JsonObject } from '../../src/rules/sheets/merge-patch.js';
import { perilous } from './perilous.js';

/** All that the random histories need to know about a ruleset. */
export interface Subject {
  ruleset: Ruleset;
  /** Valid starting sheets, as a Storyteller would state them. */
  sheets: fc.Arbitrary<JsonObject>;
  /** Some of these should ask for more than a sheet can give. */
  adjustments: fc.Arbitrary<Pick<AdjustmentFacts, 'sheet' | 'add'>>;
}

const between = (min: number, max: number) => fc.integer({ min, max });

const essences = {
  sheets: fc.record({ essence: between(1, 4) }, { requiredKeys: [], noNullPrototype: true }),
  adjustments: fc.oneof(
    between(-3, 3).map((essence) => ({ sheet: {}, add: { essence } })),
    between(0, 5).map((essence) => ({ sheet: { essence }, add: {} })),
  ),
};

/** Add a ruleset here to hold it to the model, in the engine and through the API. */
export const SUBJECTS: Subject[] = [
  { ruleset: narrative, ...essences },
  {
    ruleset: quickened,
    sheets: fc.tuple(between(1, 9), between(1, 9), between(1, 6)).map(([will, power, melee]) => ({
      willpower: { permanent: will },
      ...(power > 3 && { quickening: { permanent: power } }),
      abilities: { melee },
    })),
    adjustments: fc.oneof(
      between(-4, 2).map((temporary) => ({ sheet: {}, add: { quickening: { temporary } } })),
      between(-2, 2).map((memory) => ({ sheet: {}, add: { memory } })),
      between(1, 10).map((permanent) => ({
        sheet: { willpower: { permanent, current: 1 } },
        add: {},
      })),
    ),
  },
];

export const PERILOUS: Subject = { ruleset: perilous, ...essences };
