import { describeFairness } from '../../../../../../test/domain/rules/support/fairness.js';
import { dimness } from '../dimness.js';

describeFairness(dimness, {
  master: { skills: { melee: 14, dodge: 10 } },
  novice: { skills: { melee: 4, dodge: 4 } },
  quickening: [1, 2, 4, 8, 30].map((rating) => ({ quickening: { rating } })),
});
