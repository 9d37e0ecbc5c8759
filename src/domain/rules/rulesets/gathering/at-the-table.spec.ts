import { fighter } from '../../../../../test/domain/rules/support/gathering-bout.js';
import { swordplayOf } from '../../duelling/play-out.js';
import { createRecordingReferee } from '../../duelling/referees.js';
import type { Fighter } from '../../duelling/swordplay.js';
import { gathering } from './gathering.js';

const swordplay = swordplayOf(gathering, false);

function open(bob: Fighter = fighter('bob')) {
  const fighters = [fighter('ann'), bob];
  const referee = createRecordingReferee(swordplay, fighters, {
    seed: '',
    supplied: {},
    fresh: [],
  });
  const [a, b] = fighters.map((one) => swordplay.formOf(one, {}));
  const bout = swordplay.open(referee, a, b);
  return {
    play: (character: string, move: string, details: object = {}) =>
      swordplay.move(referee, bout, { character, move, details }),
    options: () => swordplay.awaiting(bout)[1]?.options,
    condition: () => swordplay.conditionOf(bout, 'bob'),
    sheet: () => swordplay.sheetAfter(bout, bob),
  };
}

it('G7: records the entry, wounds, healing and spending while the table fights', () => {
  const duel = open(fighter('bob', { quickening: { permanent: 4, temporary: 5 } }));

  duel.play('ann', 'wound', { levels: 3, kind: 'aggravated' });
  duel.play('bob', 'heal', { points: 2, kind: 'aggravated' });
  duel.play('bob', 'spend');
  duel.play('bob', 'spend-willpower');

  expect(duel.sheet()).toMatchObject({
    health: { damage: 2, aggravated: 2 },
    quickening: { temporary: 1 },
    willpowerSpent: 1,
  });
  expect(duel.options()).toEqual(['wound', 'heal', 'next-round', 'behead']);
});

const MORTAL = { ...fighter('bob', { quickening: { temporary: 0 } }), mortal: true } as const;

it.each([
  ['an immortal who fights on', fighter('bob'), 2, [2, 2, 2, 2, 2, 1, 1]],
  ['an immortal who is killed', fighter('bob'), 9, [7, 7, 7, 7, 7, 7, 6]],
  ['a mortal', MORTAL, 9, [7, 7, 7, 7, 7, 7, 7]],
])('G7: follows the wounds of %s from round to round', (_who, bob, levels, expected) => {
  const duel = open(bob);
  duel.play('ann', 'wound', { levels });

  const damages = expected.map(() => {
    duel.play('ann', 'next-round');
    return duel.condition().wounds.damage;
  });

  expect(damages).toEqual(expected);
});

it('G12: takes no last point for the entry', () => {
  expect(open(fighter('bob', { quickening: { temporary: 1 } })).condition()).toMatchObject({
    down: false,
    pools: { temporary: 1 },
  });
});

it('G6: an immortal who comes with no point lies dead', () => {
  expect(open(fighter('bob', { quickening: { temporary: 0 } })).condition().down).toBe(true);
});
