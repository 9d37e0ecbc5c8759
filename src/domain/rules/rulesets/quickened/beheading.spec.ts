import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const CONNOR = {
  abilities: { Melee: 7, 'Mage Lore': 1 },
  willpower: { permanent: 9, current: 2 },
  quickening: { permanent: 6, temporary: 1 },
  health: { damage: 5 },
};
const KANE = {
  abilities: { melee: 6, 'mage lore': 3, Torture: 2 },
  hedgeMagic: { Illusion: 4 },
  numina: { Telepathy: 2 },
  quickening: { permanent: 12 },
};
const FAILURE = [2, 3, 4, 5, 6, 7, 8, 9, 9];

const duel = (kane: object = KANE, connor: object = CONNOR) =>
  given(quickened).immortal('connor', connor).immortal('kane', kane);

describe('Q5 the Kill', () => {
  it("Q5: gives the rulebook's worked example", () => {
    const table = duel();

    const verdict = table.behead({ victim: 'kane', victor: 'connor', rolls: { memory: FAILURE } });

    const { abilities, hedgeMagic, numina, ...rest } = table.sheet('connor');
    expect(abilities).toEqual({ Melee: 7, 'Mage Lore': 3, Torture: 2 });
    expect([hedgeMagic, numina]).toEqual([{ Illusion: 4 }, {}]);
    expect(rest).toMatchObject({
      memory: 9,
      quickening: { permanent: 18, temporary: 18 },
      willpower: { current: 9 },
      health: { damage: 0 },
    });
    expect(verdict.rolls).toEqual({ memory: { faces: FAILURE, result: 0 } });
    expect(moved(verdict)).toEqual([
      'kane → connor: 12 permanent',
      'source → connor: 17 temporary',
      'kane → ether: 12 temporary',
    ]);
  });

  it.each([
    ['keeps Memory on a 10 at the hardest difficulty', 12, [10, 2, 2], 10],
    ['loses it when a 1 cancels the success', 12, [10, 1, 2], 9],
    ['loses only one on a botch', 12, [1, 1, 2], 9],
    ["goes by the victim's rating", 7, [7, 2, 2], 10],
    ['fails just below it', 7, [6, 6, 6], 9],
    ['never counts a 1 as a success', 1, [1, 1, 2], 9],
  ])('%s', (_what, permanent, memory, after) => {
    const table = duel({ quickening: { permanent } }, {});

    table.behead({ victim: 'kane', victor: 'connor', rolls: { memory } });

    expect(table.sheet('connor').memory).toBe(after);
  });

  it('says that the souls come along, and that Numina do not', () => {
    const stepsOfKill = (kane: object) =>
      duel(kane)
        .behead({ victim: 'kane', victor: 'connor' })
        .steps.map(({ text }) => text);

    expect(stepsOfKill(KANE)).toContainEqual(expect.stringMatching(/^The soul of kane comes/i));
    expect(stepsOfKill(KANE)).toContain('Numina are not passed on.');
    expect(stepsOfKill({})).not.toContain('Numina are not passed on.');
  });

  it('takes Memory no lower than 0', () => {
    const table = duel(KANE, { ...CONNOR, memory: 0 });

    table.behead({ victim: 'kane', victor: 'connor', rolls: { memory: FAILURE } });

    expect(table.sheet('connor').memory).toBe(0);
  });

  it('passes on a trait named like a property of every object', () => {
    const table = duel({ abilities: { constructor: 2, toString: 3 } }, { abilities: {} });

    table.behead({ victim: 'kane', victor: 'connor' });

    expect(Object.entries(table.sheet('connor').abilities)).toEqual([
      ['constructor', 2],
      ['toString', 3],
    ]);
  });
});

describe('Q6 who receives', () => {
  it.each([
    [300, 18],
    [301, 6],
    [null, 18],
  ])('leaves a bystander at %s m with %i', (distance, permanent) => {
    const table = duel();

    table.behead({ victim: 'kane', bystanders: { connor: distance } });

    expect(table.sheet('connor').quickening.permanent).toBe(permanent);
  });

  it('is the ether when nobody is near', () => {
    expect(moved(duel().behead({ victim: 'kane' }))).toEqual([
      'kane → ether: 12 permanent',
      'kane → ether: 12 temporary',
    ]);
  });

  it('Q6: records partners and holy ground as breaches, and no more', () => {
    const table = duel().immortal('nakano');
    const partner = table.sheet('nakano');

    const verdict = table.behead({
      victim: 'kane',
      victor: 'connor',
      partners: ['nakano'],
      holyGround: true,
    });

    expect(verdict.breaches).toHaveLength(2);
    expect(table.sheet('connor').quickening.permanent).toBe(18);
    expect(table.sheet('nakano')).toEqual(partner);
    expect(verdict.steps.filter(({ rule }) => rule === 'Q6').map(({ ruling }) => ruling)).toEqual([
      true,
      true,
      true,
    ]);
  });
});

it('C3: the Prize changes no figure', () => {
  const { steps, changes } = duel().claimPrize('connor');

  expect(steps.at(-1)?.text).toContain('memories of all who came before');
  expect(changes).toEqual([]);
});

it('Q5: a full sheet improves its abilities, and learns no new one', () => {
  const abilities = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`lore ${n}`, 1]));
  const table = given(quickened)
    .immortal('connor', { abilities })
    .immortal('kane', { abilities: { torture: 2, 'lore 7': 4 } });

  table.behead({ victor: 'connor', victim: 'kane' });

  expect(table.sheet('connor').abilities).toEqual({ ...abilities, 'lore 7': 4 });
});
