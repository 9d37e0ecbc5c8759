import { expectReadable } from '../../../../../test/domain/rules/support/readable.js';
import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { forPlayers } from '../../for-players.js';
import { palladium } from './palladium.js';
import { POWER_SLUGS } from './tables/powers.js';

const BACKFIRING = { sdc: { max: 30, current: 29 }, wounds: { lingering: { sdc: 1 } } };

function adept(sheet: object = {}) {
  const table = given(palladium)
    .immortal('ann', { powers: POWER_SLUGS, quickening: { permanent: 90 }, ...sheet })
    .immortal('bo');
  return Object.assign(table, {
    use: (power: string, input: object = {}, rolls = {}) =>
      table.act('ann', 'use-power', { power, ...input }, { rolls }),
    rolled: (trait: string, who = 'ann', faces: Record<string, number[]> = { roll: [1] }) =>
      table.ask(who, 'roll', { trait }, { rolls: faces }).answer,
    body: (who = 'ann') => [table.sheet(who).sdc.current, table.sheet(who).hitPoints.current],
  });
}

describe('palladium: powers outside a duel', () => {
  it.each([
    ['extraordinary-strength', 'damage', { total: 20 }],
    ['extraordinary-prowess', 'parry', { total: 7 }],
    ['extraordinary-endurance', 'save vs poison', { total: 6 }],
    ['extraordinary-affinity', 'trust', { needed: 80 }],
    ['speed-of-the-stag', 'Spd', { needed: 19 }],
  ])('P10: %s counts in a roll of %s, until its time is up', (power, trait, boosted) => {
    const table = adept();
    const usual = table.rolled(trait);
    table.use(power);
    expect(table.rolled(trait)).toMatchObject(boosted);
    table.act('ann', 'recover', { minutes: 1 });
    expect(table.rolled(trait)).toEqual(usual);
    expect(table.sheet('ann').ongoing).toBeUndefined();
  });

  it('P10: Empower Weapon adds its dice to a roll of damage', () => {
    const table = adept();
    table.use('empower-weapon', { units: 2 });
    expect(table.rolled('damage', 'ann', { roll: [3], empower: [4, 5] }).total).toBe(12);
  });

  it('P10: Limited Invulnerability and Endurance lessen later wounds', () => {
    const table = adept();
    table.use('limited-invulnerability');
    table.use('extraordinary-endurance');
    table.act('ann', 'wound', { damage: 60 });
    expect(table.body()).toEqual([17, 17]);
    table.act('ann', 'wound', { damage: 20, source: 'fall' });
    expect(table.body()).toEqual([12, 17]);
  });

  it.each(['mental-assault', 'induce-pain'])('P10: %s works once a minute', (power) => {
    const table = adept();
    table.use(power);
    expect(refusalOf(() => table.use(power))).toMatchObject({ pointers: ['/power'] });
    expect(table.ask('ann', 'cost', { power }).answer.canUse).toBe(false);
    const later = table.act('ann', 'use-power', { power }, { date: '2000-01-01T00:01' });
    expect(later.effects).toMatchObject([{ power }]);
  });

  it.each([
    ['mental-assault', -1, 40],
    ['induce-pain', -4, 20],
  ])("P10: %s lowers the target's strike and skills", (power, total, target) => {
    const table = adept();
    table.use(power, { target: 'bo' }, { save: [9] });
    expect(table.rolled('strike', 'bo').total).toBe(total);
    expect(table.rolled('Conceal Sword', 'bo').needed).toBe(target);
  });

  it('P10: M.E. 17 adds 1 to the save, as the appendix has it for Ishak', () => {
    const table = adept().immortal('ishak', { attributes: { me: 17 } });
    const { effects } = table.use('mental-assault', { target: 'ishak' }, { save: [9] });
    expect(effects).toMatchObject([{ resisted: true }]);
  });

  it("P10: Healing Touch and Increased Healing mend a pre-immortal, in a mortal's words", () => {
    const heal = (table: ReturnType<typeof adept>) => [
      table.use('healing-touch', { target: 'cy' }, { healing: [5] }).steps,
      table.use('increased-healing', { target: 'cy', units: 24 }).steps,
    ];
    const table = adept().preImmortal('cy', { sdc: { current: 0 }, hitPoints: { current: 1 } });
    expect(heal(table)).toEqual(heal(adept().mortal('cy')));
    expect(table.body('cy')).toEqual([8, 10]);
  });

  it('P10: Heightened Senses reach other energies, and Greater Sense always does', () => {
    const senses = (table: ReturnType<typeof adept>) =>
      table.ask('ann', 'sense', { energy: 10, distanceMeters: 30 }).answer;
    const table = adept({ powers: ['heightened-senses'] });
    expect(senses(table).senses).toBe(false);
    table.use('heightened-senses');
    expect(senses(table)).toMatchObject({ senses: true, rangeFeet: 100 });
    expect(senses(adept()).senses).toBe(true);
  });

  it('P10: Quickening Memory lends a skill for an hour', () => {
    const table = adept();
    table.use('quickening-memory', { recall: 'skill', skill: 'Sailing', percent: 70 });
    expect(table.rolled('sailing').needed).toBe(70);
    table.act('ann', 'recover', { hours: 1 });
    expect(table.rolled('sailing').needed).toBe(14);
  });

  it.each([
    [1800, 0, 17],
    [1801, 0, 0],
    [600, 2, 17],
  ])(
    'P10: %i seconds under water, with 3 points that last 10 minutes each',
    (seconds, left, hp) => {
      const table = adept({ quickening: { permanent: 3 } });
      table.use('breath-without-air', {}, { breath: [2, 2] });
      table.act('ann', 'suffocate', { seconds }, { rolls: { breath: [2, 2] } });
      expect([table.sheet('ann').quickening.current, table.body()[1]]).toEqual([left, hp]);
    },
  );

  it('P10: tells of every power in words to read aloud', () => {
    const usedElsewhere = ['sense-quickening', 'regeneration', 'heal-self', 'greater-healing'];
    const powers = POWER_SLUGS.filter((power) => !usedElsewhere.includes(power));
    const verdicts = [{}, BACKFIRING].flatMap((sheet) => {
      const table = adept(sheet);
      return [
        ...powers.map((power) => table.use(power)),
        table.act('ann', 'recover', { hours: 9 }),
      ];
    });
    expectReadable(verdicts.flatMap(({ steps }) => steps.map(({ text }) => text)));
  });
});

