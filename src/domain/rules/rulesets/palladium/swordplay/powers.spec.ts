import { duel, type Sheet } from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';
import type { PowerSlug } from '../tables/powers.js';

// The average immortal has 28 Quickening, 17 S.D.C. and 17 Hit Points.
const having = (power: PowerSlug, rest: Sheet = {}) => ({ powers: [power], ...rest });
const HURT = { sdc: { current: 0 }, hitPoints: { current: 5 } };
type Table = ReturnType<typeof duel>;

const annHits = (table: Table, faces: object) =>
  table.move('ann', 'strike', { 'attack:ann': 10 }).move('bob', 'no-defence', { ...faces });
const bobHits = (table: Table, move = 'strike') =>
  table
    .move('ann', 'strike', { 'attack:ann': 1 })
    .move('bob', move, { 'attack:bob': 15 })
    .move('ann', 'no-defence', { 'damage:bob': 8 });

describe('palladium: powers in a duel', () => {
  it.each<[PowerSlug, number, number]>([
    ['empower-weapon', 1, 1],
    ['extraordinary-strength', 1, 1],
    ['extraordinary-prowess', 1, 1],
    ['extraordinary-endurance', 1, 1],
    ['limited-invulnerability', 2, 1],
    ['speed-of-the-stag', 1, 4],
  ])('%s costs %i, takes no attack, and lasts %i melees', (power, cost, melees) => {
    const table = duel(having(power)).move('ann', power);
    expect(table.sheet('ann').quickening).toEqual({ permanent: 28, current: 28 - cost });
    expect(table.missUntil(melees).condition('ann').stance.powers).toEqual([power]);
    expect(table.awaited()).toEqual({
      character: 'ann',
      options: expect.not.arrayContaining([power]),
    });
    expect(table.missUntil(melees + 1).condition('ann').stance.powers).toEqual([]);
    expect(table.awaited().options).toContain(power);
    const spent = having(power, { quickening: { current: cost - 1 } });
    expect(duel(spent).awaited().options).not.toContain(power);
    expect(duel().awaited().options).not.toContain(power);
  });

  it('Empower Weapon adds 1d6 damage or 10 S.D.C. a point', () => {
    const sharp = duel(having('empower-weapon')).move('ann', 'empower-weapon', {}, { points: 2 });
    expect(annHits(sharp, { 'damage:ann': 3, 'empower:ann': [4, 5] }).body('bob')).toEqual([5, 17]);
    const hard = duel(having('empower-weapon'), { combat: { sword: { damage: 5 } } });
    bobHits(hard.move('ann', 'harden-weapon'), 'attack-weapon');
    expect(hard.sheet('ann').weapons[0]!.sdc).toBe(97);
  });

  it('refuses points that are not there, or that the move does not take', () => {
    const table = duel(having('empower-weapon'));
    for (const move of ['empower-weapon', 'strike']) {
      expect(refusalOf(() => table.move('ann', move, {}, { points: 29 })).pointers).toEqual([
        '/points',
      ]);
    }
  });

  it('Strength makes P.S. 34, for +19 damage', () => {
    const table = duel(having('extraordinary-strength')).move('ann', 'extraordinary-strength');
    expect(annHits(table, { 'damage:ann': 1 }).body('bob')).toEqual([0, 14]);
  });

  it('Prowess makes P.P. 24, for +5, and adds an attack', () => {
    const table = duel(having('extraordinary-prowess')).move('ann', 'extraordinary-prowess');
    expect(table.condition('ann').stance.attacksLeft).toBe(3);
    expect(table.move('ann', 'strike', { 'attack:ann': 10 }).text()).toContain('16 (10 + 6)');
  });

  it('Endurance bears the first 20 damage', () => {
    const table = duel(having('extraordinary-endurance'), { combat: { sword: { damage: 15 } } });
    expect(bobHits(table.move('ann', 'extraordinary-endurance')).body('ann')).toEqual([14, 17]);
  });

  it('Limited Invulnerability lets a quarter through', () => {
    const table = duel(having('limited-invulnerability')).move('ann', 'limited-invulnerability');
    expect(bobHits(table).body('ann')).toEqual([15, 17]);
  });

  it('Speed of the Stag adds 2 attacks to each melee of its minute', () => {
    const table = duel(having('speed-of-the-stag')).move('ann', 'speed-of-the-stag');
    const attacks = [1, 4, 5].map(
      (round) => table.missUntil(round).condition('ann').stance.attacksLeft,
    );
    expect(attacks).toEqual([4, 4, 2]);
  });

  it('Mental Assault takes initiative and 3 from rolls for 1d4 melees, once a minute', () => {
    const assault = (faces: object) =>
      duel(having('mental-assault')).move('ann', 'mental-assault', { ...faces });
    expect(assault({ 'save:bob': 10 }).condition('bob').stance.penalty).toBe(0);
    const table = assault({ 'save:bob': 9, 'duration:ann': 2 });
    table.move('ann', 'strike', { 'attack:ann': 5 }).move('bob', 'parry', { 'defence:bob': 10 });
    expect(table.text()).toContain('8 (10 - 2)');
    expect([2, 3].map((round) => table.missUntil(round).condition('bob').stance.penalty)).toEqual([
      3, 0,
    ]);
    expect(table.missUntil(4).awaited().options).not.toContain('mental-assault');
    expect(table.missUntil(5).awaited().options).toContain('mental-assault');
    expect(table.condition('ann').pools.current).toBe(23);
  });

  it('Induce Pain takes initiative, an attack and 6 from rolls for a melee, once a minute', () => {
    const table = duel(having('induce-pain')).move('ann', 'induce-pain', { 'save:bob': 9 });
    expect(table.condition('bob').stance).toMatchObject({ penalty: 6, attacksLeft: 1 });
    expect([table.awaited().character, table.condition('ann').pools.current]).toEqual(['ann', 18]);
    expect(table.missUntil(2).condition('bob').stance.penalty).toBe(0);
    expect(table.missUntil(4).awaited().options).not.toContain('induce-pain');
  });
});

