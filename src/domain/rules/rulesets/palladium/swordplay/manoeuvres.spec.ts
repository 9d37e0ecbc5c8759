import { duel } from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';
import { MANOEUVRES } from '../tables/combat.js';
import { swordplay } from './swordplay.js';

// The average immortal has 17 S.D.C., 17 Hit Points, 2 attacks, +1 to strike and parry, and 1d8.
const attack = (natural: number) => ({ 'attack:ann': natural });
const hit = (damage: number) => ({ 'defence:bob': 1, 'damage:ann': damage });
const tao = (level: number) => ({ combat: { handToHand: { style: 'Tao', level } } });

describe('palladium: a melee', () => {
  it('rolls a tied initiative again, and adds a bonus of that name', () => {
    const tie = { 'initiative:ann': 9, 'initiative:bob': 7 };
    const again = { 'initiative:ann:2': 5, 'initiative:bob:2': 4 };
    const table = duel({}, { bonuses: { Initiative: 2 } }, { ...tie, ...again });
    expect(table.awaited().character).toBe('bob');
  });

  it('goes turn about until all attacks are spent', () => {
    const table = duel({ combat: { sword: { attacks: 4 } } });
    for (const id of ['ann', 'bob', 'ann', 'bob', 'ann'])
      table.move(id, 'strike', { [`attack:${id}`]: 1 });
    expect(table.bout().round).toBe(1);
    table.move('ann', 'strike', { ...attack(1), 'initiative:ann': 2, 'initiative:bob': 3 });
    expect([table.bout().round, table.awaited().character]).toEqual([2, 'bob']);
  });

  it('offers all twelve manoeuvres', () => {
    const table = duel();
    const attacks = table.awaited().options;
    const defences = table.move('ann', 'strike', attack(10)).awaited().options;
    const twelve = MANOEUVRES.map(({ manoeuvre }) => manoeuvre);
    expect([...attacks, ...defences]).toEqual(expect.arrayContaining(twelve));
  });

  it('derives from P.S., P.P. and Tao the bonuses that the appendix gives Quinten', () => {
    const { handToHand } = duel({ ...tao(4), attributes: { ps: 17, pp: 17 } }).sheet('ann').combat;
    expect(handToHand).toMatchObject({
      attacks: 3,
      strike: 5,
      parry: 4,
      dodge: 4,
      roll: 5,
      damage: 6,
    });
  });

  it('lets a third join, and be attacked, and guard the fallen', () => {
    const table = duel({}, { sdc: { current: 0 }, hitPoints: { current: 1 } }).join('cy', 'bob');
    table
      .move('ann', 'strike', attack(10), { target: 'cy' })
      .move('cy', 'parry', { 'defence:cy': 20 });
    table.move('bob', 'strike', { 'attack:bob': 1 }).move('cy', 'strike', { 'attack:cy': 1 });
    table.move('ann', 'strike', attack(10)).move('bob', 'parry', hit(1));
    table.move('cy', 'strike', { 'attack:cy': 1, 'initiative:ann': 9, 'initiative:cy': 2 });
    expect(table.awaited().options).not.toContain('behead');
    for (const target of ['bob', 'ann']) {
      expect(refusalOf(() => table.move('ann', 'strike', {}, { target })).pointers).toEqual([
        '/target',
      ]);
    }
  });
});

