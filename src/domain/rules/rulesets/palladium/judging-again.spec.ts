import fc from 'fast-check';
import { given } from '../../../../../test/domain/rules/support/table.js';
import { palladiumFixture } from '../../../../../test/domain/timeline/model/rulesets/palladium.js';
import {
  action,
  between,
} from '../../../../../test/domain/timeline/model/rulesets/ruleset-fixture.js';
import { palladium } from './palladium.js';

const MORE_ACTIONS = fc.oneof(
  action('suffocate', { seconds: between(1, 600) }),
  action('roll', { trait: fc.constantFrom('History', 'P.S.', 'save vs poison', 'damage') }),
);

describe('palladium: stored deeds that are judged again', () => {
  it('never refuses one, and always leaves a valid sheet', () => {
    const { sheets, actions } = palladiumFixture;
    const lives = fc.property(
      sheets,
      fc.array(fc.oneof({ weight: 6, arbitrary: actions! }, MORE_ACTIONS), {
        minLength: 8,
        maxLength: 16,
      }),
      (stated, deeds) => {
        const table = given(palladium).immortal('ann', stated, { age: 190 });
        for (const { type, input } of deeds) {
          if (table.state('ann').status !== 'alive') return;
          table.act('ann', type, input, { again: true });
          expect(palladium.check!(palladium.sheet.parse(table.sheet('ann')))).toEqual([]);
        }
      },
    );
    fc.assert(lives, { seed: 1, numRuns: 80 });
  });
});
