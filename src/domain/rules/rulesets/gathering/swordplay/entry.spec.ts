import {
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import {
  fighter,
  GatheringDuel,
} from '../../../../../../test/domain/rules/support/gathering-bout.js';
import { oddsOf } from '../../../library/odds.js';
import { gathering } from '../gathering.js';

const AGAIN = initiative('ann', 'bob');

describe('a fighter with one point', () => {
  const LAST_POINT = {
    quickening: { temporary: 1 },
    proficiencies: { Speed: 2, Flame: 1 },
    powers: [{ name: 'Speed', duelPools: ['sword'], points: 0 }],
  };

  it('G12: keeps it and fights, without Proficiencies', () => {
    const duel = GatheringDuel.of({}, LAST_POINT);

    expect(duel.condition('bob')).toMatchObject({
      down: false,
      pools: { temporary: 1 },
      stance: { swordDice: 8 },
    });
    expect(duel.awaited?.options).toContain('slash');
    expect(duel.awaited?.options).not.toContain('use-proficiency');
    expect(duel.referee.steps).toContainEqual({
      rule: 'G12',
      ruling: true,
      text: expect.stringContaining('goes without'),
    });
  });

  it('G12: pays once he has drawn a point, and has them again', () => {
    const duel = GatheringDuel.of({}, LAST_POINT).play('bob', 'draw');

    duel.play('ann', 'wait', { 'draw:bob': pool(4, 1), ...AGAIN });

    expect(duel.condition('bob')).toMatchObject({
      pools: { temporary: 1, sword: 3 },
      stance: { swordDice: 10 },
    });
  });

  it('G12: has a fair chance', () => {
    const a = { sheet: { quickening: { temporary: 1 } } };

    expect(oddsOf(gathering, { a, b: {}, seed: 'any', trials: 300 }).a.chance).toBeGreaterThan(
      0.25,
    );
  });
});

it('G6: one who comes with no point lies dead, and can be beheaded', () => {
  const duel = GatheringDuel.of({}, { quickening: { temporary: 0 } }, { 'collapse:bob': [4] });
  expect(duel.text).toContain('bob lies dead for 4 hours');
  expect(duel.condition('bob')).toMatchObject({ down: true, pools: { temporary: 0 } });
  expect(duel.sheet('bob')).toMatchObject({ quickening: { temporary: 1 }, roundsOut: 4800 });

  duel.play('ann', 'behead');

  expect(duel.bout.ending).toEqual({ outcome: 'beheaded', victor: 'ann', victim: 'bob' });
  expect(duel.sheet('bob').quickening.temporary).toBe(0);
});

it('G10: one who comes unconscious is down and unhealed until the rounds have passed', () => {
  const duel = GatheringDuel.of({}, { roundsOut: 2, health: { damage: 3 } }, {});
  expect(duel.play('ann', 'wait').condition('bob').down).toBe(true);

  duel.play('ann', 'wait');

  expect(duel.condition('bob')).toMatchObject({ down: false, wounds: { damage: 3 } });
  expect(duel.sheet('bob')).not.toHaveProperty('roundsOut');
});

it('G12: a mortal pays nothing, stays up, and does not heal', () => {
  const sheet = { quickening: { permanent: 0, temporary: 0 }, health: { damage: 2 } };
  const duel = new GatheringDuel(
    [fighter('ann'), { ...fighter('bob', sheet), mortal: true }],
    AGAIN,
  );

  duel.play('bob', 'rest').play('ann', 'wait');

  expect(duel.condition('bob')).toMatchObject({ down: false, wounds: { damage: 2 } });
  expect(duel.sheet('bob').quickening.temporary).toBe(0);
});
