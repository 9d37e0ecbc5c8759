import fc from 'fast-check';
import { given } from '../../../../../test/domain/rules/support/table.js';
import { palladiumFixture } from '../../../../../test/domain/timeline/model/rulesets/palladium.js';
import { palladium } from './palladium.js';

describe('palladium: stored deeds that are judged again', () => {
  it('never refuses one, and always leaves a valid sheet', () => {
    const { sheets, actions } = palladiumFixture;
    const lives = fc.property(
      sheets,
      fc.array(actions!, { minLength: 8, maxLength: 16 }),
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