describe('palladium: the manoeuvres', () => {
  it.each([
    ['strike', 5],
    ['entangle', 5],
    ['feint', 5],
    ['trip', 5],
    ['disarm', 14],
    ['attack-weapon', 14],
    ['power-blow', 14],
    ['head-shot', 18],
  ])('%s needs %i, bonuses included', (move, needs) => {
    expect(
      duel()
        .move('ann', move, attack(needs - 2))
        .bout().blow,
    ).toBeNull();
    expect(
      duel()
        .move('ann', move, attack(needs - 1))
        .bout().blow,
    ).toMatchObject({ total: needs });
  });

  it("adds W.P. Sword's bonus for the manoeuvre", () => {
    const table = duel({ combat: { sword: { level: 9 } } }).move('ann', 'head-shot', attack(16));
    expect(table.text()).toBe('Ann swings at the neck of Bob, with 18 (16 + 2).');
  });

  it("strike takes S.D.C. and then Hit Points, with Quinten's +7 and +6 against Ishak's +4", () => {
    const quinten = { combat: { sword: { attacks: 3, strike: 7, damage: 6 } } };
    const ishak = { sdc: { max: 24 }, hitPoints: { max: 19 }, combat: { sword: { parry: 4 } } };
    const table = duel(quinten, ishak).move('ann', 'strike', attack(10));
    table.move('bob', 'parry', { 'defence:bob': 12, 'damage:ann': 8 });
    expect(table.body('bob')).toEqual([10, 19]);
    table.move('bob', 'strike', { 'attack:bob': 1 }).move('ann', 'strike', attack(10));
    expect(table.move('bob', 'no-defence', { 'damage:ann': 7 }).body('bob')).toEqual([0, 16]);
  });

  it('parry holds on an equal roll, and is free', () => {
    const table = duel()
      .move('ann', 'strike', attack(12))
      .move('bob', 'parry', { 'defence:bob': 12 });
    expect([table.body('bob'), table.awaited().character]).toEqual([[17, 17], 'bob']);
  });

  it('dodge takes the next attack, and a leap back one more from each', () => {
    const dodged = duel()
      .move('ann', 'strike', attack(12))
      .move('bob', 'dodge', { 'defence:bob': 13 });
    expect([dodged.body('bob'), dodged.awaited().character]).toEqual([[17, 17], 'ann']);
    const leapt = duel()
      .move('ann', 'strike', attack(12))
      .move('bob', 'leap-back', { 'defence:bob': 13 });
    expect([leapt.body('bob'), leapt.bout().round]).toEqual([[17, 17], 2]);
  });

  it('entangle ends the melee, and P.S. helps to win the next initiative', () => {
    const table = duel({}, { attributes: { ps: 18 } }).move('ann', 'entangle', attack(10));
    table.move('bob', 'parry', { 'defence:bob': 1, 'lock:ann': 12, 'lock:bob': 10 });
    expect([table.bout().round, table.awaited().character]).toEqual([2, 'bob']);
    expect(table.text()).not.toContain('For initiative');
  });

  it('charge does double, and gives a free strike', () => {
    const table = duel()
      .move('ann', 'charge', attack(4))
      .move('bob', 'parry', { ...hit(5), 'attack:bob': 9 });
    table.move('ann', 'no-defence', { 'damage:bob': 3 });
    expect([table.body('ann'), table.body('bob')]).toEqual([
      [14, 17],
      [7, 17],
    ]);
    expect([table.awaited().character, table.condition('bob').stance.attacksLeft]).toEqual([
      'bob',
      2,
    ]);
  });

  it('disarm leaves no parry, until an attack is spent on the blade', () => {
    const disarmed = () => duel().move('ann', 'disarm', attack(13)).move('bob', 'no-defence');
    const punching = disarmed().move('bob', 'strike', { 'attack:bob': 5 });
    punching.move('ann', 'no-defence', { 'damage:bob': 4 }).move('ann', 'strike', attack(10));
    expect(punching.awaited().options).toEqual(['dodge', 'leap-back', 'no-defence']);
    expect(disarmed().move('bob', 'recover-weapon').condition('bob').stance).toMatchObject({
      weapon: { name: 'Broadsword' },
      attacksLeft: 1,
    });
  });

  it('feint looks just like a strike, and then strikes with no bonus and no defence', () => {
    const [feinted, struck] = ['feint', 'strike'].map((move) => {
      const table = duel({ combat: { sword: { feint: 3 } } }).move('ann', move, attack(10));
      return { table, seen: [table.text(), table.awaited(), table.condition('ann')] };
    });
    const { table, seen } = feinted!;
    expect(seen).toEqual(struck!.seen);
    expect(swordplay.concealed(table.bout())).toEqual([{ character: 'ann', seenAs: 'strike' }]);
    table.move('bob', 'parry', { 'defence:bob': 12, ...attack(5), 'damage:ann': 6 });
    expect([table.body('bob'), swordplay.concealed(table.bout())]).toEqual([[11, 17], []]);
    const wide = duel().move('ann', 'feint', attack(10)).move('bob', 'no-defence', attack(4));
    expect(wide.body('bob')).toEqual([17, 17]);
  });

  it('trip cannot be parried, and costs an attack unless balance is kept', () => {
    const acrobat = { skills: [{ name: 'Acrobatics', percent: 60 }] };
    const tripped = () => duel({}, acrobat).move('ann', 'trip', attack(10));
    expect(tripped().awaited().options).not.toContain('parry');
    expect(tripped().move('bob', 'no-defence', { 'balance:bob': 60 }).awaited().character).toBe(
      'bob',
    );
    expect(tripped().move('bob', 'no-defence', { 'balance:bob': 61 }).awaited().character).toBe(
      'ann',
    );
  });

  it('riposte has no bonus, and hits if it holds, for one attack', () => {
    const struck = () => duel().move('ann', 'strike', attack(10));
    const held = struck().move('bob', 'riposte', { 'defence:bob': 11, 'damage:bob': 4 });
    expect([held.body('ann'), held.condition('bob').stance.attacksLeft]).toEqual([[13, 17], 1]);
    const failed = struck().move('bob', 'riposte', { 'defence:bob': 10, 'damage:ann': 4 });
    expect([failed.body('ann'), failed.body('bob')]).toEqual([
      [17, 17],
      [13, 17],
    ]);
  });

  it('attack weapon wears its 100 S.D.C. down, and a spare replaces a broken one', () => {
    const hacked = (bob: object) =>
      duel({}, bob).move('ann', 'attack-weapon', attack(13)).move('bob', 'parry', hit(8));
    expect(hacked({ weapons: [{ name: 'Scimitar' }] }).sheet('bob')).toMatchObject({
      weapons: [{ sdc: 92 }],
      sdc: { current: 17 },
    });
    const table = hacked({
      weapons: [
        { name: 'Foil', sdc: 8 },
        { name: 'Axe', damage: '2D6 + 3' },
      ],
    });
    table
      .move('bob', 'draw-weapon')
      .move('ann', 'strike', attack(1))
      .move('bob', 'strike', { 'attack:bob': 9 });
    expect(table.move('ann', 'no-defence', { 'damage:bob': [2, 5] }).body('ann')).toEqual([7, 17]);
    expect(table.sheet('bob').weapons.map(({ sdc }) => sdc)).toEqual([0, undefined]);
  });

  it.each([
    [3, 'parries with 10 against'],
    [0, 'parries with 8 (10 - 2) against'],
  ])('power blow does double, is never critical, and spoils a parry of +%i', (parry, told) => {
    const table = duel({ combat: { sword: { parry } } }).move('ann', 'power-blow', attack(20));
    expect(table.move('bob', 'parry', hit(5)).body('bob')).toEqual([7, 17]);
    table.move('bob', 'strike', { 'attack:bob': 5 }).move('ann', 'parry', { 'defence:ann': 10 });
    expect(table.text()).toContain(told);
    expect(table.condition('ann').stance.exposed).toBe(false);
  });

  it('head shot passes S.D.C., doubles on a natural 19, and beheads at 0', () => {
    const shot = (natural: number) =>
      duel({}, { hitPoints: { max: 16 } })
        .move('ann', 'head-shot', attack(natural))
        .move('bob', 'parry', hit(8));
    expect([shot(18).body('bob'), shot(18).sheet('bob').wounds.neckScar]).toEqual([[17, 8], true]);
    expect(shot(19).bout().ending).toEqual({ outcome: 'beheaded', victim: 'bob', victor: 'ann' });
    expect(swordplay.awaiting(shot(19).bout())).toEqual([]);
  });
});

