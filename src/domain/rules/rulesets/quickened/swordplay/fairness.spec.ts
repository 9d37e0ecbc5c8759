import { describeFairness } from '../../../../../../test/domain/rules/support/fairness.js';
import { quickened } from '../quickened.js';

describeFairness(quickened, {
  master: { attributes: { dexterity: 5 }, abilities: { melee: 7, alertness: 4, dodge: 3 } },
  novice: { attributes: { dexterity: 3 }, abilities: { melee: 1, alertness: 2 } },
  quickening: [0, 1, 3, 6, 18].map((permanent) => ({ quickening: { permanent } })),
});
