import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const holding = (current: number) =>
  given(nightlife).immortal('connor', { quickening: { max: 25, current } });

describe('Quickening points', () => {
  it.each([
    [40, 40, true],
    [40, 41, false],
    [200, 94, true],
    [200, 95, false],
  ])('N3: with %i points, a roll of %i passes: %s', (current, roll, passed) => {
    const verdict = holding(current).act(
      'connor',
      'quickening-check',
      {},
      { rolls: { check: [roll] } },
    );

    expect(verdict.effects).toMatchObject([{ type: 'check', passed }]);
  });

  it('N2: what is spent above the maximum never comes back', () => {
    const table = holding(60);

    table.act('connor', 'spend', { points: 20 });
    table.act('connor', 'recover', { days: 7 });

    expect(table.sheet('connor').quickening).toEqual({ max: 25, current: 40 });
  });

  it('N2: overspending is refused, unless the deed is already stored', () => {
    const spend = (again: boolean) => holding(5).act('connor', 'spend', { points: 8 }, { again });

    expect(refusalOf(() => spend(false))).toMatchObject({ rule: 'N2', pointers: ['/points'] });
    expect(moved(spend(true))).toEqual(['source → connor: 3 current', 'connor → spent: 8 current']);
  });

  it('N11: the last point spent means 50 - Fitness minutes unconscious', () => {
    const { effects } = holding(5).act('connor', 'spend', { points: 5 });

    expect(effects).toEqual([{ type: 'unconscious', character: 'connor', minutes: 20 }]);
  });
});