describe('palladium: high rolls and falling', () => {
  it.each([
    ['is critical on a 20', {}, 'strike', 20, [13, 17], 2],
    ['is not on a 19', {}, 'strike', 19, [15, 17], 2],
    ['triples a critical charge', {}, 'charge', 20, [11, 17], 2],
    ['is critical on an 18 with Tao 6', tao(6), 'strike', 18, [5, 17], 2],
    ['stuns on a 17 with Tao 7', tao(7), 'strike', 17, [11, 17], 0],
    ['is a death blow on a 20 with Tao 12', tao(12), 'strike', 20, [17, -3], 0],
  ])('a blow %s', (_what, ann, move, natural, body, attacksLeft) => {
    const table = duel(ann).move('ann', move, attack(natural)).move('bob', 'parry', hit(2));
    expect([table.body('bob'), table.condition('bob').stance.attacksLeft]).toEqual([
      body,
      attacksLeft,
    ]);
  });

  it.each([
    [96, null],
    [100, { outcome: 'beheaded', victim: 'bob', victor: 'ann', destroyed: true }],
  ])('Quinten bears 96 damage: %i', (damage, ending) => {
    const table = duel(
      { combat: { sword: { damage: damage - 1 } } },
      { hitPoints: { max: 20 }, sdc: { max: 28 } },
    );
    table.move('ann', 'strike', attack(10)).move('bob', 'parry', hit(1));
    expect([table.condition('bob').down, table.bout().ending]).toEqual([true, ending]);
  });

  it('beheads one who is down, unless an ally steps in or there is no blade', () => {
    const down = { hitPoints: { current: 0 } };
    expect(duel(down, {}, {}).move('bob', 'behead').bout().ending).toMatchObject({ victim: 'ann' });
    expect(duel(down, {}, {}).join('cy', 'ann').awaited().options).not.toContain('behead');
    expect(duel({ ...down, weapons: [] }, { weapons: [] }, {}).bout().ending).toEqual({
      outcome: 'broken-off',
    });
    expect(duel(down, down, {}).bout().ending).toEqual({ outcome: 'broken-off' });
  });
});
