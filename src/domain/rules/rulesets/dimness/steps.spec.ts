import { expectReadable } from '../../../../../test/domain/rules/support/readable.js';
import { given } from '../../../../../test/domain/rules/support/table.js';
import type { Step } from '../../verdict.js';
import { dimness } from './dimness.js';

const ACTIONS: [string, object][] = [
  ['age', { years: 1 }],
  ['recover', {}],
  ['recover', { days: 0 }],
  ['spend', { willpower: 5, vitae: 10 }],
  ['wound', { levels: 1, severed: true }],
  ['heal', {}],
  ['reattach-limb', {}],
  ['heal', { rounds: 1 }],
  ['wound', { levels: 8 }],
  ['heal', { years: 1 }],
  ['gain-experience', { points: 12 }],
  ['bond-sword', { weapon: 'axe' }],
  ['age', { years: 10 }],
  ['roll', { traits: ['riding'], willpower: true }],
  ['roll', { traits: ['strength'], modifier: -1, sword: 'damage' }],
  ['spend-experience', { trait: 'melee', points: 1 }],
];
const QUESTIONS: [string, object][] = [
  ['sense', { target: 'joe', distanceMeters: 18.288 }],
  ['healing', {}],
  ['healing', { levels: 1, severed: true }],
  ['cost', { of: 'bond' }],
  ['conceal', {}],
  ['vampire', {}],
  ['mage', {}],
];

it('has steps that can be read aloud', () => {
  const table = given(dimness).immortal('john').immortal('foe').immortal('kern').preImmortal('joe');

  const verdicts: { steps: readonly Step[] }[] = [
    ...ACTIONS.map(([type, input]) => table.act('john', type, input)),
    ...QUESTIONS.flatMap(([type, input]) =>
      ['john', 'joe'].map((who) => table.ask(who, type, input)),
    ),
    table.behead({ victor: 'john', victim: 'foe', bystanders: { joe: 1.234 } }),
    table.behead({ victor: 'john', victim: 'kern', holyGround: true }),
  ];

  expect(verdicts.filter(({ steps }) => steps.length === 0)).toEqual([]);
  expectReadable(verdicts.flatMap(({ steps }) => steps.map(({ text }) => text)));
});

it('reads out no zero for sheets that have nothing', () => {
  const empty = { quickening: { rating: 0 }, willpower: { current: 0 }, vitaeSpent: 99 };
  const table = given(dimness).immortal('john', empty).immortal('foe', empty).immortal('kern');
  table.immortal('jim', empty).immortal('kane', empty);

  const verdicts: { steps: readonly Step[] }[] = [
    table.ask('john', 'cost'),
    table.behead({ victor: 'jim', victim: 'kern' }),
    table.behead({ victor: 'john', victim: 'kane', holyGround: true }),
    table.behead({ victor: 'john', victim: 'foe' }),
    table.act('john', 'recover'),
  ];

  const texts = verdicts.flatMap(({ steps }) => steps.map(({ text }) => text));
  expect(texts.filter((text) => /\b0\b/.test(text))).toEqual([]);
});
