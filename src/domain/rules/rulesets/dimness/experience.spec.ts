import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const john = () =>
  given(dimness).immortal('john', {
    statistics: { Strength: 8 },
    skills: {},
    backgrounds: { resources: 2 },
    gifts: [{ name: 'Dogs' }],
    experience: 5,
  });

describe('spending experience', () => {
  it.each([
    [{ trait: 'strength' }, 9, 2, {}],
    [{ trait: 'Resources' }, 8, 3, {}],
    [{ trait: 'riding' }, 8, 2, { riding: 1 }],
    [{ trait: 'dogs', group: 'skills' }, 8, 2, { dogs: 1 }],
  ])('D2: %j raises the trait where the sheet has it', (input, Strength, resources, expected) => {
    const table = john();

    table.act('john', 'spend-experience', { ...input, points: 3 });

    const { statistics, backgrounds, skills } = table.sheet('john');
    expect([statistics, backgrounds, skills]).toEqual([{ Strength }, { resources }, expected]);
  });

  it.each(['Quickening', 'rating', 'Arcane', 'willpower', 'dogs'])(
    'D2: %s is not bought as a new skill',
    (trait) => {
      const refusal = refusalOf(() => john().act('john', 'spend-experience', { trait, points: 3 }));

      expect(refusal).toMatchObject({ rule: 'D2', pointers: ['/trait'] });
    },
  );
});
