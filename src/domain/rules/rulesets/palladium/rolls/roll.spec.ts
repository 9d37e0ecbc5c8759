import { expectReadable } from '../../../../../../test/domain/rules/support/readable.js';
import { given, refusalOf } from '../../../../../../test/domain/rules/support/table.js';
import { palladium } from '../palladium.js';
import { CHECKS } from './checks.js';

const QUINTEN = {
  attributes: { ma: 17, pb: 18, pe: 16, spd: 12 },
  skills: [
    { name: 'Prowl', percent: 61 },
    { name: 'History', level: 3 },
    { name: 'Gaelic', kind: 'language' },
  ],
  combat: { proficiencies: [{ name: 'Archery', strike: 3 }] },
  bonuses: { 'Save vs. magic': 2, Initiative: 3 },
};
const quinten = (sheet: object = {}) => given(palladium).immortal('q', { ...QUINTEN, ...sheet });
const showing = (face: number) => ({ rolls: { roll: [face] } });

describe('palladium: trait rolls', () => {
  it.each<[object, number]>([
    [{ trait: 'prowl' }, 61],
    [{ trait: 'Prowl', modifier: -20 }, 41],
    [{ trait: 'Prowl', modifier: 50 }, 98],
    [{ trait: 'History' }, 60],
    [{ trait: 'Gaelic' }, 45],
    [{ trait: 'Sailing' }, 14],
    [{ trait: 'Sailing', percent: 55 }, 55],
    [{ trait: 'intimidate' }, 45],
    [{ trait: 'charm' }, 40],
    [{ trait: 'pe' }, 16],
    [{ trait: 'M.A.', modifier: 9 }, 19],
  ])('P12: %j succeeds on %i or less', (input, most) => {
    const roll = (face: number) => quinten().ask('q', 'roll', input, showing(face)).answer.success;
    expect([roll(most), roll(most + 1)]).toEqual([true, false]);
  });

  it.each<[object, number]>([
    [{ trait: 'save vs poison' }, 13],
    [{ trait: 'Save vs. magic' }, 9],
    [{ trait: 'save vs psionics' }, 10],
    [{ trait: 'save vs possession' }, 19],
    [{ trait: 'strike' }, 4],
    [{ trait: 'archery' }, 2],
    [{ trait: 'parry', difficulty: 15 }, 14],
    [{ trait: 'initiative', difficulty: 15 }, 12],
  ])('P12: %j succeeds on %i or more', (input, least) => {
    const roll = (face: number) => quinten().ask('q', 'roll', input, showing(face)).answer.success;
    expect([roll(least), roll(least - 1)]).toEqual([true, false]);
  });

  it('P12: the action has the answer of the question as its effect', () => {
    const { answer } = quinten().ask('q', 'roll', { trait: 'Prowl' }, showing(7));
    expect(answer).toEqual({ trait: 'Prowl', success: true, total: 7, needed: 61 });
    expect(quinten().act('q', 'roll', { trait: 'Prowl' }, showing(7)).effects).toEqual([
      { type: 'roll', character: 'q', ...answer },
    ]);
  });

  it('P2: with skill programs, an age of 700 adds 10%', () => {
    const table = given(palladium, { skills: 'programs' }).immortal('q', QUINTEN, { age: 700 });
    expect(table.ask('q', 'roll', { trait: 'Prowl' }).answer.needed).toBe(71);
  });

  it('P8: a failed save against poison is tried again after 10 melees', () => {
    const table = quinten();
    const save = () => table.act('q', 'roll', { trait: 'save vs poison' }, showing(1));
    save();
    table.act('q', 'recover', { minutes: 2 });
    expect(refusalOf(save).message).toContain('30 seconds');
    table.act('q', 'recover', { minutes: 1 });
    expect(save().effects).toMatchObject([{ success: false }]);
  });

  it('P8: a lost leg halves Spd, and takes 4 from a dodge', () => {
    const table = quinten({ wounds: { lostLimbs: ['left-foot', 'left-leg'] } });
    const roll = (trait: string) => table.ask('q', 'roll', { trait }, showing(10)).answer;
    expect([roll('Spd').needed, roll('dodge').total]).toEqual([6, 6]);
  });

  it.each([
    [{}, 'Prowll', 'Did you mean "Prowl"'],
    [{}, 'W.P. Sword', 'no percentage'],
    [{ combat: { handToHand: { style: 'Tao' } } }, 'Tao', 'no percentage'],
    [{ hitPoints: { current: 0 } }, 'Prowl', 'is down'],
  ])('P12: refuses %j a roll of %s', (sheet, trait, cause) => {
    expect(refusalOf(() => quinten(sheet).ask('q', 'roll', { trait }))).toMatchObject({
      message: expect.stringContaining(cause),
      pointers: ['/trait'],
    });
  });

  it.each([
    [{ trait: 'Prowl', difficulty: 5 }, '/difficulty'],
    [{ trait: 'strike', percent: 50 }, '/percent'],
  ])('P12: refuses %j, whose figure would do nothing', (input, pointer) => {
    expect(refusalOf(() => quinten().ask('q', 'roll', input)).pointers).toEqual([pointer]);
  });

  it('P12: says what modifier was given', () => {
    const { steps } = quinten().act('q', 'roll', { trait: 'Prowl', modifier: -20 });
    expect(steps[0]!.text).toBe('q rolls with a penalty of 20.');
  });

  it('P12: tells every roll in words to read aloud', () => {
    const verdicts = [...CHECKS.keys(), 'Prowl'].map((trait) =>
      quinten().act('q', 'roll', { trait }),
    );
    expectReadable(verdicts.flatMap(({ steps }) => steps.map(({ text }) => text)));
  });
});