describe('palladium: healing in a duel', () => {
  it('regenerates 10 S.D.C. and 2 Hit Points evenly over 10 minutes, and burns a third as fast', () => {
    const table = duel(HURT, { ...HURT, wounds: { slow: { sdc: 17, hitPoints: 12 } } });
    expect([4, 5, 41].map((round) => table.missUntil(round).body('ann'))).toEqual([
      [0, 5],
      [1, 5],
      [10, 7],
    ]);
    expect(table.sheet('bob')).toMatchObject({
      sdc: { current: 3 },
      hitPoints: { current: 5 },
      wounds: { slow: { sdc: 14, hitPoints: 12 } },
    });
  });

  it('Heal Self halves the 40 melees for each point', () => {
    const table = duel(having('heal-self', HURT)).move('ann', 'heal-self', {}, { points: 3 });
    expect([5, 6].map((round) => table.missUntil(round).body('ann'))).toEqual([
      [8, 6],
      [10, 7],
    ]);
    expect(table.condition('ann').pools.current).toBe(25);
  });

  it('Greater Healing closes every wound for 10 permanent points', () => {
    const burnt = having('greater-healing', { ...HURT, wounds: { slow: { sdc: 12 } } });
    expect(duel(burnt).move('ann', 'greater-healing').sheet('ann')).toMatchObject({
      sdc: { current: 17 },
      hitPoints: { current: 17 },
      wounds: { slow: { sdc: 0 } },
      quickening: { permanent: 18, current: 18 },
    });
  });

  it('lets an ally pay for it', () => {
    const table = duel(having('greater-healing', HURT)).join('cy', 'ann');
    table.move('ann', 'strike', { 'attack:ann': 1 }).move('bob', 'strike', { 'attack:bob': 1 });
    expect(table.move('cy', 'give-healing').body('ann')).toEqual([17, 17]);
    expect(['ann', 'cy'].map((id) => table.condition(id).pools.permanent)).toEqual([28, 18]);
  });
});
