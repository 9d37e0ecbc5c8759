import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { forPlayers } from '../../for-players.js';
import { dimness } from './dimness.js';

const winner = () =>
  given(dimness).immortal('connor', { prizeWon: true, gifts: [] }).mortal('brenda');

describe('many Games', () => {
  it('D11: a sheet joins the open Game unless it names one, and the player sees neither', () => {
    const creation = { age: null, options: { bondedSword: 'per-dot' }, game: 3 } as const;

    const sheets = [{}, { game: 7 }].map((stated) => dimness.create(stated, creation));

    expect(sheets.map((sheet) => dimness.games?.of(sheet))).toEqual([3, 7]);
    for (const sheet of sheets) expect(dimness.redact?.(sheet)).not.toHaveProperty('game');
  });

  it("D11: the winner has every gift of the Game's dead at level 6", () => {
    const table = given(dimness)
      .immortal('connor', { game: 42, gifts: [{ name: 'sight', level: 8, primary: true }] })
      .immortal('kurgan', { gifts: [{ name: 'dread' }, { name: 'Sight' }] })
      .immortal('fasil', { gifts: [{ name: 'leaping', level: 0 }, { name: 'Dread' }] });
    table.behead({ victim: 'fasil' });
    table.behead({ victim: 'kurgan', victor: 'connor' });

    const verdict = table.claimPrize('connor', { dead: ['fasil', 'kurgan'] });

    expect(table.sheet('connor').gifts).toEqual([
      { name: 'sight', level: 8, primary: true },
      { name: 'dread', level: 6, primary: false },
      { name: 'leaping', level: 6, primary: false },
    ]);
    expect(table.sheet('connor').prizeWon).toBe(true);
    expect(JSON.stringify(verdict)).toContain('Game 42');
    expect(JSON.stringify(forPlayers(verdict))).not.toContain('42');
  });

  it("D11: a winner takes a later victim's gifts at level 6", () => {
    const table = winner().immortal('kane', {
      game: 2,
      gifts: [{ name: 'illusion', primary: true }],
    });

    table.behead({ victim: 'kane', victor: 'connor' });

    expect(table.sheet('connor').gifts).toEqual([{ name: 'illusion', level: 6, primary: false }]);
  });

  it('D11: a winner alone tells the Games apart, through the Storyteller', () => {
    const table = winner().immortal('kane', { game: 2 });
    const gameSteps = (who: string, target: string) =>
      table
        .ask(who, 'sense', { target })
        .steps.filter(({ rule }: { rule: string }) => rule === 'D11');

    expect(gameSteps('connor', 'kane')).toMatchObject([{ secret: true }]);
    expect(gameSteps('kane', 'connor')).toEqual([]);
  });

  it('D11: a winner awakens a mortal into a new Game', () => {
    const table = winner();

    const verdict = table.act('connor', 'awaken', { target: 'brenda', game: 2, gift: 'metals' });

    expect(table.state('brenda')).toMatchObject({
      kind: 'immortal',
      sheet: { game: 2, gifts: [{ name: 'metals', level: 1, primary: true }] },
    });
    expect(moved(verdict)).toEqual(['source → brenda: 1 rating']);
  });

  it.each([
    ['kane', { target: 'brenda', game: 2 }, undefined],
    ['connor', { target: 'brenda', game: 1 }, ['/game']],
    ['connor', { target: 'kane', game: 2 }, ['/target']],
  ])('D11: refuses %s awakening %j, unless it already stands', (who, input, pointers) => {
    const table = winner().immortal('kane');

    expect(refusalOf(() => table.act(who, 'awaken', input))).toMatchObject({
      rule: 'D11',
      pointers,
    });
    expect(table.act(who, 'awaken', input, { again: true }).warnings).toHaveLength(1);
    expect(table.state(input.target).kind).toBe('immortal');
  });
});
