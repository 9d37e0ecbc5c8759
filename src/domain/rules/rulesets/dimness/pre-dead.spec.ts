import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { judgeBeheading } from '../../library/deeds.js';
import { defaultKindFor } from '../../sheets/creation.js';
import { dimness } from './dimness.js';

const FLAWED = { flaws: ['pre-dead' as const], experience: 61 };

describe('the flaw pre-dead', () => {
  it.each([
    [FLAWED, 'pre-immortal'],
    [{ ...FLAWED, quickening: { rating: 2 } }, 'immortal'],
    [{ flaws: 'pre-dead' }, 'immortal'],
    [{}, 'immortal'],
  ])('D14: %j with no stated kind is %s', (stated, kind) => {
    expect(defaultKindFor(dimness, stated)).toBe(kind);
  });

  it('D14: its head gives no Quickening', () => {
    const { verdict } = judgeBeheading(dimness, {
      victor: {},
      victim: { sheet: FLAWED },
      seed: 'a',
    });

    expect(verdict.transfers).toEqual([]);
  });

  it('D14: has a rating of 0, feels nothing and heals a level a week', () => {
    const table = given(dimness).preImmortal('richie', FLAWED);

    const { effects } = table.act('richie', 'wound', { levels: 9, onHolyGround: true });
    table.act('richie', 'heal', { rounds: 100 });
    table.act('richie', 'recover', { days: 10 });
    table.act('richie', 'recover', { days: 4 });

    expect(effects).toEqual([]);
    expect(table.sheet('richie')).toMatchObject({
      quickening: { rating: 0 },
      health: { damage: 5 },
    });
    expect(table.ask('richie', 'sense').answer).toEqual({ holyGround: false });
    expect(table.ask('richie', 'healing').answer.rounds).toBeNull();
  });

  it('D14: after First Death, takes the first 30 experience, unless that is waived', () => {
    const table = given(dimness).preImmortal('richie', FLAWED);
    const purchase = { trait: 'melee', points: 1 };
    table.act('richie', 'spend-experience', purchase);
    table.firstDeath('richie');

    expect(refusalOf(() => table.act('richie', 'spend-experience', purchase)).rule).toBe('D14');
    expect(refusalOf(() => table.act('richie', 'bond-sword', { weapon: 'axe' })).rule).toBe('D14');
    table.act('richie', 'spend-experience', { ...purchase, despiteFlaw: true });
    table.act('richie', 'buy-off-pre-dead');
    table.act('richie', 'spend-experience', purchase);

    expect(table.sheet('richie')).toMatchObject({
      flaws: [],
      experience: 28,
      quickening: { rating: 1 },
    });
    expect(refusalOf(() => table.act('richie', 'buy-off-pre-dead')).rule).toBe('D14');
  });
});
