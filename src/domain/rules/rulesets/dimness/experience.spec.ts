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

  it('D2: a near miss is refused with the likely name, unless the request insists', () => {
    const table = john();
    const purchase = { trait: 'Meele', points: 1 };

    expect(refusalOf(() => table.act('john', 'spend-experience', purchase)).message).toMatch(
      /"melee"/,
    );
    table.act('john', 'spend-experience', { ...purchase, insist: true });

    expect(table.sheet('john').skills).toEqual({ Meele: 1 });
  });

  it('D15: a statistic that the sheet leaves out rises from the average', () => {
    const table = john();

    table.act('john', 'spend-experience', { trait: 'dexterity', points: 1 });

    expect(table.sheet('john').statistics).toEqual({ Strength: 8, dexterity: 10 });
  });

  it.each(['Quickening', 'rating', 'Arcane', 'willpower', 'dogs'])(
    'D2: %s is not bought as a new skill',
    (trait) => {
      const refusal = refusalOf(() => john().act('john', 'spend-experience', { trait, points: 3 }));

      expect(refusal).toMatchObject({ rule: 'D2', pointers: ['/trait'] });
    },
  );
});

it.each([{}, { statistics: {} }])('D3: absorbed dots of a statistic raise it, on %j', (stated) => {
  const table = given(dimness).immortal('john', {
    ...stated,
    absorbed: { skills: { strength: 2 } },
  });

  const { rolls } = table.act('john', 'roll', { traits: ['strength'] });

  expect(rolls.roll?.faces).toHaveLength(10);
});
