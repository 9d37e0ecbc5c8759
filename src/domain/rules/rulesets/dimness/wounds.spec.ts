import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const hurt = (rating: number, health: object = {}) =>
  given(dimness).immortal('john', { quickening: { rating }, health });

describe('healing', () => {
  it.each([
    [2, { levels: 7 }, [0, 3, 0]],
    [3, { levels: 5, resting: false }, [0, 15, 0]],
    [2, { levels: 6, aggravated: true }, [0, 6, 0]],
    [1, { levels: 2, aggravated: true, resting: false }, [0, 30, 0]],
    [2, { levels: 3, severed: true }, [0, 0, 3]],
    [5, { levels: 10 }, [6, 8, 0]],
    [20, { levels: 8 }, [1, 2, 0]],
  ])('D9: at rating %i, %j takes %j', (rating, input, [roundsDead, rounds, years]) => {
    expect(hurt(rating).ask('john', 'healing', input).answer).toEqual({
      roundsDead,
      rounds,
      years,
    });
  });

  it('D9: past Incapacitated the immortal lies dead, and revives with the worst wounds', () => {
    const table = hurt(4, { damage: 5 });

    const { effects } = table.act('john', 'wound', { levels: 4, aggravated: true });
    table.act('john', 'heal', { rounds: 4 });
    expect(table.sheet('john').health.damage).toBe(9);
    table.act('john', 'heal', { rounds: 1 });

    expect(effects).toEqual([{ type: 'revival', character: 'john', rounds: 5 }]);
    expect(table.state('john')).toMatchObject({
      status: 'alive',
      sheet: { health: { damage: 7, aggravated: 4 } },
    });
  });

  it.each([
    [{ rounds: 1 }, 5, 3],
    [{ rounds: 4 }, 4, 3],
    [{ rounds: 5 }, 2, 1],
    [{ rounds: 10, resting: false }, 5, 3],
    [{}, 1, 0],
    [{ years: 1 }, 0, 0],
  ])('D9: %j leaves %i levels, %i aggravated', (input, damage, aggravated) => {
    const table = hurt(1, { damage: 7, aggravated: 3, severed: 1 });

    table.act('john', 'heal', input);

    expect(table.sheet('john').health).toMatchObject({ damage, aggravated });
  });

  it('D9: one who is stated to be dead heals nothing before reviving', () => {
    const table = hurt(1, { damage: 9 });

    table.act('john', 'heal', { rounds: 6 });
    expect(table.sheet('john').health.damage).toBe(9);
    table.act('john', 'heal', { rounds: 2 });

    expect(table.sheet('john').health.damage).toBe(5);
  });

  it('D9: a limb that is put back heals as aggravated', () => {
    const table = hurt(1, { severed: 2 });

    table.act('john', 'reattach-limb');

    expect(table.ask('john', 'healing').answer).toMatchObject({ rounds: 3, years: 0 });
  });

  it.each(['heal', 'reattach-limb'])('D9: refuses the unhurt to %s, unless it stands', (type) => {
    expect(refusalOf(() => hurt(1).act('john', type)).rule).toBe('D9');
    expect(hurt(1).act('john', type, {}, { again: true }).changes).toEqual([]);
  });

  it.each([
    [true, 3],
    [false, 0],
  ])(
    'D7: on holy ground, by an immortal (%s), 5 levels are %i after two years',
    (byImmortal, left) => {
      const table = hurt(9);
      table.act('john', 'wound', { levels: 5, onHolyGround: true, byImmortal });

      table.act('john', 'age', { years: 2 });

      expect(table.sheet('john').health).toMatchObject({ damage: left, holyGround: left });
    },
  );

  it('D9: odd rounds count towards the next healing', () => {
    const table = hurt(1, { aggravated: 5 });

    table.act('john', 'heal', { rounds: 2 });
    expect(table.ask('john', 'healing').answer.rounds).toBe(7);
    table.act('john', 'heal', { rounds: 1 });

    expect(table.sheet('john').health.damage).toBe(3);
    expect(table.sheet('john')).not.toHaveProperty('healingRounds');
  });
});
