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

it('G7: records wounds, healing and spending while the table fights', () => {
  const duel = open();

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

it('G7: one who is killed is down until the rounds have passed', () => {
  const duel = open();

  duel.play('ann', 'wound', { levels: 9 });
  expect(duel.condition()).toMatchObject({ down: true, stance: { roundsOut: 5 } });
  duel.play('bob', 'heal', { rounds: 6 });

  expect(duel.condition()).toMatchObject({ down: false, wounds: { damage: 6 } });
});
