import { nightlifeDuel } from '../../../../../../test/domain/rules/support/nightlife-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

describe('a duel at the table', () => {
  it('N9: a failed Will check forbids attacks until the next round', () => {
    const duel = nightlifeDuel(false);
    duel.ground(true);
    duel.move('ann', 'will-check', {}, { 'will:ann': [21] });
    duel.move('bob', 'will-check', {}, { 'will:bob': [20] });

    for (const move of ['wound', 'behead']) {
      expect(duel.options('ann')).not.toContain(move);
      expect(refusalOf(() => duel.move('ann', move)).message).toMatch(/failed the Will check/);
      expect(duel.options('bob')).toContain(move);
    }
    duel.endRound();
    expect(duel.options('ann')).toContain('wound');
  });

  it('N9: a winner who has failed the Will check spares a fighter who yields', () => {
    const duel = nightlifeDuel(false);
    duel.ground(true);
    duel.move('ann', 'will-check', {}, { 'will:ann': [21] });
    duel.move('bob', 'yield');
    duel.move('ann', 'behead');

    expect(duel.bout().ending?.outcome).toBe('spared');
  });

  it('N10: a newcomer fights at once, unless the Checks are rolled', () => {
    const duel = nightlifeDuel(false);
    duel.join({});
    expect(duel.options('cat')).toEqual(expect.arrayContaining(['wound', 'behead', 'step-in']));
    expect(duel.options('ann')).not.toContain('step-in');

    duel.move('cat', 'step-in');
    expect(duel.options('cat')).not.toContain('step-in');
  });

  it('N11: wounds heal only when the table says so', () => {
    const duel = nightlifeDuel(false);
    duel.move('ann', 'wound', { points: 30 });
    duel.endRound();
    duel.endRound();
    expect(duel.sheet('bob').survivalPoints.current).toBe(20);

    duel.move('bob', 'heal');
    expect(duel.sheet('bob').survivalPoints.current).toBe(26);
  });

  it('N13: a heal and the end of its round take one turn from a power', () => {
    const duel = nightlifeDuel(false, { sheet: { survivalPoints: { current: 1 } } });
    duel.move('ann', 'use-power');
    duel.move('ann', 'heal');
    duel.endRound();

    expect(duel.sheet('ann').activePowers).toMatchObject([{ turns: 5 }]);
  });

  it("N13: a roll has the weapon's bonus, and Luck is the round's one power", () => {
    const sheet = { bondedWeapon: 'sword', quickening: { max: 60 } };
    const duel = nightlifeDuel(false, { sheet });
    const rolls = { 'roll:ann': [61], 'reroll:ann': [60] };
    duel.move('ann', 'use-power', { steps: 2 });
    expect(refusalOf(() => duel.move('ann', 'roll', { luck: true })).pointers).toEqual(['/luck']);
    duel.endRound();

    expect(duel.move('ann', 'roll', { luck: true }, rolls)).toMatch(/against 60 .* 60 and passes/);
    expect(duel.sheet('ann').quickening.current).toBe(40);
    expect(duel.options('ann')).not.toContain('use-power');
  });
});
