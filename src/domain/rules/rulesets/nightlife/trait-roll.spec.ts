import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const connor = (sheet: object = {}) => given(nightlife).immortal('connor', sheet);
const SCARRED = { disadvantages: ['neck-scar'], skills: { Persuasion: 40, Acting: 40 } };
const ALLERGIC = { disadvantages: ['allergic-quickening'] };

describe('a trait roll', () => {
  it.each([
    [{}, { trait: 'STRENGTH' }, 25],
    [{}, { trait: 'Immortal Lore', modifier: 15 }, 35],
    [{}, { trait: 'quickening' }, 25],
    [{}, { trait: 'Juggling' }, 0],
    [{}, { trait: 'constructor' }, 0],
    [{ injuries: { drained: { will: 8 } } }, { trait: 'will' }, 12],
    [{ fatigue: { percent: 4, turns: 2 } }, { trait: 'sword' }, 46],
    [ALLERGIC, { trait: 'sword' }, 50],
    [ALLERGIC, { trait: 'sword', nearImmortal: true }, 45],
    [SCARRED, { trait: 'persuasion' }, 35],
    [SCARRED, { trait: 'acting' }, 40],
    [SCARRED, { trait: 'acting', social: true }, 35],
  ])('N3: with %j, %j has a chance of %i, stored or not', (sheet, input, chance) => {
    const rolls = { roll: [35] };

    const { answer } = connor(sheet).ask('connor', 'roll', input, { rolls });
    const { effects } = connor(sheet).act('connor', 'roll', input, { rolls });

    expect(answer).toMatchObject({ chance, roll: 35, success: chance >= 35 });
    expect(effects).toEqual([{ type: 'roll', character: 'connor', ...answer }]);
  });

  it.each([
    [50, true, []],
    [51, true, ['connor → spent: 10 current']],
  ])('N13: with Luck, a first roll of %i succeeds and costs %s', (roll, success, transfers) => {
    const rolls = { roll: [roll], reroll: [50] };

    const verdict = connor().act('connor', 'roll', { trait: 'sword', luck: true }, { rolls });

    expect(verdict.effects.at(-1)).toMatchObject({ success });
    expect(moved(verdict)).toEqual(transfers);
  });

  it.each([
    ['quickening-check', 'check'],
    ['bond-sword', 'bond'],
    ['resist-addiction', 'will'],
  ])('N13: Luck works on %s', (type, name) => {
    const table = connor({ disadvantages: ['addicted-to-quickening'] });

    const verdict = table.act(
      'connor',
      type,
      { luck: true },
      { rolls: { [name]: [99], reroll: [1] } },
    );

    expect(moved(verdict)).toEqual(['connor → spent: 10 current']);
    expect(verdict.steps[0]?.text).toContain('rolls 1 and passes');
  });

  it.each([
    [{}, { trait: 'Swrod' }, '/trait'],
    [{ quickening: { current: 0 } }, { trait: 'sword' }, '/trait'],
    [{ quickening: { current: 10 } }, { trait: 'sword', luck: true }, '/luck'],
    [{}, { trait: 'sword', luck: true, onHolyGround: true }, '/onHolyGround'],
  ])('N3: with %j, %j is refused', (sheet, input, pointer) => {
    expect(refusalOf(() => connor(sheet).act('connor', 'roll', input)).pointers).toEqual([pointer]);
  });

  it('N13: Luck is not paid for on a roll that has no chance', () => {
    const table = given(nightlife).immortal('ann');

    expect(table.act('ann', 'roll', { trait: 'Cooking', luck: true }).transfers).toEqual([]);
  });
});
