import { given } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

type Figures = Record<string, number | [number, number]>;

function skills(kind: string, figures: Figures) {
  return Object.entries(figures).map(([name, figure]) => {
    const [percent, secondPercent] = [figure].flat();
    return { name, kind, percent, ...(secondPercent && { secondPercent }) };
  });
}

const SHARED = { 'Lore: Immortals': 35, History: 65, 'Conceal Sword': 30, Cryptography: 30 };
const POWERS = ['sense-quickening', 'regeneration', 'empower-weapon', 'breath-without-air'];

const QUINTEN = {
  alignment: 'scrupulous',
  level: 1,
  lightDark: 1,
  attributes: { iq: 13, me: 13, ma: 17, ps: 17, pp: 17, pe: 14, pb: 18, spd: 12 },
  hitPoints: { max: 20 },
  sdc: { max: 28 },
  quickening: { permanent: 24 },
  personal: {
    apparentAge: 30,
    sex: 'male',
    weightPounds: 180,
    heightInches: 72,
    disposition: 'Cheerful, tired of war and keen to write, but set on denying evil the Prize.',
  },
  powers: POWERS,
  skills: [
    ...skills('rcc', {
      ...SHARED,
      Tracking: 45,
      'Wilderness Survival': 55,
      'Medical Doctor': [85, 75],
      Pathology: 60,
      Climbing: [65, 45],
      Prowl: 61,
      Writing: 49,
      Research: 65,
      'Pick Locks': 50,
    }),
    ...skills('secondary', {
      'Radio: Basic': 50,
      'Surveillance Systems': 40,
      Chinese: 55,
      'Basic Electronics': 40,
      'Basic Mechanics': 40,
      Swimming: 50,
      'Pilot: Automobile': 76,
      'Navigation (Air, Land, Water)': 60,
      Gaelic: 98,
      French: 55,
    }),
  ],
  combat: {
    handToHand: {
      style: 'Tao',
      level: 4,
      attacks: 3,
      strike: 5,
      parry: 4,
      dodge: 4,
      roll: 5,
      damage: 6,
      moves: ['Kick (1d6)'],
    },
    sword: {
      level: 4,
      attacks: 3,
      strike: 7,
      parry: 6,
      dodge: 4,
      roll: 5,
      damage: 6,
      moves: ['Kick (1d6)'],
    },
  },
  bonuses: {
    'Trust or intimidate (%)': 45,
    'Charm or impress (%)': 40,
    'Strike, parry and dodge (included)': 1,
    'Damage (included)': 2,
  },
  weapons: [{ name: 'Agincourt Broadsword', damage: '1d8' }],
  wealth: {
    savings: 37_000,
    cash: 190_000,
    rareBooks: 120_000,
    rareCoins: 600_000,
    antiques: 700_000,
    bonds: 200_000,
    treasure: 50_000,
  },
};

const ISHAK = {
  alignment: 'aberrant',
  level: 1,
  lightDark: -2,
  attributes: { iq: 15, me: 17, ma: 16, ps: 18, pp: 19, pe: 16, pb: 11, spd: 15 },
  hitPoints: { max: 19 },
  sdc: { max: 24 },
  quickening: { permanent: 30 },
  personal: {
    apparentAge: 27,
    sex: 'male',
    weightPounds: 175,
    heightInches: 70,
    disposition: 'An icy planner, who fights fair with his own kind and kills mortals freely.',
  },
  powers: POWERS,
  skills: [
    ...skills('rcc', {
      ...SHARED,
      Disguise: 55,
      'Surveillance Systems': 40,
      'Escape Artist': 45,
      Impersonation: [55, 35],
      Prowl: 56,
      Climbing: [60, 40],
      Demolitions: 60,
    }),
    { name: 'Sniper', note: '+2' },
    { name: 'Acrobatics' },
    ...skills('secondary', {
      'Pilot: Automobile': 76,
      'Pick Locks': 35,
      'Pick Pockets': 30,
      Swimming: 50,
      Arabic: 98,
      Swahili: 55,
    }),
  ],
  combat: {
    handToHand: {
      style: 'Assassin',
      level: 4,
      attacks: 3,
      strike: 4,
      parry: 2,
      dodge: 2,
      roll: 5,
      damage: 7,
    },
    sword: { level: 5, attacks: 3, strike: 4, parry: 4, dodge: 2, roll: 2, damage: 3 },
    proficiencies: [{ name: 'Archery', strike: 1, rate: 2 }],
  },
  bonuses: {
    'Save against psychic attack and insanity': 1,
    'Strike, parry and dodge (included)': 2,
    'Damage (included)': 3,
  },
  weapons: [{ name: 'Scimitar', damage: '1d6' }],
  wealth: {
    savings: 35_000,
    rareBooks: 130_000,
    cash: 160_000,
    rareCoins: 900_000,
    antiques: 400_000,
    bonds: 100_000,
    treasure: 40_000,
  },
};

// Name, occupation, origin and actual age belong to the profile.
describe("palladium: the appendix's characters", () => {
  it.each([
    ['quinten', QUINTEN, 600, { senseFeet: 24, totalWealth: 1_897_000 }],
    ['ishak', ISHAK, 820, { senseFeet: 30, totalWealth: 1_765_000 }],
  ])('P1: stores %s with nothing left out', (name, sheet, age, derived) => {
    const table = given(palladium).immortal(name, sheet, { age });
    expect(table.sheet(name)).toMatchObject(sheet);
    expect(palladium.sheet.parse(table.sheet(name))).toEqual(table.sheet(name));
    expect(table.derived(name)).toMatchObject(derived);
  });
});
