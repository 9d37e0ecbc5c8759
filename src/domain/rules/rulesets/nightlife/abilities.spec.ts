import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

function connorAfter(type: string, input: object) {
  const sheet = { quickening: { max: 200 }, survivalPoints: { max: 200, current: 10 } };
  const table = given(nightlife).immortal('connor', sheet).immortal('kane');
  table.act('connor', type, input);
  return table;
}

const drained = (ability: string) => connorAfter('drain-ability', { ability, points: 10 });
const empowered = (ability: string) =>
  connorAfter('use-power', { power: 'empower-abilities', ability, steps: 2 });

describe.each([
  ['drained', drained, -10],
  ['empowered', empowered, 10],
])('%s abilities', (_, changed, change) => {
  it('N4: Perception sets the range of the sense', () => {
    expect(changed('perception').derived('connor').senseYards).toBe(20 + change);
  });

  it('N11: Fitness sets the rate of healing, and the time unconscious', () => {
    const table = changed('fitness');
    table.act('connor', 'heal');
    const { current } = table.sheet('connor').quickening;

    const { effects } = table.act('connor', 'spend', { points: current });

    expect(table.sheet('connor').survivalPoints.current).toBe(10 + (30 + change) / 5);
    expect(effects).toMatchObject([{ minutes: 20 - change }]);
  });

  it('N13: Intellect sets how long Quickening Fate lasts', () => {
    const { effects } = changed('intellect').act('connor', 'use-power', {
      power: 'quickening-fate',
    });

    expect(effects).toMatchObject([{ turns: (20 + change) / 5 }]);
  });

  it('N3: the score is what is rolled', () => {
    expect(changed('will').ask('connor', 'roll', { trait: 'will' }).answer.chance).toBe(
      20 + change,
    );
  });
});

describe('abilities over time', () => {
  it('N13: empowered Fitness heals faster only for its 6 turns', () => {
    const table = empowered('fitness');
    const { survivalPointTurns } = table.ask('connor', 'healing').answer;

    table.act('connor', 'heal', { turns: 10 });

    expect(table.sheet('connor').survivalPoints.current).toBe(10 + 6 * 8 + 4 * 6);
    expect(table.sheet('connor')).not.toHaveProperty('activePowers');
    expect(survivalPointTurns).toBe(6 + Math.ceil((190 - 6 * 8) / 6));
  });

  it('N11: drained Fitness slows its own return', () => {
    const table = drained('fitness');

    table.act('connor', 'recover', { hours: 4 });

    expect(table.derived('connor').currentAbilities.fitness).toBe(28);
  });

  it('N9: drained Will counts on holy ground', () => {
    const rolls = { will: [11] };

    const verdict = drained('will').act(
      'connor',
      'attack-on-holy-ground',
      { target: 'kane' },
      { rolls },
    );

    expect(verdict.effects).toMatchObject([{ passed: false }]);
  });

  it('N13: more facts are free while Quickening Fate lasts', () => {
    const fate = { power: 'quickening-fate' };
    const table = connorAfter('use-power', fate);

    expect(moved(table.act('connor', 'use-power', fate))).toEqual([]);
    table.act('connor', 'heal', { turns: 4 });
    expect(moved(table.act('connor', 'use-power', fate))).toEqual(['connor → spent: 3 current']);
  });
});
