import { given, moved, refusalOf } from '../../../../test/domain/rules/support/table.js';
import { dimness } from '../rulesets/dimness/dimness.js';
import { quickened } from '../rulesets/quickened/quickened.js';

const connor = () =>
  given(quickened).immortal('connor', {
    abilities: { Melee: 7, Dodge: 4 },
    quickening: { permanent: 6, temporary: 2 },
  });

it('sets, adds and removes traits, whatever their letter case', () => {
  const table = connor();

  table.adjust('connor', {
    sheet: { abilities: { dodge: null, constructor: 1 } },
    add: { abilities: { melee: 2, Lore: 1 } },
  });

  expect(table.sheet('connor').abilities).toEqual({ Melee: 9, constructor: 1, Lore: 1 });
});

it('C11: takes gains from the source, and sends losses to the ether', () => {
  const verdict = connor().adjust('connor', {
    sheet: { quickening: { permanent: 9 } },
    add: { quickening: { temporary: -2 } },
  });

  expect(moved(verdict)).toEqual(['source → connor: 3 permanent', 'connor → ether: 2 temporary']);
});

it.each([
  [{ add: { abilities: { melee: 4 } } }, '/add/abilities/Melee'],
  [{ add: { quickening: { temporary: -3 } } }, '/add/quickening/temporary'],
  [{ add: { quickening: { temporary: 5 } } }, '/sheet/quickening/temporary'],
  [{ add: { memory: 'one' } }, '/add/memory'],
  [{ add: { abilities: 1 } }, '/add/abilities'],
  [{ sheet: { luck: 3 } }, '/sheet/luck'],
  [{ sheet: { quickening: null } }, '/sheet/quickening'],
  [{ sheet: { memory: 2.5 } }, '/sheet/memory'],
])('refuses %j, naming the field', (change, pointer) => {
  expect(refusalOf(() => connor().adjust('connor', change))).toMatchObject({
    code: 'invalid-sheet',
    pointers: [pointer],
  });
});

it('fills in what the items of a list leave out, as creation does', () => {
  const table = given(dimness).immortal('john');

  table.adjust('john', { sheet: { gifts: [{ name: 'Flight' }] } });

  expect(table.sheet('john').gifts).toMatchObject([{ name: 'Flight', level: 1 }]);
});

it('is not refused for what gains have carried past a limit', () => {
  const many = (prefix: string) => ({
    abilities: Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`${prefix}${n}`, 1])),
  });
  const table = given(quickened).immortal('connor', many('a')).immortal('kane', many('b'));
  table.behead({ victim: 'kane', victor: 'connor' });

  table.adjust('connor', { sheet: { experience: 3 } });

  expect(table.sheet('connor').experience).toBe(3);
});

describe('when it is already stored, and its past has changed', () => {
  it('takes what is lacking from the source, with a warning', () => {
    const table = connor();

    const verdict = table.adjust('connor', { add: { quickening: { temporary: -5 } }, again: true });

    expect(moved(verdict)).toEqual(['source → connor: 3 temporary', 'connor → ether: 5 temporary']);
    expect(verdict.warnings).toContainEqual(
      expect.stringContaining('3 temporary Quickening was lacking'),
    );
    expect(table.sheet('connor').quickening.temporary).toBe(0);
  });

  it('stops a trait at its limit', () => {
    const table = connor();

    const verdict = table.adjust('connor', { add: { abilities: { melee: 4 } }, again: true });

    expect(table.sheet('connor').abilities.Melee).toBe(10);
    expect(verdict.warnings).toEqual(['The limit on Melee is 10, so it stops there.']);
  });
});

describe('C14: a near miss of a trait on the sheet', () => {
  const add = { abilities: { Meele: 1 } };

  it('is refused with the likely name', () => {
    expect(refusalOf(() => connor().adjust('connor', { add }))).toMatchObject({
      message: expect.stringContaining('Did you mean "Melee"?'),
      pointers: ['/add/abilities/Meele'],
    });
  });

  it('may replace that trait', () => {
    const table = connor();

    table.adjust('connor', { sheet: { abilities: { Melee: null } }, add });

    expect(table.sheet('connor').abilities).toEqual({ Dodge: 4, Meele: 1 });
  });

  it('stands with no warning once it is stored', () => {
    expect(connor().adjust('connor', { add, again: true }).warnings).toEqual([]);
  });
});

describe('its step', () => {
  it('names numbers and traits as a Storyteller would', () => {
    const { steps } = connor().adjust('connor', {
      sheet: { abilities: { dodge: null, lore: 2 } },
      add: { abilities: { melee: 1 }, quickening: { temporary: -1 } },
    });

    expect(steps[0]?.text).toBe(
      'The Storyteller adjusts the sheet of connor (a test): Melee up from 7 to 8, Lore set to 2, Dodge removed and temporary Quickening down from 2 to 1.',
    );
  });

  it('tells what a list gains and loses, and what is secret apart', () => {
    const table = given(dimness).immortal('john', { gifts: [{ name: 'Flight' }] });

    const { steps } = table.adjust('john', {
      sheet: {
        gifts: [
          { name: 'Flight', level: 2 },
          { name: 'Fire', level: 0 },
        ],
        bondedWeapons: ['Katana'],
      },
    });

    expect(steps).toMatchObject([
      {
        text: expect.stringContaining(
          'level of Flight up from 1 to 2, "Katana" added to bonded weapons and "sword" removed from bonded weapons.',
        ),
      },
      { text: 'Unknown to the player: Fire added.', secret: true },
    ]);
  });
});
