import { fighter, type Sheet } from '../../../../../test/domain/rules/support/palladium-duel.js';
import { swordplayOf } from '../../duelling/play-out.js';
import { SimulationReferee } from '../../duelling/referees.js';
import { palladium } from './palladium.js';

function tableDuel(bob: Sheet = {}) {
  const swordplay = swordplayOf(palladium, false);
  const referee = new SimulationReferee('table');
  const fighters = [fighter('ann'), fighter('bob', bob)];
  const [a, b] = fighters.map((one) => swordplay.formOf(one, palladium.options.parse({})));
  const bout = swordplay.open(referee, a, b);
  return {
    move: (character: string, move: string, details = {}) =>
      swordplay.move(referee, bout, { character, move, details }),
    options: () => swordplay.awaiting(bout)[1]!.options,
    bob: () => swordplay.sheetAfter(bout, fighters[1]!),
  };
}

describe('palladium: a duel that the table fights', () => {
  it('P7: records wounds, Greater Healing and spending', () => {
    const { move, bob } = tableDuel({ powers: ['greater-healing'] });
    move('ann', 'wound', { damage: 20, limb: 'left-hand' });
    expect(bob()).toMatchObject({ hitPoints: { current: 14 } });
    move('bob', 'heal');
    move('bob', 'spend', { points: 3 });
    expect(bob()).toMatchObject({
      hitPoints: { current: 17 },
      wounds: { lostLimbs: ['left-hand'] },
      quickening: { permanent: 18, current: 15 },
    });
  });

  it('P7: a blow that would destroy the body only fells', () => {
    const { move, bob } = tableDuel();
    move('ann', 'wound', { damage: 500 });
    expect(bob()).toMatchObject({ hitPoints: { current: 0 }, quickening: { permanent: 28 } });
  });

  it('P8: a fighter with no hands can wound, and takes a head only once one has regrown', () => {
    const { move, options } = tableDuel({
      powers: ['greater-healing'],
      wounds: { lostLimbs: ['left-arm', 'right-hand'] },
    });
    expect(options()).toEqual(['wound', 'heal', 'spend', 'next-round']);
    move('bob', 'heal', { limb: 'left-arm' });
    expect(options()).toContain('behead');
  });

  it('P8: rounds heal an immortal, and not a mortal', () => {
    const healed = [undefined, true as const].map((mortal) => {
      const { move, bob } = tableDuel({ sdc: { current: 0 }, mortal });
      for (let round = 0; round < 8; round++) move('ann', 'next-round');
      return bob();
    });
    expect(healed).toMatchObject([{ sdc: { current: 2 } }, { sdc: { current: 0 } }]);
  });
});
