import type { Book } from '../../world-of-darkness/swordplay/book.js';
import { PAST_INCAPACITATED } from '../health.js';
import { pools, type Duellist } from './bout.js';
import { completeDeclaration, describeWeapon } from './declarations.js';
import type { Details } from './details.js';
import { enterDuel } from './duellist.js';
import { afterWound, healAtRoundEnd, loseConcentration } from './healing.js';
import { OWN_MOVES } from './moves.js';

/** G12: what the rulebook adds to the host system's swordplay. */
export const book: Book<Duellist, Details> = {
  ...pools,
  rules: { combat: 'G12', wounds: 'G7' },
  pastIncapacitated: PAST_INCAPACITATED,
  ownMoves: OWN_MOVES,
  alsoTakes: { attack: ['sword'], guard: ['sword'], wait: ['sword'] },
  enter: enterDuel,
  completeDeclaration,
  describeWeapon,
  afterWound,
  endRound: healAtRoundEnd,

  afterDeclaring(referee, duellist) {
    if (duellist.intent?.move !== 'concentrate') loseConcentration(referee, duellist);
  },
};
