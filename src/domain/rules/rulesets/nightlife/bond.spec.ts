import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const roll = (face: number) => ({ rolls: { bond: [face] } });

describe('the weapon bond', () => {
  it('N12: a failure adds a month to the six', () => {
    const table = given(nightlife).immortal('richie');
    const bond = (months: number, face: number) =>
      table.act('richie', 'bond-sword', { weapon: 'rapier', months }, roll(face));

    expect(refusalOf(() => bond(5, 1))).toMatchObject({ rule: 'N12', pointers: ['/months'] });
    bond(6, 26);
    expect(table.sheet('richie').bondedWeapon).toBeNull();
    expect(refusalOf(() => bond(6, 1)).rule).toBe('N12');
    bond(7, 25);
    expect(table.sheet('richie').bondedWeapon).toBe('rapier');
  });

  it.each([
    [30, []],
    [31, ['connor → spent: 10 max']],
  ])('N12: changing weapons on a roll of %i costs %j', (face, transfers) => {
    const table = given(nightlife).immortal('connor', {
      bondedWeapon: 'claymore',
      quickening: { max: 43, current: 30 },
    });

    const verdict = table.act('connor', 'bond-sword', { weapon: 'katana' }, roll(face));

    expect(moved(verdict)).toEqual(transfers);
    expect(table.sheet('connor').bondedWeapon).toBe('katana');
  });

  it('N12: the Storyteller can clear a bond', () => {
    const table = given(nightlife).immortal('connor', { bondedWeapon: 'claymore' });

    table.adjust('connor', { sheet: { bondedWeapon: null } });

    expect(refusalOf(() => table.act('connor', 'use-power', { power: 'weapon-hide' })).rule).toBe(
      'N12',
    );
  });
});
