import { expectReadable } from '../../../../../test/domain/rules/support/readable.js';
import { given } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';
import { POWERS } from './tables.js';

const ACTIONS: [string, object][] = [
  ['age', { years: 1 }],
  ['age', { years: 20 }],
  ...Object.keys(POWERS).map((power): [string, object] => [
    'use-power',
    { power, ability: 'will' },
  ]),
  ['roll', { trait: 'sword', modifier: -10, luck: true }],
  ['quickening-check', {}],
  ['wound', { points: 9, limb: 'arm' }],
  ['reattach-limb', { limb: 'arm' }],
  ['drain-ability', { ability: 'will', points: 99 }],
  ['age-magically', { years: 1 }],
  ['heal', {}],
  ['bond-sword', { weapon: 'katana' }],
  ['buy-advantage', { advantage: 'flashback' }],
  ['take-disadvantage', { disadvantage: 'neck-scar' }],
  ['buy-off-disadvantage', { disadvantage: 'neck-scar' }],
  ['resist-addiction', {}],
  ['use-ranged-weapon', {}],
  ['attack-on-holy-ground', {}],
  ['recover', { days: 1, onHolyGround: true }],
  ['heal', {}],
  ['spend', { points: 1 }],
];

describe('words to read aloud', () => {
  it('has them for every action and question', () => {
    const sheet = {
      bondedWeapon: 'sword',
      quickening: { max: 90 },
      disadvantages: ['addicted-to-quickening'],
    };
    const table = given(nightlife).immortal('Ann', sheet, { age: 300 }).immortal('Bob');

    const steps = ACTIONS.flatMap(([type, input]) => [
      ...table.act('Ann', type, input).steps,
      ...table.ask('Ann', 'healing').steps,
    ]);
    steps.push(...table.ask('Ann', 'sense', { target: 'Bob', distanceMeters: 18.288 }).steps);

    expect(new Set(ACTIONS.map(([type]) => type))).toEqual(new Set(Object.keys(nightlife.actions)));
    expectReadable(steps.map(({ text }) => text));
  });

  it.each([0, 1, 131])('has them for the beheading of one with %i Quickening', (current) => {
    const table = given(nightlife)
      .immortal('Ann', { quickening: { current: 1 } })
      .immortal('Bob', { quickening: { current } }, { age: 3000 })
      .immortal('Cat')
      .mortal('Joe');

    const { steps } = table.behead({
      victim: 'Bob',
      victor: 'Ann',
      partners: ['Cat'],
      bystanders: { Joe: 3 },
      ranged: true,
    });
    const texts = steps.map(({ text }) => text);

    expectReadable(texts);
    expect(texts.join(' ')).not.toMatch(/\b0\b/);
  });

  it('says no zero of an immortal who has nothing left', () => {
    const spent = { quickening: { max: 4, current: 0 }, survivalPoints: { max: 1 } };
    const table = given(nightlife).immortal('Ann', spent).immortal('Bob');

    const verdicts = [
      table.act('Ann', 'buy-advantage', { advantage: 'flashback' }),
      table.act('Ann', 'quickening-check'),
      table.act('Ann', 'attack-on-holy-ground'),
      table.behead({ victim: 'Ann', victor: 'Bob', backstory: true }),
    ];

    for (const { text } of verdicts.flatMap(({ steps }) => steps))
      expect(text).not.toMatch(/\b0\b/);
  });
});
