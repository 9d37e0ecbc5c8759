import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const NOON = '2000-01-01T12:00:00';
const SHADOW = { name: 'Shadow', traits: ['Stealth'], dicePerDot: 2, points: 2, rounds: 20 };
const mac = (power: object = SHADOW, stated: object = {}) =>
  given(gathering).immortal('mac', {
    proficiencies: { Shadow: 2 },
    powers: [power],
    experience: 50,
    ...stated,
  });
const stealth = (table: ReturnType<typeof mac>, date = NOON) =>
  table.ask('mac', 'roll', { traits: ['stealth'] }, { date }).answer.dice;

it('G15: a Proficiency costs what is stated, and adds its dice while it lasts', () => {
  const table = mac();
  expect(stealth(table)).toBe(3);

  const verdict = table.act('mac', 'use-power', { power: 'shadow' }, { date: NOON });

  expect(moved(verdict)).toEqual(['mac → spent: 2 temporary']);
  expect(['00:57', '01:00'].map((time) => stealth(table, `2000-01-01T12:${time}`))).toEqual([7, 3]);
});

it.each([
  ['one that costs nothing always works', {}, {}, 7],
  ['Quickening has the dots of its rating', { name: 'Quickening', dicePerDot: 1 }, {}, 6],
  [
    'a sword of too little capacity bars one that needs it',
    { throughSword: true },
    { swords: [{ capacity: 3 }] },
    3,
  ],
])('G15: %s', (_what, power, stated, dice) => {
  expect(stealth(mac({ ...SHADOW, points: 0, ...power }, stated))).toBe(dice);
});

it('G5: refuses to use through a sword that cannot take it', () => {
  const table = mac({ ...SHADOW, throughSword: true }, { swords: [{ capacity: 3 }] });

  expect(refusalOf(() => table.act('mac', 'use-power', { power: 'shadow' })).pointers).toEqual([
    '/sword',
  ]);
});

it('G15: a new statement replaces the old', () => {
  const table = mac();

  const { steps } = table.act('mac', 'define-power', { power: 'shadow', duelPools: ['dodge'] });

  expect(table.sheet('mac').powers).toEqual([{ name: 'shadow', duelPools: ['dodge'] }]);
  expect(steps[0]?.text).toBe(
    'shadow costs 1 point, and each dot adds 1 die to dodge rolls for 200 rounds.',
  );
});

it.each([
  ['victim', { victim: 'mac', choices: { traits: { proficiencies: { shadow: 1 } } } }],
  [
    'partner',
    {
      victim: 'fasil',
      partners: ['mac'],
      choices: {
        purchases: [{ partner: 'mac', group: 'proficiencies', trait: 'shadow', experience: 0 }],
      },
    },
  ],
])('G15: a Proficiency taken from a %s keeps its dice', (_whom, kill) => {
  const table = mac().immortal('kurgan').immortal('fasil');

  table.behead({ victor: 'kurgan', ...kill });

  expect(table.sheet('kurgan').powers).toEqual([SHADOW]);
});

it.each([
  ['spend-experience', { group: 'abilities', trait: 'Meele' }, 'melee'],
  ['spend-experience', { group: 'abilities', trait: 'Ocult' }, 'occult'],
  ['buy-power', { power: 'Shadwo', experience: 1 }, 'Shadow'],
  ['define-power', { power: 'Shadwo' }, 'Shadow'],
  ['bond-sword', { sword: 'katanna' }, 'katana'],
])('G5: %s refuses the near miss %j, unless the request insists', (type, input, likely) => {
  const table = mac(SHADOW, { swords: [{ name: 'katana' }] });

  expect(refusalOf(() => table.act('mac', type, input)).message).toContain(likely);
  expect(table.act('mac', type, { ...input, insist: true }).changes).not.toEqual([]);
});

it('leaves to the Storyteller every figure that the rulebook does not give', () => {
  const kept = Object.entries(gathering.actions).flatMap(([type, action]) =>
    action.storyteller ? type : (action.storytellerFields ?? []).map((field) => `${type}.${field}`),
  );

  expect(kept.sort()).toEqual([
    'age',
    'bond-sword.damageBonus',
    'buy-power',
    'define-power',
    'gain-experience',
    'probe.willpower',
    'siphon',
    'use-power.points',
  ]);
});
