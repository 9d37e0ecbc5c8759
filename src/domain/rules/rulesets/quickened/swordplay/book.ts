import { INCAPACITATED } from '../../world-of-darkness/health.js';
import type { Book } from '../../world-of-darkness/swordplay/book.js';
import { describeHealth, PAST_INCAPACITATED } from '../wounds.js';
import { pools, type Duellist } from './bout.js';
import { FREE_MOVES, type Details } from './moves.js';

/** Q10: what the rulebook adds to the host system's swordplay. */
export const book: Book<Duellist, Details> = {
  ...pools,
  rules: { combat: 'Q10', wounds: 'Q7' },
  pastIncapacitated: PAST_INCAPACITATED,
  freeMoves: FREE_MOVES,
  completeDeclaration: (_duellist, declaration) => declaration,

  payments: {
    willpower: {
      canPay: ({ willpower }) => willpower > 0,
      pay(duellist) {
        duellist.willpower -= 1;
      },
    },
    quickening: {
      canPay: ({ temporary, successes }) => temporary + successes > 0,
      pay(duellist) {
        if (duellist.successes > 0) duellist.successes -= 1;
        else duellist.temporary -= 1;
      },
    },
  },

  enter(referee, form) {
    const { name, thisScene } = form;
    if (thisScene.unconscious) referee.step('Q7', () => `${name} lies unconscious.`);
    return {
      form,
      health: { damage: form.damage },
      boosts: { ...thisScene.boosts },
      temporary: form.quickening.temporary,
      willpower: form.willpower,
      successes: thisScene.successes ?? 0,
      unconscious: thisScene.unconscious,
      boosted: false,
      openSince: null,
      intent: null,
      diceUsed: 0,
      acted: false,
      wounded: false,
    };
  },

  afterWound(referee, victim) {
    const { form, health } = victim;
    if (health.damage <= INCAPACITATED || victim.unconscious || form.mortal) return;
    victim.unconscious = true;
    referee.step('Q7', () => `${form.name} falls unconscious.`);
  },

  /** Q7: fighting stops regeneration, so only a round of undisturbed rest heals. */
  endRound(referee, duellist) {
    const { form, health, intent, wounded } = duellist;
    duellist.boosted = false;
    if (health.damage === 0 || wounded || intent?.move !== 'rest') return;
    health.damage -= 1;
    referee.step(
      'Q7',
      () => `${form.name} heals a level at rest, and is ${describeHealth(health)}.`,
    );
  },
};
