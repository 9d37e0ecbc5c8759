import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { narrative } from './narrative.js';

const cast = () =>
  given(narrative)
    .immortal('connor')
    .immortal('kurgan', { essence: 4 })
    .immortal('kastagir')
    .mortal('brenda');

it('gives an immortal 1 essence at First Death', () => {
  expect(moved(given(narrative).preImmortal('connor').firstDeath('connor'))).toEqual([
    'source → connor: 1 essence',
  ]);
});

it("gives all of the victim's essence to the immortal who takes the head", () => {
  const table = cast();

  const verdict = table.behead({ victim: 'kurgan', victor: 'connor' });

  expect([table.sheet('connor'), table.sheet('kurgan')]).toEqual([{ essence: 5 }, { essence: 0 }]);
  expect(verdict.steps.map(({ text }) => text)).toEqual([
    'connor beheads kurgan.',
    'connor takes 4 essence from kurgan, and now has 5.',
  ]);
});

it.each([
  ['a bystander at any distance', { bystanders: { connor: 50_000 } }, 'connor'],
  ['the ether, with only a mortal near', { bystanders: { brenda: 1 } }, 'ether'],
  ['the ground, when an immortal strikes on it', { victor: 'connor', holyGround: true }, 'ground'],
  [
    'a bystander, when a mortal strikes on holy ground',
    { victor: 'brenda', holyGround: true, bystanders: { connor: 3 } },
    'connor',
  ],
  [
    'the victor, with nothing from a partner',
    { victor: 'connor', partners: ['kastagir'] },
    'connor',
  ],
])('sends it to %s', (_where, beheading, to) => {
  expect(moved(cast().behead({ victim: 'kurgan', ...beheading }))).toEqual([
    `kurgan → ${to}: 4 essence`,
  ]);
});