describe('palladium: powers after a Backfire', () => {
  it('P6: a power lowers the attribute that it should raise', () => {
    const table = adept(BACKFIRING);
    table.use('extraordinary-prowess');
    expect([table.rolled('P.P.').needed, table.rolled('parry').total]).toEqual([4, -3]);
  });

  it('P6: Endurance puts 20 S.D.C. out of use', () => {
    const table = adept(BACKFIRING);
    table.use('extraordinary-endurance');
    table.act('ann', 'wound', { damage: 12 });
    expect(table.body()).toEqual([20, 14]);
  });

  it('P6: Empower Weapon damages the weapon, and a player reads nothing of the table', () => {
    const table = adept(BACKFIRING);
    const verdict = table.use('empower-weapon', { units: 2 }, { empower: [4, 5] });
    expect(table.sheet('ann').weapons[0].sdc).toBe(91);
    expect(table.sheet('ann').ongoing).toBeUndefined();
    expect(JSON.stringify(forPlayers(verdict))).not.toMatch(/backfire/i);
  });

  it('P6: a psionic attack strikes its user', () => {
    const table = adept(BACKFIRING);
    table.use('induce-pain', { target: 'bo' }, { save: [1] });
    expect(['ann', 'bo'].map((who) => table.rolled('strike', who).total)).toEqual([-4, 2]);
  });
});
