import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

describe('palladium: creation', () => {
  it('P1: derives Hit Points and Quickening from the attributes, and starts full', () => {
    const table = given(palladium).immortal('ann', { attributes: { me: 12, pe: 16 } });
    expect(table.sheet('ann')).toMatchObject({
      hitPoints: { max: 19, current: 19 },
      sdc: { max: 17, current: 17 },
      quickening: { permanent: 28, current: 28 },
      lightDark: 0,
      level: 1,
    });
    expect(table.derived('ann')).toMatchObject({ damageThreshold: 72, nextLevelAt: 2401 });
  });

  it('P1: a pre-immortal holds nothing until First Death', () => {
    const table = given(palladium).preImmortal('ann', {
      quickening: { permanent: 30, current: 12 },
    });
    expect(table.sheet('ann').quickening).toEqual({ permanent: 0, current: 0 });
    table.firstDeath('ann');
    expect(table.sheet('ann').quickening).toEqual({ permanent: 30, current: 12 });
  });

  it.each([
    [{ alignment: 'lawful' }, '/sheet/alignment', 'P1'],
    [{ sdc: { max: 5, current: 6 } }, '/sheet/sdc/current', 'P1'],
    [{ quickening: { permanent: 5, current: 6 } }, '/sheet/quickening/current', 'P8'],
    [{ skills: [{ name: 'Prowl' }, { name: 'prowl' }] }, '/sheet/skills/1/name', 'P1'],
    [{ skills: [{ name: 'WP Sword' }] }, '/sheet/skills/0/name', 'P1'],
    [{ powers: ['heal-self', 'heal-self'] }, '/sheet/powers/1', 'P10'],
  ])('P1: refuses %j', (sheet, pointer, rule) => {
    expect(refusalOf(() => given(palladium).immortal('ann', sheet))).toMatchObject({
      rule,
      pointers: [pointer],
    });
  });

  it("P1: rolls a random immortal with the table's dice", () => {
    const { sheet, age } = given(palladium).random('seed', null, {
      pe: [1, 2, 3, 4],
      'hit-points': [5],
      sdc: [6, 6, 6, 1, 1],
      'apparent-age': [5, 5, 5],
      'age-multiplier': [2],
      'age-years': [90],
      savings: [12, 13],
      inheritance: [31, 100],
      'inheritance.4': [2, 3],
      'inheritance.10': [6],
      treasure: [15],
      'treasure-value': [4],
    });
    expect(age).toBe(210);
    expect(sheet).toMatchObject({
      hitPoints: { max: 15 },
      sdc: { max: 20 },
      personal: { apparentAge: 30 },
      wealth: { savings: 3000, stock: 50_000, bonds: 600_000, treasure: 40_000, cash: 0 },
    });
    expect(sheet.skills.filter(({ kind }: { kind?: string }) => kind === 'language')).toHaveLength(
      4,
    );
  });

  it.each(['rcc', 'programs'])(
    'P1: average and random immortals keep to the budget, with %s',
    (skills) => {
      const table = given(palladium, { skills });
      expect([table.findings({}), table.findings({}, 500)]).toEqual([[], []]);
      for (let seed = 0; seed < 60; seed++) {
        const { sheet, age } = table.random(`seed ${seed}`, [null, null, 0, 100, 5000][seed % 5]);
        expect(table.findings(sheet, age)).toEqual([]);
      }
    },
  );

  it.each([
    [{ attributes: { ps: 25 } }, 'P1 attributes.ps'],
    [{ hitPoints: { max: 21 } }, 'P1 hitPoints.max'],
    [{ sdc: { max: 31 } }, 'P1 sdc.max'],
    [{ level: 2, experience: 2400 }, 'P1 level'],
    [{ lightDark: -2 }, 'P1 lightDark'],
    [{ quickening: { permanent: 29 } }, 'P1 quickening.permanent'],
    [{ personal: { apparentAge: 101 } }, 'P1 personal.apparentAge'],
    [{ unspentPicks: { language: 3 } }, 'P1 skills'],
    [{ trades: { rcc: 8 } }, 'P2 trades'],
    [{ skills: [{ name: 'Prowl', level: 18 }] }, 'P2 skills'],
    [{ combat: { handToHand: { style: 'Tao' } } }, 'P2 combat.handToHand.style'],
    [{ powers: ['empower-weapon'], quickening: { permanent: 19 } }, 'P10 quickening.permanent'],
  ])('P1: the budget of a 100-year-old finds %j', (sheet, found) => {
    const findings = given(palladium).findings(sheet, 100);
    expect(findings.map(({ rule, field }) => `${rule} ${field}`)).toEqual([found]);
  });

  it('P2: 2 Quickening buy a skill level at creation', () => {
    const sheet = { skills: [{ name: 'Prowl', level: 18 }], trades: { skillLevels: 1 } };
    const table = given(palladium).immortal('ann', sheet);
    expect(table.sheet('ann').quickening.permanent).toBe(26);
    expect(table.findings(sheet, 100)).toEqual([]);
  });

  it.each([
    ['rcc', { rcc: 13, secondary: 8 }, { rcc: 3, secondary: 5 }, 25],
    ['programs', { program: 6, secondary: 6, percent: 10 }, { programs: 3, secondary: 5 }, 23],
  ])('P2: Jonus, aged 700, trades his %s', (skills, bonus, trades, gain) => {
    const table = given(palladium, { skills }).immortal('jonus', { trades }, { age: 700 });
    expect(table.derived('jonus').ageBonus).toMatchObject(bonus);
    expect(table.sheet('jonus').quickening.permanent).toBe(28 + gain);
    expect(table.findings({ trades }, 700)).toEqual([]);
  });

  it.each([
    [49, 0, 0, 2],
    [50, 5, 3, 2],
    [101, 7, 4, 3],
    [999, 15, 9, 11],
    [1000, 17, 10, 11],
    [1150, 19, 11, 13],
  ])(
    'P2: age %i brings %i R.C.C. skills, %i secondary and %i languages',
    (age, rcc, secondary, language) => {
      const table = given(palladium).immortal('ann', {}, { age });
      expect(table.derived('ann').ageBonus).toMatchObject({ rcc, secondary, language });
    },
  );

  it('P2: fills combat bonuses from the tables of Tao and W.P. Sword', () => {
    const combat = { handToHand: { style: 'Tao', level: 4 }, sword: { level: 11 } };
    expect(given(palladium).immortal('ann', { combat }).sheet('ann').combat).toMatchObject({
      handToHand: {
        attacks: 3,
        strike: 4,
        parry: 3,
        dodge: 3,
        roll: 5,
        damage: 4,
        moves: ['Kick (1d6)'],
      },
      sword: { attacks: 3, strike: 6, parry: 5, dodge: 5, headShot: 2, disarm: 2 },
    });
  });

  it('P11: serves the 12 manoeuvres, and a Watchers agency of 200 points', () => {
    const { manoeuvres, watchersAgency } = palladium.tables;
    expect(manoeuvres).toHaveLength(12);
    expect(manoeuvres).toContainEqual(
      expect.objectContaining({ manoeuvre: 'head-shot', needs: 18 }),
    );
    expect(
      (watchersAgency as { points: number }[]).reduce((sum, { points }) => sum + points, 0),
    ).toBe(200);
  });

  it("P2: the skills that are filled in are at the immortal's level", () => {
    const table = given(palladium).immortal('ann', { level: 5 });
    expect(table.sheet('ann').skills).toEqual([
      { name: 'Lore: Immortals', level: 5, percent: 40 },
      { name: 'History', level: 5 },
      { name: 'Conceal Sword', level: 5, percent: 70 },
    ]);
    expect(table.findings({ level: 5 })).toEqual([]);
  });

  it('P2: serves what elders add apart from the totals by age', () => {
    expect(palladium.tables.age?.at(-1)).toMatchObject({ fromYears: 850, rcc: 15 });
    expect(palladium.tables.addedForElders).toMatchObject([{ fromYears: 1000, rcc: 2 }]);
  });
});
