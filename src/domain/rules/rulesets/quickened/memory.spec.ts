import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const connor = (sheet: object = {}) => given(quickened).immortal('connor', sheet);

describe('the centuries', () => {
  it.each([
    ['a success costs nothing', [6, 5, 2], 10, 3],
    ['a failure costs one Memory', [5, 5, 2], 9, 3],
    ['a botch also costs one Willpower', [1, 5, 2], 9, 2],
  ])('Q4: %s', (_what, faces, memory, willpower) => {
    const table = connor();

    table.act('connor', 'age', { years: 100 }, { rolls: { 'century:1': faces } });

    expect(table.sheet('connor')).toMatchObject({
      memory,
      willpower: { permanent: willpower, current: willpower },
      quickening: { permanent: 1 },
    });
  });

  it('Q4: rolls a die fewer after a botch, but never loses the last', () => {
    const table = connor({ willpower: { permanent: 2 } });
    const rolls = { 'century:1': [1, 2], 'century:2': [1] };

    const { steps } = table.act('connor', 'age', { years: 200 }, { rolls });

    expect(table.sheet('connor')).toMatchObject({ memory: 8, willpower: { permanent: 1 } });
    expect(steps.at(-1)).toMatchObject({ text: expect.stringContaining('last dot'), ruling: true });
  });

  it('Q4: counts each century once, across actions', () => {
    const table = connor();

    const rolled = [60, 60, 79, 1].map((years) =>
      Object.keys(table.act('connor', 'age', { years }).rolls),
    );

    expect(rolled).toEqual([[], ['century:1'], [], ['century:2']]);
  });

  it('Q4: reports 5,000 years in a few steps', () => {
    const { rolls, steps } = connor().act('connor', 'age', { years: 5000 });

    expect(Object.keys(rolls)).toHaveLength(50);
    expect(steps.length).toBeLessThanOrEqual(4);
  });

  it('Q3: a year has sunrises enough to refill the pool', () => {
    const table = connor({ quickening: { permanent: 9, temporary: 2 } });

    expect(moved(table.act('connor', 'age', { years: 1 }))).toEqual([
      'source → connor: 7 temporary',
    ]);
  });
});

describe('a failing mind', () => {
  it.each([
    [10, 0],
    [6, 0],
    [5, 1],
    [4, 2],
    [3, 3],
    [2, 4],
    [1, 5],
    [0, 'all'],
  ])('Q4: Memory %i has %s derangements', (memory, derangements) => {
    expect(connor({ memory }).derived('connor')).toMatchObject({
      derangements,
      fading: memory === 0,
    });
  });

  it('Q4: is flagged when a century or a kill takes the last Memory', () => {
    const failure = [2, 2, 2];
    const killer = connor({ memory: 1 }).immortal('kane', { quickening: { permanent: 5 } });

    const verdicts = [
      connor({ memory: 1 }).act(
        'connor',
        'age',
        { years: 100 },
        { rolls: { 'century:1': failure } },
      ),
      killer.behead({ victim: 'kane', victor: 'connor', rolls: { memory: failure } }),
    ];

    for (const { effects } of verdicts) {
      expect(effects).toContainEqual({ type: 'fading', character: 'connor' });
    }
    expect(killer.state('connor').status).toBe('alive');
  });

  it('Q4: regains Memory from the Storyteller, up to 10', () => {
    const table = connor({ memory: 0 });

    table.act('connor', 'regain-memory', { points: 2 });

    expect(table.derived('connor')).toMatchObject({ derangements: 4, fading: false });
    expect(refusalOf(() => table.act('connor', 'regain-memory', { points: 9 }))).toMatchObject({
      rule: 'Q4',
      pointers: ['/points'],
    });
    table.act('connor', 'regain-memory', { points: 9 }, { again: true });
    expect(table.sheet('connor').memory).toBe(10);
  });

  it('Q4: vanishes at Memory 0, and the ether takes the pools', () => {
    const table = connor({ memory: 0, quickening: { permanent: 7, temporary: 2 } });

    const verdict = table.act('connor', 'vanish');

    expect(table.state('connor').status).toBe('vanished');
    expect(moved(verdict)).toEqual(['connor → ether: 7 permanent', 'connor → ether: 2 temporary']);
  });

  it('Q4: cannot vanish with Memory left, unless the deed is already stored', () => {
    const table = connor({ memory: 1 });

    expect(refusalOf(() => table.act('connor', 'vanish')).rule).toBe('Q4');
    expect(table.act('connor', 'vanish', {}, { again: true }).warnings).toHaveLength(1);
    expect(table.state('connor').status).toBe('vanished');
  });
});
