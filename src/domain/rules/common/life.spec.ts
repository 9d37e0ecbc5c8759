import { given, moved, refusalOf } from '../../../../test/domain/rules/support/table.js';
import { narrative } from '../rulesets/narrative/narrative.js';
import { quickened } from '../rulesets/quickened/quickened.js';

describe('C6 First Death', () => {
  it('wakes a pre-immortal, whose pools are empty until then', () => {
    const table = given(quickened).preImmortal('richie', { quickening: { permanent: 2 } });
    expect(table.sheet('richie').quickening).toEqual({ permanent: 0, temporary: 0 });

    const verdict = table.firstDeath('richie', false);

    expect(table.state('richie').kind).toBe('immortal');
    expect(moved(verdict)).toEqual([
      'source → richie: 2 permanent',
      'source → richie: 2 temporary',
    ]);
  });

  it('is final where the ruleset says so', () => {
    const table = given({
      ...narrative,
      wakes: (_scene, _character, { violent }) => violent,
    }).preImmortal('richie');

    table.firstDeath('richie', false);

    expect(table.state('richie')).toMatchObject({ kind: 'pre-immortal', status: 'dead' });
  });

  it('is refused for a mortal', () => {
    const refusal = refusalOf(() => given(narrative).mortal('tessa').firstDeath('tessa'));

    expect(refusal).toMatchObject({ code: 'impossible-deed', rule: 'C6' });
  });
});
