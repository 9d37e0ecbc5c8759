import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const JOHN = {
  willpower: { permanent: 3, current: 2 },
  quickening: { rating: 2 },
  nature: 'GoodyGoody',
};
const FOE = { willpower: { permanent: 4 }, quickening: { rating: 4 }, nature: 'Sadist' };
const KILL = { victor: 'john', victim: 'foe' };
const LOST = { 'will-victor': [3, 9], 'will-victim': [1, 1, 12, 5] };

const duel = (john: object = JOHN, foe: object = FOE) =>
  given(dimness).immortal('john', john).immortal('foe', foe);

describe('dark Quickening', () => {
  it("D5: gives the rulebook's worked example", () => {
    const table = duel();

    const verdict = table.behead({ ...KILL, rolls: LOST, choices: { traits: ['cruel to dogs'] } });

    expect(table.sheet('john')).toMatchObject({
      nature: 'Sadist',
      darkQuickening: { ownNature: 'GoodyGoody', traits: ['cruel to dogs'] },
      quickening: { rating: 2, points: 8 },
    });
    expect(verdict.effects).toContainEqual(
      expect.objectContaining({ type: 'dark-quickening', character: 'john' }),
    );
  });

  it('D5: a tie leaves the victor unchanged', () => {
    const table = duel();

    table.behead({ ...KILL, rolls: { ...LOST, 'will-victor': [11, 2] } });

    expect(table.sheet('john').nature).toBe('GoodyGoody');
  });

  it.each([
    [4, false],
    [5, true],
  ])(
    'D5: 5 is safe up to 8, whatever the head buys: a rating of %i contends: %s',
    (rating, contends) => {
      const john = { willpower: { permanent: 3 }, quickening: { rating: 2, points: 100 } };

      const { rolls } = duel(john, { ...FOE, quickening: { rating } }).behead(KILL);

      expect('will-victim' in rolls).toBe(contends);
    },
  );

  it('D5: only a won inner battle restores the nature, from under two victims', () => {
    const table = duel().immortal('kern', { ...FOE, quickening: { rating: 6 }, nature: 'Bravo' });
    table.behead({ ...KILL, rolls: LOST });
    table.behead({ ...KILL, victim: 'kern', rolls: LOST });

    table.act('john', 'inner-battle', { won: false });
    expect(table.sheet('john').nature).toBe('Bravo');
    table.act('john', 'inner-battle', { won: true });

    expect(table.sheet('john').nature).toBe('GoodyGoody');
    expect(table.sheet('john')).not.toHaveProperty('darkQuickening');
  });

  it('D5: refuses a battle with nothing, unless it already stands', () => {
    const battle = (again: boolean) => duel().act('john', 'inner-battle', { won: true }, { again });

    expect(refusalOf(() => battle(false)).rule).toBe('D5');
    expect(battle(true)).toMatchObject({ changes: [], warnings: [expect.any(String)] });
  });

  it('D5: Willpower is spent, and comes back no further than the permanent', () => {
    const table = duel();

    table.act('john', 'spend', { willpower: 2 });
    expect(refusalOf(() => table.act('john', 'spend', { willpower: 1 })).pointers).toEqual([
      '/willpower',
    ]);
    table.act('john', 'recover', { willpower: 9 });

    expect(table.sheet('john').willpower.current).toBe(3);
  });
});
