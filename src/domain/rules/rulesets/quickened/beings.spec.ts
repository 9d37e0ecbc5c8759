import { given } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const cast = (permanent = 1) =>
  given(quickened)
    .immortal('connor', { quickening: { permanent, temporary: 0 } })
    .preImmortal('richie');

it.each([
  [4, 0],
  [5, 1],
  [18, 3],
])('Q9: at Quickening %i the blood counts double and lends %i levels', (permanent, levels) => {
  const { answer } = cast(permanent).ask('connor', 'vampire', { bloodPoints: 3 });

  expect(answer).toEqual({
    bloodPoints: 6,
    potence: levels,
    celerity: levels,
    fortitude: levels,
    canBeEmbraced: false,
  });
});

it('Q9: a mage finds Quintessence in an immortal', () => {
  expect(cast().ask('connor', 'mage').answer).toEqual({ holdsQuintessence: true });
});

it.each([
  ['wraith', 'No immortal becomes a wraith'],
  ['demon', 'cannot sell the soul'],
])('Q9: asked of a %s, says "%s"', (being, fact) => {
  expect(cast().ask('connor', 'other-being', { being }).answer.description).toContain(fact);
});

it('Q9: a pre-immortal is a mortal to them all, until Quickened with or without violence', () => {
  const table = cast();
  expect(table.ask('richie', 'vampire').answer).toMatchObject({
    bloodPoints: 1,
    canBeEmbraced: true,
  });
  expect(table.ask('richie', 'mage').answer).toEqual({ holdsQuintessence: false });

  table.firstDeath('richie', false);

  expect(table.ask('richie', 'vampire').answer).toMatchObject({
    bloodPoints: 2,
    canBeEmbraced: false,
  });
});
