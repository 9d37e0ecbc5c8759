import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const LUCK = { power: 'quickening-luck' };

function afterShooting(date?: string) {
  const table = given(nightlife).immortal('kane', { quickening: { current: 61 } });
  return { table, verdict: table.act('kane', 'use-ranged-weapon', {}, { date }) };
}

describe('dishonour', () => {
  it('N8: a ranged attack costs half of current', () => {
    expect(moved(afterShooting().verdict)).toEqual(['kane → ether: 30 current']);
  });

  it('N8: powers return after 24 hours of recovering', () => {
    const { table } = afterShooting();

    table.act('kane', 'recover', { hours: 23 });
    expect(refusalOf(() => table.act('kane', 'use-power', LUCK)).rule).toBe('N8');

    table.act('kane', 'recover', { hours: 1 });
    expect(moved(table.act('kane', 'use-power', LUCK))).toEqual(['kane → spent: 10 current']);
  });

  it('N8: powers return 24 hours later by the calendar', () => {
    const { table } = afterShooting('2000-12-31T18:00:00');
    const use = (date: string) => table.act('kane', 'use-power', LUCK, { date });

    expect(refusalOf(() => use('2001-01-01T17:59:59')).rule).toBe('N8');
    expect(moved(use('2001-01-01T18:00:00'))).toEqual(['kane → spent: 10 current']);
  });
});
