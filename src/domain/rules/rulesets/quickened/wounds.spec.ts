import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const connor = (damage = 0) =>
  given(quickened).immortal('connor', { health: { damage }, quickening: { permanent: 3 } });

it.each([
  [4, 7, false],
  [5, 8, true],
  [1000, 1000, true],
])('Q7: %i levels on top of 3 make %i, and unconscious is %s', (levels, damage, unconscious) => {
  const table = connor(3);

  table.act('connor', 'wound', { levels });

  expect(table.sheet('connor')).toMatchObject({ health: { damage }, thisScene: { unconscious } });
  expect(table.state('connor').status).toBe('alive');
});

it('Q7: heals a level a turn while unconscious, and comes to when the scene ends', () => {
  const table = connor();
  table.act('connor', 'wound', { levels: 9 });

  table.act('connor', 'heal', { turns: 4 });
  expect(table.sheet('connor')).toMatchObject({
    health: { damage: 5 },
    thisScene: { unconscious: true },
  });

  table.act('connor', 'end-scene');
  expect(table.sheet('connor').thisScene.unconscious).toBe(false);
});

it.each(['heal', 'recover'])('Q7: %s with no figure leaves no wound', (type) => {
  const table = connor(12);

  table.act('connor', type);

  expect(table.sheet('connor').health.damage).toBe(0);
});

it('Q7: rest changes nothing for the unhurt', () => {
  expect(connor().act('connor', 'heal', { turns: 2 }).changes).toEqual([]);
});

it('Q7: the unconscious take no head until they wake, unless the deed is already stored', () => {
  const knockedOut = () => {
    const table = connor().immortal('kane');
    table.act('connor', 'wound', { levels: 8 });
    return table;
  };
  const kill = { victor: 'connor', victim: 'kane' };
  const woken = knockedOut();
  woken.act('connor', 'spend', { use: 'wake' });

  expect(refusalOf(() => knockedOut().behead(kill))).toMatchObject({
    rule: 'Q7',
    pointers: ['/victor'],
  });
  expect(knockedOut().behead({ ...kill, again: true }).warnings).toHaveLength(1);
  expect(woken.behead(kill).deaths).toMatchObject([{ character: 'kane' }]);
});

it('Q7: dies when the body is destroyed', () => {
  const verdict = connor().act('connor', 'wound', { destroyed: true });

  expect(verdict.deaths).toMatchObject([{ character: 'connor', fate: 'dead', killer: null }]);
  expect(moved(verdict)).toEqual(['connor → ether: 3 permanent', 'connor → ether: 3 temporary']);
});

it('Q5: a Quickening wakes an unconscious receiver', () => {
  const table = connor().immortal('kane');
  table.act('connor', 'wound', { levels: 9 });

  table.behead({ victim: 'kane', bystanders: { connor: 5 } });

  expect(table.sheet('connor').thisScene.unconscious).toBe(false);
});

it('Q7: says how long healing takes', () => {
  const table = connor(5).preImmortal('richie');

  expect(table.ask('connor', 'healing').answer).toEqual({
    levels: 5,
    turns: 5,
    atOnce: 3,
    turnsAfterSpending: 2,
  });
  expect(table.ask('connor', 'healing', { levels: 2 }).answer).toMatchObject({
    turns: 2,
    atOnce: 2,
  });
  expect(table.ask('richie', 'healing', { levels: 2 }).answer.turns).toBeNull();
});
