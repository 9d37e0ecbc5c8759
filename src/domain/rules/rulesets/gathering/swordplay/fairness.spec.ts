import { describeFairness } from '../../../../../../test/domain/rules/support/fairness.js';
import { gathering } from '../gathering.js';

describeFairness(gathering, {
  master: {
    attributes: { dexterity: 5, wits: 4 },
    abilities: { melee: 5, alertness: 4 },
    swords: [{ rating: 8 }],
  },
  novice: { attributes: { dexterity: 2 }, abilities: { melee: 1 } },
  quickening: [1, 3, 5, 20].map((permanent) => ({ quickening: { permanent } })),
});
