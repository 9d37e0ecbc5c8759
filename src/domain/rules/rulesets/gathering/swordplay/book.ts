import type { Book } from '../../world-of-darkness/swordplay/book.js';
import { PAST_INCAPACITATED } from '../health.js';
import { pools, sparePoints, type Duellist } from './bout.js';
import { completeDeclaration, describeWeapon } from './declarations.js';
import type { Details } from './details.js';
import { enterDuel, payForEntry } from './entry.js';
import { afterWound, healAtRoundEnd, loseConcentration } from './healing.js';
import { OWN_MOVES } from './moves.js';
import { countDownPowers, invoke } from './powers.js';

/** G12: what the rulebook adds to the host system's swordplay. */
export const book: Book<Duellist, Details> = {
  ...pools,
  rules: { combat: 'G12', wounds: 'G7' },
  pastIncapacitated: PAST_INCAPACITATED,
  ownMoves: OWN_MOVES,
  freeMoves: { invoke },
  payments: {
    willpower: {
      canPay: ({ willpower = 0 }) => willpower > 0,
      pay: (duellist) => void (duellist.willpower = (duellist.willpower ?? 0) - 1),
    },
    quickening: {
      canPay: (duellist) => sparePoints(duellist) > 0,
      pay: (duellist) => void (duellist.temporary -= 1),
    },
  },
  alsoTakes: { attack: ['sword'], guard: ['sword'], wait: ['sword'] },
  enter: enterDuel,
  completeDeclaration,
  describeWeapon,
  afterWound,

  endRound(referee, duellist) {
    healAtRoundEnd(referee, duellist);
    countDownPowers(referee, duellist);
    payForEntry(referee, duellist);
  },

  afterDeclaring(referee, duellist) {
    if (duellist.intent?.move !== 'concentrate') loseConcentration(referee, duellist);
  },
};
