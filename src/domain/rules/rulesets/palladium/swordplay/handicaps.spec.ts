import { duel, type Sheet } from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { oddsOf } from '../../../library/odds.js';
import { palladium } from '../palladium.js';
import { POWER_SLUGS } from '../tables/powers.js';
import { swordplay } from './swordplay.js';

const ARMLESS: Sheet = { wounds: { lostLimbs: ['left-arm', 'right-hand'] } };
const BACKFIRING = { powers: POWER_SLUGS, sdc: { current: 16 }, wounds: { lingering: { sdc: 1 } } };
const attack = { 'attack:ann': 10 };

describe('palladium: lost limbs in a duel', () => {
  it('a lost hand takes 2 from a strike', () => {
    const table = duel({ wounds: { lostLimbs: ['left-hand'] } });
    expect(table.move('ann', 'strike', attack).text()).toContain('9 (10 - 1)');
  });

  it('a lost leg rules out a charge and a trip', () => {
    const { options } = duel({ wounds: { lostLimbs: ['left-leg'] } }).awaited();
    expect(options.filter((move) => ['strike', 'charge', 'trip'].includes(move))).toEqual([
      'strike',
    ]);
  });

  it('a fighter with no hands holds no sword and takes no head', () => {
    expect(duel(ARMLESS).condition('ann').stance.weapon).toBeNull();
    const down = { hitPoints: { current: 0 } };
    expect(duel(ARMLESS, down, {}).bout().ending).toEqual({ outcome: 'broken-off' });
    const { a, b } = oddsOf(palladium, { a: { sheet: ARMLESS }, b: {}, seed: 'arms', trials: 200 });
    expect([a.wins, b.chance > 0.95]).toEqual([0, true]);
  });

  it('Greater Healing regrows an arm with its hand, which can then draw a sword', () => {
    const table = duel({
      powers: ['greater-healing'],
      wounds: { lostLimbs: ['left-foot', 'left-hand', 'left-arm', 'right-hand'] },
    });
    expect(swordplay.choose(table.bout(), table.awaited()).move).toBe('regrow-limb');
    table.move('ann', 'regrow-limb').move('bob', 'strike', { 'attack:bob': 1 });
    expect(table.move('ann', 'draw-weapon').sheet('ann')).toMatchObject({
      quickening: { permanent: 18 },
      wounds: { lostLimbs: ['left-foot', 'right-hand'] },
    });
  });

  it('a partner takes the head for one who has no hands', () => {
    const table = duel(ARMLESS, { sdc: { current: 0 }, hitPoints: { current: 1 } });
    table.join('cy', 'ann').move('ann', 'strike', attack).move('bob', 'no-defence');
    expect(table.awaited()).toEqual({ character: 'cy', options: ['behead'] });
  });
});

describe('palladium: a Backfire in a duel', () => {
  it('Empower Weapon damages the weapon', () => {
    const table = duel(BACKFIRING).move('ann', 'empower-weapon', { 'empower:ann': 6 });
    expect(table.text()).not.toMatch(/backfire/i);
    table.move('ann', 'strike', attack).move('bob', 'no-defence', { 'damage:ann': 3 });
    expect([table.sheet('ann').weapons[0]!.sdc, table.body('bob')]).toEqual([94, [14, 17]]);
  });

  it('Prowess and Strength are penalties', () => {
    const table = duel(BACKFIRING).move('ann', 'extraordinary-prowess');
    expect(table.condition('ann').stance.attacksLeft).toBe(1);
    table.move('ann', 'extraordinary-strength');
    expect(table.move('ann', 'strike', attack).text()).toContain('6 (10 - 4)');
    expect(table.move('bob', 'no-defence', { 'damage:ann': 8 }).body('bob')).toEqual([16, 17]);
  });

  it('Speed of the Stag takes two attacks, and with them the turn', () => {
    expect(duel(BACKFIRING).move('ann', 'speed-of-the-stag').awaited().character).toBe('bob');
  });

  it('Endurance leaves no S.D.C. to bear a blow', () => {
    const table = duel(BACKFIRING).move('ann', 'extraordinary-endurance');
    table.move('ann', 'strike', { 'attack:ann': 1 }).move('bob', 'strike', { 'attack:bob': 9 });
    expect(table.move('ann', 'no-defence', { 'damage:bob': 5 }).body('ann')).toEqual([16, 12]);
  });

  it('Induce Pain strikes its user', () => {
    const table = duel(BACKFIRING).move('ann', 'induce-pain', { 'save:ann': 1 });
    expect(['ann', 'bob'].map((id) => table.condition(id).stance.penalty)).toEqual([6, 0]);
  });
});

describe('palladium: what goes into a duel and comes out', () => {
  it('a wait from the sheet goes on, and one from the duel lands on the sheet', () => {
    const ongoing = [{ effect: 'mental-assault-wait', seconds: 30 }] as const;
    const table = duel({ powers: ['mental-assault'], ongoing: [...ongoing] });
    expect(table.missUntil(2).awaited().options).not.toContain('mental-assault');
    table.missUntil(3).move('ann', 'mental-assault', { 'save:bob': 1, 'duration:ann': 2 });
    expect(table.sheet('ann').ongoing).toEqual([{ effect: 'mental-assault-wait', seconds: 45 }]);
    expect(table.sheet('bob').ongoing).toEqual([{ effect: 'assaulted', seconds: 15 }]);
  });

  it('a power from the sheet lasts for its melees', () => {
    const table = duel({ ongoing: [{ effect: 'extraordinary-prowess', seconds: 30 }] });
    const attacksIn = (round: number) => table.missUntil(round).condition('ann').stance.attacksLeft;
    expect([1, 2, 3].map(attacksIn)).toEqual([3, 3, 2]);
  });

  it('one who has just seen a Quickening has -1 attack and -1 to rolls', () => {
    const table = duel({}, { ongoing: [{ effect: 'shaken', seconds: 15 }] });
    expect(table.condition('bob').stance).toMatchObject({ attacksLeft: 1, penalty: 1 });
    expect(table.missUntil(2).condition('bob').stance).toMatchObject({
      attacksLeft: 2,
      penalty: 0,
    });
  });

  it('a mortal needs 15 to save, and does not heal', () => {
    const table = duel({ powers: ['mental-assault'] }, { mortal: true, sdc: { current: 0 } });
    expect(table.move('ann', 'mental-assault', { 'save:bob': 14 }).text()).toContain('succumbs');
    expect(table.missUntil(9).body('bob')).toEqual([0, 17]);
  });
});
