import {
  describeFairness,
  playDuel,
} from '../../../../../../test/domain/rules/support/fairness.js';
import { duel, type Sheet } from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { oddsOf } from '../../../library/odds.js';
import { palladium } from '../palladium.js';
import { POWER_SLUGS, type PowerSlug } from '../tables/powers.js';
import { swordplay } from './swordplay.js';

const having = (powers: PowerSlug[], permanent: number) => ({ powers, quickening: { permanent } });
const odds = (a: Sheet, b: Sheet, trials = 300) =>
  oddsOf(palladium, { a: { sheet: a }, b: { sheet: b }, seed: 'policy', trials });

describeFairness(palladium, {
  master: { level: 15 },
  novice: {},
  quickening: [0, 2, 5, 10, 100].map((points) =>
    having(['empower-weapon', 'mental-assault', 'heal-self', 'greater-healing'], points),
  ),
});

describe('palladium: the policy', () => {
  it('takes the head with 100 points of Empower Weapon', () => {
    const one = { sheet: having(['empower-weapon'], 100) };
    const { ending } = playDuel(palladium, 's39', { a: one, b: one });
    expect(ending).toMatchObject({ outcome: 'beheaded' });
    expect(ending).not.toHaveProperty('destroyed');
  });

  it('does not fight worse for a few dice of Empower Weapon on top of Strength', () => {
    const withPoints = (points: number) =>
      having(['empower-weapon', 'extraordinary-strength'], points);
    expect(odds(withPoints(10), withPoints(15), 1000).a.chance).toBeGreaterThan(0.43);
  });

  it('has a master of the sword aim for the neck, and give no opening', () => {
    const table = duel({ combat: { sword: { level: 15 } } });
    expect(swordplay.choose(table.bout(), table.awaited()).move).toBe('head-shot');
  });

  it.each<[string, Sheet]>([
    ['Empower Weapon', having(['empower-weapon'], 100)],
    ['every power', having(POWER_SLUGS, 1000)],
    ['great strength', { attributes: { ps: 200 } }],
    ['a huge weapon', { weapons: [{ name: 'Rune sword', damage: '2d6x10' }] }],
    ['bare hands', { attributes: { ps: 200 }, weapons: [] }],
    ['death blows', { level: 15, combat: { handToHand: { style: 'Tao' } }, hitPoints: { max: 3 } }],
  ])('never destroys a body with %s', (_kind, sheet) => {
    const all = [odds(sheet, sheet), odds(sheet, {})].flatMap(({ a, b }) => [a, b]);
    expect(all.map(({ destroyed }) => destroyed)).toEqual([0, 0, 0, 0]);
  });

  it.each<[string, Sheet, Sheet]>([
    [
      'that backfires',
      {
        ...having(['empower-weapon', 'speed-of-the-stag'], 28),
        sdc: { current: 16 },
        wounds: { lingering: { sdc: 1 } },
      },
      {},
    ],
    ['that a short fight would not repay', having(['mental-assault'], 28), {}],
    ['that the foe would resist', having(['mental-assault'], 28), { attributes: { me: 24 } }],
    ['that would starve a better one', having(['mental-assault', 'extraordinary-strength'], 6), {}],
  ])('uses no power %s', (_kind, ann, bob) => {
    const table = duel(ann, bob);
    if (table.awaited().options.includes('extraordinary-strength'))
      table.move('ann', 'extraordinary-strength');
    expect(POWER_SLUGS).not.toContain(swordplay.choose(table.bout(), table.awaited()).move);
  });
});
