import { expectReadable } from '../../../../../test/domain/rules/support/readable.js';
import { given } from '../../../../../test/domain/rules/support/table.js';
import type { Step } from '../../verdict.js';
import { gathering } from './gathering.js';

const ivan = (sheet: object = {}) =>
  given(gathering).immortal('ivan', { experience: 50, ...sheet });
const rulingsIn = ({ steps }: { steps: readonly Step[] }) =>
  steps.filter(({ ruling }) => ruling).map(({ text }) => text);

it.each([
  [{}, 'the sword'],
  [{ name: 'Excalibur' }, 'Excalibur'],
])('G4: speaks of the sword %j as %s', (sword, words) => {
  const table = ivan({ swords: [{ ...sword, stored: 1 }] });

  const { steps } = table.act('ivan', 'draw-from-sword', {}, { rolls: { draw: [1, 2, 2, 2] } });

  expect(steps.at(-1)?.text).toBe(`With nothing left in it, ${words} falls to a rating of 3.`);
});

it.each([
  [3, []],
  [4, ['It cannot be bought until the rating of the sword is higher.']],
])('G5: says whether a sword rated 4 with a capacity of %i can take more', (capacity, rulings) => {
  const answered = ivan({ swords: [{ capacity }] }).ask('ivan', 'cost', { group: 'capacity' });

  expect(answered.answer).toEqual({ permanent: 0, experience: 5 * capacity });
  expect(rulingsIn(answered)).toEqual(rulings);
});

it('G5: marks as a ruling that Melee stops at the total of 10', () => {
  const table = ivan({ swords: [{ rating: 10 }] });

  const verdict = table.act('ivan', 'spend-experience', { group: 'abilities', trait: 'melee' });

  expect(rulingsIn(verdict)).toContain('Melee adds no Sword dots beyond a total of 10.');
});

it('G6: marks as a ruling how the weeks of long sleeps are counted', () => {
  const verdict = ivan().act('ivan', 'recover', { days: 8, longSleeps: 3 });

  expect(rulingsIn(verdict)).toEqual([expect.stringContaining('that adds 2.')]);
});

it('G6: gives at most eight points a week, however the days are recorded', () => {
  const table = given(gathering).immortal('ivan', { quickening: { permanent: 12, temporary: 1 } });
  const afterLazyDay = () => {
    table.act('ivan', 'recover', { longSleeps: 1 });
    return table.sheet('ivan').quickening.temporary;
  };

  expect(Array.from({ length: 8 }, afterLazyDay)).toEqual([3, 4, 5, 6, 7, 8, 9, 11]);
});

it.each([
  ['unhurt and full', {}],
  ['spent', { quickening: { permanent: 0, temporary: 1 }, swords: [{ stored: 0 }], experience: 3 }],
  [
    'dead for now',
    { quickening: { temporary: 0 }, health: { damage: 9, aggravated: 2, poison: 1 } },
  ],
])('tells every deed of one who is %s in words to read aloud', (_state, stated) => {
  const table = () =>
    ivan({ proficiencies: { Flame: 1 }, ...stated })
      .immortal('mac', stated)
      .immortal('kit', stated);
  const actions = {
    spend: { points: 1 },
    recover: { days: 2, sleeplessDays: 2 },
    age: {},
    wound: { levels: 1 },
    heal: { points: 2, kind: 'aggravated', interrupted: true },
    probe: { seeking: 'life', target: 'mac', resists: true },
    'draw-from-sword': {},
    'lose-sword': {},
    'spend-experience': { group: 'abilities', trait: 'occult' },
    'buy-power': { power: 'Flame', experience: 0 },
    'define-power': { power: 'Flame', points: 0, duelPools: ['damage'] },
    'use-power': { power: 'Flame', points: 0 },
    roll: { traits: ['wits', 'law'], willpower: true },
  };
  const questions = { sense: { target: 'mac', distanceMeters: 18.288 }, healing: {}, mage: {} };
  const kills = [{}, { victor: 'mac', partners: ['kit'] }, { victor: 'mac', holyGround: true }];

  const told: { steps: readonly Step[] }[] = [
    ...Object.entries(actions).map(([type, input]) =>
      table().act('ivan', type, input, { again: true }),
    ),
    ...Object.entries(questions).map(([type, input]) => table().ask('ivan', type, input)),
    ...kills.map((kill) => table().behead({ victim: 'ivan', ...kill })),
  ];

  expectReadable(told.flatMap(({ steps }) => steps.map(({ text }) => text)));
});
