import { describeFairness } from '../../../../../../test/domain/rules/support/fairness.js';
import { nightlifeDuel } from '../../../../../../test/domain/rules/support/nightlife-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';
import { nightlife } from '../nightlife.js';

describeFairness(nightlife, {
  master: { skills: { katana: 70 }, abilities: { dexterity: 35 } },
  novice: { skills: { sword: 30 } },
  quickening: [1, 25, 60, 300].map((max) => ({ bondedWeapon: 'sword', quickening: { max } })),
});

// The average immortal attacks and parries at 50 + 12, and does 2d10 + 12.
const blow = (attack: number, parry = 100) => ({
  'attack:ann': [attack],
  'parry:bob': [parry],
  'damage:ann': [3, 5],
});
const running = (power: string, raises: string, bonus: number) => ({
  activePowers: [{ power, raises, bonus, turns: 3 }],
});
const DOWN = { sheet: { survivalPoints: { current: 0 } } };

/** What Ann's move takes from Bob. */
function harm(
  duel: ReturnType<typeof nightlifeDuel>,
  ...made: [string, object, Record<string, number[]>]
) {
  duel.move('ann', ...made);
  return 50 - duel.sheet('bob').survivalPoints.current;
}

describe('a refereed blow', () => {
  it.each([
    [62, 63, 20],
    [63, 63, 0],
    [30, 30, 0],
    [30, 31, 20],
  ])('N15: an attack of %i against a parry of %i does %i', (attack, parry, damage) => {
    expect(harm(nightlifeDuel(true), 'attack', {}, blow(attack, parry))).toBe(damage);
  });

  it.each([
    [{ injuries: { drained: { dexterity: 11, strength: 11 } } }, 57, 15],
    [running('empower-abilities', 'dexterity', 10), 67, 20],
    [running('empower-abilities', 'strength', 10), 62, 25],
    [running('empower-bonded-weapon', 'to-hit', 25), 87, 20],
    [running('empower-bonded-weapon', 'damage', 10), 62, 30],
    [{ fatigue: { percent: 6, turns: 1 } }, 56, 20],
    [{ disadvantages: ['allergic-quickening'] }, 57, 20],
    [{ disadvantages: ['body-scar'], bodyScar: { ability: 'dexterity' } }, 62, 20],
    [{ injuries: { lostLimbs: [{ name: 'left arm', points: 0, daysLeft: 9 }] } }, 42, 20],
    [{ bondedWeapon: 'Naginata', skills: { naginata: 70, sword: 20, history: 90 } }, 82, 20],
  ])('N15: with %j the chance is %i and the damage %i', (sheet, chance, damage) => {
    const harmOn = (roll: number) => harm(nightlifeDuel(true, { sheet }), 'attack', {}, blow(roll));

    expect([harmOn(chance), harmOn(chance + 1)]).toEqual([damage, 0]);
  });

  it('N15: a shot uses a ranged skill, and cannot be parried', () => {
    const duel = nightlifeDuel(true, { sheet: { skills: { pistol: 70 } } });

    expect(harm(duel, 'use-ranged-weapon', {}, blow(82, 1))).toBe(18);
  });

  it('N15: blows grow heavier after the tenth round', () => {
    const duel = nightlifeDuel(true);
    while (duel.bout().round < 13) duel.endRound();

    expect(harm(duel, 'attack', {}, blow(1))).toBe(23);
  });

  it('N15: whoever falls to the last blow of a round is beheaded before rising', () => {
    const duel = nightlifeDuel(true, { sheet: { survivalPoints: { current: 5 } } });
    duel.move('ann', 'wait');
    duel.move('bob', 'attack', {}, { 'attack:bob': [1], 'parry:ann': [99] });

    expect([duel.options('ann'), duel.options('bob')[0]]).toEqual([[], 'behead']);
    duel.move('bob', 'behead');
    expect(duel.bout().ending).toEqual({ outcome: 'beheaded', victor: 'bob', victim: 'ann' });
  });

  it('N13: Luck rolls one failure a round again, and only then is paid for', () => {
    const duel = nightlifeDuel(true);
    const parry = { 'attack:bob': [60], 'parry:ann': [99], 'reroll:ann': [1] };

    expect(harm(duel, 'attack', { luck: true }, { ...blow(99), 'reroll:ann': [1] })).toBe(20);
    expect(duel.move('bob', 'attack', {}, parry)).not.toMatch(/Luck/);
    duel.move('ann', 'wait', { luck: true });
    expect(duel.move('bob', 'attack', {}, parry)).toMatch(/Luck.*turns the blade/);
    expect(duel.sheet('ann').quickening.current).toBe(5);
  });

  it('N13: Luck that is bought in advance rolls one failure again', () => {
    const duel = nightlifeDuel(true);
    duel.move('ann', 'use-power', { power: 'quickening-luck' });

    expect(harm(duel, 'attack', {}, { ...blow(99), 'reroll:ann': [1] })).toBe(20);
    expect(duel.move('bob', 'attack', {}, { 'attack:bob': [1], 'parry:ann': [99] })).not.toMatch(
      /Luck/,
    );
    expect(duel.sheet('ann').quickening.current).toBe(15);
  });

  it.each([
    [20, 'beheaded'],
    [21, 'spared'],
  ])('N9: on holy ground, after a Will roll of %i one who has yielded is %s', (will, outcome) => {
    const duel = nightlifeDuel(true);
    duel.ground(true);
    duel.move('ann', 'yield');
    duel.move('bob', 'behead', {}, { 'will:bob': [will] });

    expect(duel.bout().ending?.outcome).toBe(outcome);
  });

  it.each([
    [20, 20, 'beheaded'],
    [21, 0, undefined],
  ])('N9: on holy ground, after a Will roll of %i a blow does %i', (will, damage, outcome) => {
    const [duel, finish] = [nightlifeDuel(true), nightlifeDuel(true, {}, DOWN)];
    for (const one of [duel, finish]) one.ground(true);
    finish.move('ann', 'behead', {}, { 'will:ann': [will] });

    expect(harm(duel, 'attack', {}, { ...blow(1), 'will:ann': [will] })).toBe(damage);
    expect(finish.bout().ending?.outcome).toBe(outcome);
  });
});

describe('a refereed round', () => {
  it.each([
    [{}, false, 22],
    [{}, true, 34],
    [{ injuries: { drained: { fitness: 20 } } }, false, 14],
    [{ abilities: { fitness: 5 }, disadvantages: ['slower-regeneration'] }, false, 11],
  ])('N11: with %j and holy ground %s, two rounds heal 10 to %i', (sheet, holy, current) => {
    const duel = nightlifeDuel(true, { sheet: { survivalPoints: { current: 10 }, ...sheet } });
    if (holy) duel.ground(true);
    duel.endRound();
    duel.endRound();

    expect(duel.sheet('ann').survivalPoints.current).toBe(current);
  });

  it('N10: a fighter tries to break off once in each', () => {
    const duel = nightlifeDuel(true);
    const rolls = { 'break-off:ann': [1], 'break-off:bob': [99] };
    duel.breakOff(rolls);
    expect(refusalOf(() => duel.breakOff(rolls)).rule).toBe('N10');

    duel.endRound();
    duel.breakOff({ ...rolls, 'break-off:bob': [1] });
    expect(duel.bout().ending).toEqual({ outcome: 'broken-off' });
  });
});
