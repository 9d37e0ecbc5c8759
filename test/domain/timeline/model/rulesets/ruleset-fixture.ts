import type fc from 'fast-check';
import type { JsonObject } from '../../../../../src/domain/json/json-object.js';
import type { ActionFacts, AdjustmentFacts } from '../../../../../src/domain/rules/facts.js';
import type { Ruleset } from '../../../../../src/domain/rules/ruleset.js';

/** All that the random histories need to know about a ruleset. */
export interface Subject {
  ruleset: Ruleset;
  /** Valid starting sheets, as a Storyteller would state them. */
  sheets: fc.Arbitrary<JsonObject>;
  /** Some of these should ask for more than a sheet can give. */
  adjustments: fc.Arbitrary<Pick<AdjustmentFacts, 'sheet' | 'add'>>;
  /** Those that name no other character. */
  actions?: fc.Arbitrary<Pick<ActionFacts, 'type' | 'input'>>;
}
