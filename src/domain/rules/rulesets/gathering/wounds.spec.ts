import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const mac = (temporary: number, health: object = {}, more: object = {}) =>
  given(gathering).immortal('mac', { quickening: { permanent: 10, temporary }, health, ...more });

describe('recovery', () => {
  it.each([
    [{}, 1],
    [{ days: 3, sleeplessDays: 1 }, 2],
    [{ days: 1, longSleeps: 1 }, 2],
    [{ days: 7, longSleeps: 7 }, 8],
    [{ days: 8, longSleeps: 2 }, 10],
    [{ days: 90 }, 29],
  ])('G6: %j brings %i', (input, points) => {
    expect(moved(mac(1).act('mac', 'recover', input))).toEqual([
      `source → mac: ${points} temporary`,
    ]);
  });

  it('G6: spending the last point kills for 1d10 hours', () => {
    const verdict = mac(3).act('mac', 'spend', { points: 3 }, { rolls: { collapse: [7] } });

    expect(verdict.effects).toEqual([{ type: 'collapse', character: 'mac', hours: 7 }]);
    expect(moved(verdict)).toEqual(['mac → spent: 3 temporary', 'source → mac: 1 temporary']);
  });

  it('G6: a stored cost draws its shortfall from the source', () => {
    const verdict = mac(3).act('mac', 'spend', { points: 5 }, { again: true });

    expect(moved(verdict).slice(0, 2)).toEqual([
      'source → mac: 2 temporary',
      'mac → spent: 5 temporary',
    ]);
  });

  it('G6: 5,000 years refill and heal, in a few steps', () => {
    const table = mac(1, { damage: 7, aggravated: 7 });

    const { steps } = table.act('mac', 'age', { years: 5000 });

    expect(steps).toHaveLength(3);
    expect(table.sheet('mac')).toMatchObject({
      quickening: { temporary: 30 },
      health: { damage: 0 },
    });
  });
});

describe('wounds', () => {
  it.each([
    [0, 5],
    [3, 2],
  ])('G7: past Incapacitated, %i points leave %i rounds dead', (points, rounds) => {
    const table = mac(9, { damage: 5, poison: 1 });

    const verdict = table.act('mac', 'wound', { levels: 9, kind: 'aggravated', points });

    expect(verdict.effects).toEqual([{ type: 'revival', character: 'mac', rounds }]);
    expect(table.sheet('mac')).toMatchObject({
      quickening: { temporary: 9 - points },
      health: { damage: 7, aggravated: 7, poison: 0 },
    });
  });

  it('G7: Incapacitated is not dead, and costs nothing', () => {
    const verdict = mac(9).act('mac', 'wound', { levels: 7, points: 3 });

    expect([verdict.effects, verdict.transfers]).toEqual([[], []]);
  });

  it.each([
    ['G7', 'headAndNeck', []],
    ['G13', 'ordinary', ['scarring']],
  ])('%s: %s scars, given %j', (_rule, kind, flaws) => {
    const { effects } = mac(9, {}, { flaws }).act('mac', 'wound', { levels: 1, kind });

    expect(effects).toEqual([{ type: 'scar', character: 'mac' }]);
  });
});

describe('healing', () => {
  it.each([
    [{ damage: 6 }, { rounds: 4 }, 2],
    [{ damage: 6 }, { rounds: 14, resting: false }, 4],
    [{ damage: 6 }, { points: 2 }, 3],
    [{ damage: 6, headAndNeck: 1, aggravated: 1, poison: 1 }, { rounds: 99 }, 3],
    [{ aggravated: 3 }, { kind: 'aggravated', points: 4 }, 1],
    [{ aggravated: 3 }, { kind: 'aggravated', points: 2, interrupted: true }, 3],
    [{ poison: 4 }, { kind: 'poison', points: 1 }, 1],
  ])(
    'G7: %j with %j leaves %i',
    (health, input: { points?: number; [key: string]: unknown }, damage) => {
      const table = mac(9, health);

      table.act('mac', 'heal', input);

      expect(table.sheet('mac')).toMatchObject({
        health: { damage },
        quickening: { temporary: 9 - (input.points ?? 0) },
      });
    },
  );

  it.each([
    [36, 3],
    [37, 2],
    [41, 0],
  ])("G7: at a mortal's pace, %i days leave %i of 4 levels", (days, left) => {
    const table = mac(9, { damage: 6, aggravated: 4 });

    table.act('mac', 'recover', { days });

    expect(table.sheet('mac').health).toMatchObject({ damage: left, aggravated: left });
  });

  it('G7: says how long it takes', () => {
    const table = mac(9, { damage: 6, aggravated: 2, poison: 1 });

    expect(table.ask('mac', 'healing', { resting: false }).answer).toEqual({
      roundsDead: 0,
      rounds: 15,
      days: 11,
      points: { aggravated: 4, poison: 1 },
    });
  });

  it("G7: counts a vampire's bite as aggravated", () => {
    const { answer } = mac(9).ask('mac', 'vampire', { levels: 2 });

    expect(answer).toEqual({ aggravated: true, points: 4, rounds: 4 });
  });
});

it.each([
  ['G6', 'spend', { points: 10 }, '/points'],
  ['G6', 'recover', { sleeplessDays: 2 }, '/sleeplessDays'],
  ['G6', 'recover', { longSleeps: 2 }, '/longSleeps'],
  ['G7', 'wound', { levels: 9, points: 4 }, '/points'],
  ['G7', 'heal', { points: 3, rounds: 1 }, '/rounds'],
  ['G7', 'heal', { points: 1, kind: 'aggravated' }, '/points'],
  ['G7', 'heal', { points: 1, kind: 'poison' }, '/points'],
])('%s: refuses %s with %j', (rule, type, input, pointer) => {
  const table = mac(9, { damage: 6, aggravated: 2 });

  expect(refusalOf(() => table.act('mac', type, input))).toMatchObject({
    rule,
    pointers: [pointer],
  });
});

it('G7: a death does not turn wounds of the neck into ones that points can heal', () => {
  const table = given(gathering).immortal('mac', { health: { headAndNeck: 5 } });

  table.act('mac', 'wound', { levels: 7, kind: 'aggravated' });

  expect(table.sheet('mac').health).toMatchObject({ damage: 7, headAndNeck: 5, aggravated: 2 });
});
