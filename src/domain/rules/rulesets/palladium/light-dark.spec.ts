import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const POSSESSED = {
  alignment: 'diabolic',
  lightDark: -10,
  possession: { by: 'dark', formerAlignment: 'scrupulous' },
};
const cast = (quinten: object = {}, ishak: object = {}, options = {}) =>
  given(palladium, options)
    .immortal(
      'quinten',
      { attributes: { me: 9 }, alignment: 'scrupulous', ...quinten },
      { age: 450 },
    )
    .immortal('ishak', { attributes: { me: 14 }, alignment: 'aberrant', lightDark: -2, ...ishak });
const kill = { victor: 'quinten', victim: 'ishak' };

describe('palladium: light and dark', () => {
  it.each([
    ['Quinten goes from 0 to -3', {}, {}, {}, -3],
    ['Quinten goes from +6 to +3', { lightDark: 6 }, {}, {}, 3],
    ['a selfish victim adds no point', {}, { alignment: 'anarchist' }, {}, -2],
    ['a good victim adds a light point', {}, { alignment: 'principled' }, {}, -1],
    ['an equal M.E. moves nothing', {}, { attributes: { me: 9 } }, {}, 0],
    ['nothing moves with the option off', {}, {}, { lightDark: false }, 0],
    ['points equal to M.E. need no save', { lightDark: -6 }, {}, {}, -9],
    ['a change towards dark needs no save against light', { lightDark: 20 }, {}, {}, 17],
  ])('P4: %s', (_case, quinten, ishak, options, lightDark) => {
    const table = cast(quinten, ishak, options);
    expect(table.behead(kill).rolls).toEqual({});
    expect(table.sheet('quinten').lightDark).toBe(lightDark);
  });

  it.each([
    [-7, -2, 18, 'diabolic', ['dark-quickening']],
    [-7, -2, 19, 'scrupulous', []],
    [7, 4, 18, 'principled', ['light-quickening']],
  ])(
    'P4: with %i points, a victim of %i and a save of %i, the victor is %s',
    (own, other, save, alignment, types) => {
      const table = cast({ lightDark: own }, { lightDark: other });
      const { effects } = table.behead({ ...kill, rolls: { possession: [save] } });
      expect(table.sheet('quinten').alignment).toBe(alignment);
      expect(effects.map(({ type }) => type)).toEqual(['storm', ...types, 'death']);
    },
  );

  it.each([
    [19, 'scrupulous'],
    [18, 'diabolic'],
  ])('P4: light beyond M.E. and a %i leave the possessed %s', (save, alignment) => {
    const table = cast(POSSESSED, { alignment: 'principled', lightDark: 19 });
    table.behead({ ...kill, rolls: { possession: [save] } });
    expect(table.sheet('quinten')).toMatchObject({ alignment, lightDark: 10 });
  });

  it('P4: beating the double ends a possession', () => {
    const table = cast(POSSESSED);
    table.act('quinten', 'face-double', { won: true });
    expect(table.sheet('quinten').alignment).toBe('scrupulous');
    expect(table.sheet('quinten').possession).toBeUndefined();
  });

  it('P4: the double is faced only once in a life', () => {
    const table = cast(POSSESSED);
    table.act('quinten', 'face-double', { won: false });
    expect(refusalOf(() => table.act('quinten', 'face-double', { won: true })).message).toContain(
      'once already',
    );
  });

  it.each([
    [15, 'scrupulous'],
    [14, 'diabolic'],
  ])('P4: a Hayoka takes the points, and a %i leaves the possessed %s', (save, alignment) => {
    const table = cast(POSSESSED).immortal('koltec', { lastAbilities: ['Hayoka'], lightDark: -5 });
    table.act(
      'quinten',
      'cleanse',
      { hayoka: 'koltec' },
      { rolls: { possession: [save], 'hayoka-possession': [3] } },
    );
    expect(table.sheet('quinten')).toMatchObject({ alignment, lightDark: 0 });
    expect(table.sheet('koltec')).toMatchObject({ alignment: 'diabolic', lightDark: -15 });
  });

  it('P4: a mortal may be the Hayoka, but an immortal needs the ability', () => {
    const table = cast(POSSESSED).mortal('seer');
    expect(table.act('quinten', 'cleanse', { hayoka: 'seer', points: 4 }).rolls).toEqual({});
    expect(table.sheet('quinten').lightDark).toBe(-6);
    expect(refusalOf(() => table.act('quinten', 'cleanse', { hayoka: 'ishak' }))).toMatchObject({
      rule: 'P4',
      pointers: ['/hayoka'],
    });
  });

  it('P1: an NPC rolls 1d4 a century', () => {
    const table = cast();
    table.act('quinten', 'roll-light-dark', {}, { rolls: { 'light-dark': [2, 3, 4, 3] } });
    expect(table.sheet('quinten').lightDark).toBe(-2);
  });

  it('P4: of a victim with no points, only the alignment is mentioned', () => {
    expect(cast({}, { lightDark: 0 }).behead(kill).steps.at(-1)?.text).toContain(
      'passes on 1 dark point for being Aberrant.',
    );
  });
});
