import { expectReadable } from '../../../../../test/domain/rules/support/readable.js';
import { given } from '../../../../../test/domain/rules/support/table.js';
import type { Step } from '../../verdict.js';
import { quickened } from './quickened.js';

it('tells every action, question and beheading in words to read aloud', () => {
  const table = given(quickened)
    .immortal('Connor', { quickening: { permanent: 6 }, numina: { telepathy: 1 }, experience: 10 })
    .immortal('Kane', { quickening: { permanent: 0 } });
  const act = (type: string, input = {}) => table.act('Connor', type, input);
  const ask = (type: string, input = {}) => table.ask('Connor', type, input);

  const verdicts: { steps: readonly Step[] }[] = [
    ask('healing'),
    act('heal'),
    act('wound', { levels: 8 }),
    act('spend', { use: 'wake' }),
    act('spend', { use: 'heal', points: 2 }),
    act('heal', { turns: 4 }),
    ask('healing'),
    act('spend', { use: 'attribute', attribute: 'strength' }),
    act('spend', { use: 'success' }),
    act('roll', { traits: ['strength', 'occult'], modifier: 1, willpower: true }),
    act('spend', { use: 'success' }),
    act('use-power', { name: 'telepathy' }),
    act('recover'),
    ask('cost', { kind: 'ability', name: 'ride' }),
    act('spend-experience', { kind: 'ability', name: 'ride' }),
    act('buy-power', { kind: 'hedgeMagic', name: 'illusion' }),
    act('age', { years: 100 }),
    act('age', { years: 600 }),
    ask('sense', { target: 'Kane', distanceMeters: 18.288 }),
    ask('sense', { target: 'Kane', distanceMeters: 0 }),
    table.ask('Kane', 'vampire'),
    table.behead({ victor: 'Connor', victim: 'Kane' }),
  ];

  expectReadable(verdicts.flatMap(({ steps }) => steps.map(({ text }) => text)));
});
