import { given } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const cast = () =>
  given(quickened)
    .immortal('connor')
    .immortal('kane')
    .immortal('nakano')
    .immortal('kastagir')
    .preImmortal('richie')
    .mortal('brenda');

it.each([
  ['kane', 300, false, true, false],
  ['kane', 301, false, false, false],
  ['kane', 500, true, false, true],
  ['richie', 1, true, false, false],
  ['brenda', 1, true, false, false],
])(
  'Q8: %s at %i m, in sight %s: felt %s, known %s',
  (target, distanceMeters, inSight, senses, recognises) => {
    const { answer } = cast().ask('connor', 'sense', { target, distanceMeters, inSight });

    expect(answer).toEqual({ senses, sensedBy: senses, recognises, rangeMeters: 300 });
  },
);

it('Q8: a pre-immortal feels nobody, and nobody feels the dead', () => {
  const table = cast();
  table.behead({ victim: 'kane' });

  expect(table.ask('richie', 'sense', { target: 'connor', distanceMeters: 1 }).answer.senses).toBe(
    false,
  );
  expect(table.ask('connor', 'sense', { target: 'kane', distanceMeters: 1 }).answer.senses).toBe(
    false,
  );
});

it('Q8: a kill by an immortal alerts the immortals within 1 km', () => {
  const bystanders = { nakano: 1000, kastagir: 1001, richie: 5 };

  const { effects, steps } = cast().behead({ victim: 'kane', victor: 'connor', bystanders });

  expect(effects.filter(({ type }) => ['signal', 'alerted'].includes(type))).toEqual([
    { type: 'signal', radiusMeters: 1000 },
    { type: 'alerted', character: 'nakano' },
  ]);
  expect(steps).toContainEqual({
    rule: 'Q8',
    text: expect.stringContaining('including nakano.'),
    ruling: true,
  });
});

it.each([
  ['by a mortal', { victor: 'brenda' }],
  ['in backstory', { victor: 'connor', backstory: true }],
])('Q8: a kill %s sends no signal', (_what, kill) => {
  const { effects } = cast().behead({ victim: 'kane', bystanders: { nakano: 10 }, ...kill });

  expect(effects.map(({ type }) => type)).not.toContain('signal');
});
