import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const quinten = (sheet: object = {}) =>
  given(palladium).immortal('quinten', {
    hitPoints: { max: 20 },
    sdc: { max: 28 },
    quickening: { permanent: 24 },
    ...sheet,
  });
const health = (table: ReturnType<typeof given>) => [
  table.sheet('quinten').sdc.current,
  table.sheet('quinten').hitPoints.current,
];

describe('palladium: wounds and recovery', () => {
  it('P7: Quinten bears 96 damage, and 1 more on top destroys him', () => {
    const table = quinten();
    expect(table.act('quinten', 'wound', { damage: 96 }).effects).toEqual([
      { type: 'temporary-death', character: 'quinten' },
    ]);
    expect(health(table)).toEqual([0, -48]);
    expect(table.act('quinten', 'wound', { damage: 1 }).deaths).toHaveLength(1);
  });

  it('P7: 100 damage destroys Quinten, and the ether takes his Quickening', () => {
    const verdict = quinten().act('quinten', 'wound', { damage: 100 });
    expect(verdict.deaths).toMatchObject([
      { character: 'quinten', killer: null, heir: { account: 'ether' } },
    ]);
    expect(moved(verdict)).toEqual([
      'quinten → ether: 24 permanent',
      'quinten → ether: 24 current',
    ]);
  });

  it.each([
    ['physical', 19, [19, 11]],
    ['fire', 29, [9, 9]],
    ['magic', 60, [20, 12]],
  ])('P8: %s damage after %i minutes', (source, minutes, expected) => {
    const table = quinten();
    table.act('quinten', 'wound', { damage: 40, source });
    table.act('quinten', 'recover', { minutes });
    expect(health(table)).toEqual(expected);
  });

  it('P8: the dead revive, and are whole in 24 hours but for a limb', () => {
    const table = quinten({ hitPoints: { max: 200 } });
    table.act('quinten', 'wound', { damage: 400, source: 'fire', limb: 'left-hand', neck: true });
    expect(table.ask('quinten', 'healing').answer).toMatchObject({ minutes: 1440 });
    expect(table.act('quinten', 'recover', { hours: 24 }).effects).toEqual([
      { type: 'revival', character: 'quinten' },
    ]);
    expect(health(table)).toEqual([28, 200]);
    expect(table.sheet('quinten').wounds).toMatchObject({
      lostLimbs: ['left-hand'],
      neckScar: true,
    });
  });

  it('P8: current Quickening returns at 2 an hour, up to permanent', () => {
    const table = quinten({ quickening: { permanent: 24, current: 10 } });
    expect(moved(table.act('quinten', 'recover', { hours: 3 }))).toEqual([
      'source → quinten: 6 current',
    ]);
    expect(moved(table.act('quinten', 'recover', { hours: 30 }))).toEqual([
      'source → quinten: 8 current',
    ]);
    expect(refusalOf(() => table.act('quinten', 'recover'))).toMatchObject({
      rule: 'P8',
      pointers: ['/hours'],
    });
  });

  it('P8: brief rests in a row heal and refill as much as one long one', () => {
    const worn = { hitPoints: { max: 20, current: 5 }, quickening: { permanent: 24, current: 10 } };
    const [brief, long] = [quinten(worn), quinten(worn)];

    for (let rests = 0; rests < 10; rests++) brief.act('quinten', 'recover', { minutes: 3 });
    long.act('quinten', 'recover', { minutes: 30 });

    expect(brief.sheet('quinten')).toEqual(long.sheet('quinten'));
    expect(brief.sheet('quinten').quickening.current).toBe(11);
  });

  it('P8: tells how long healing would take', () => {
    const table = quinten({ quickening: { permanent: 24, current: 21 } });
    expect(table.ask('quinten', 'healing', { damage: 52 }).answer).toEqual({
      destroyed: false,
      minutes: 120,
      minutesToRevive: 25,
      minutesToRefill: 90,
    });
    expect(table.ask('quinten', 'healing', { damage: 97 }).answer.destroyed).toBe(true);
  });

  it('P10: each point of Heal Self halves the time, for the conscious only', () => {
    const table = quinten({ powers: ['heal-self'] });
    table.act('quinten', 'wound', { damage: 40 });
    expect(moved(table.act('quinten', 'recover', { minutes: 5, healSelf: 2 }))).toEqual([
      'quinten → spent: 2 current',
    ]);
    expect(health(table)).toEqual([20, 12]);
    table.act('quinten', 'wound', { damage: 32 });
    expect(
      refusalOf(() => table.act('quinten', 'recover', { minutes: 5, healSelf: 1 })).pointers,
    ).toEqual(['/healSelf']);
  });

  it.each([
    ['physical', 23],
    ['fall', 17],
    ['poison', 6],
  ])('P10: Limited Invulnerability against 22 %s damage', (source, sdc) => {
    const table = quinten({ powers: ['limited-invulnerability'] });
    table.act('quinten', 'wound', { damage: 22, source, invulnerable: true });
    expect(health(table)).toEqual([sdc, 20]);
  });

  it('P10: Greater Healing burns 10 permanent points, which a donor may share', () => {
    const table = quinten({ powers: ['greater-healing'] })
      .immortal('ann')
      .mortal('joe');
    table.act('quinten', 'wound', { damage: 60, limb: 'left-arm' });
    expect(refusalOf(() => table.act('quinten', 'heal', { donor: 'joe' })).pointers).toEqual([
      '/donor',
    ]);
    table.act('quinten', 'heal', { limb: 'left-arm', donor: 'ann', donated: 6 });
    table.act('quinten', 'heal');
    expect(table.sheet('ann').quickening).toEqual({ permanent: 22, current: 22 });
    expect(table.sheet('quinten')).toMatchObject({
      quickening: { permanent: 10 },
      wounds: { lostLimbs: [] },
    });
    expect(health(table)).toEqual([28, 20]);
  });

  it('P10: Heal Self shortens the 24 hours too, and its points must be regained', () => {
    const table = quinten({ hitPoints: { max: 200 }, powers: ['heal-self'] });
    const asked = { damage: 220, source: 'fire', healSelf: 1 };
    expect(table.ask('quinten', 'healing', asked).answer).toMatchObject({
      minutes: 720,
      minutesToRefill: 30,
    });
    expect(table.sheet('quinten').quickening.current).toBe(24);
  });
});
