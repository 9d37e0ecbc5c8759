import fc from 'fast-check';
import type { JsonObject } from '../../../../../src/domain/json/json-object.js';
import type { ActionFacts, AdjustmentFacts } from '../../../../../src/domain/rules/facts.js';
import type { Ruleset } from '../../../../../src/domain/rules/ruleset.js';

/** A ruleset, with the generators that random histories need for it. */
export interface RulesetFixture {
  ruleset: Ruleset;
  /** Valid starting sheets, as a Storyteller would state them. */
  sheets: fc.Arbitrary<JsonObject>;
  /** Some adjustments should take more than a sheet has. */
  adjustments: fc.Arbitrary<Pick<AdjustmentFacts, 'sheet' | 'add'>>;
  /** Only actions that name no second character. */
  actions?: fc.Arbitrary<Pick<ActionFacts, 'type' | 'input'>>;
}

export const between = (min: number, max: number) => fc.integer({ min, max });

export const action = (type: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record(fields, { noNullPrototype: true }).map((input: JsonObject) => ({ type, input }));
