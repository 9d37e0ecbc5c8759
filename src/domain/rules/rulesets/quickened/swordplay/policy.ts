import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { INCAPACITATED } from '../../world-of-darkness/health.js';
import { areFoes, awaitedDuellist } from '../../world-of-darkness/swordplay/bout.js';
import { findAttack } from '../../world-of-darkness/swordplay/moves.js';
import {
  chooseAttack,
  chooseDefence,
  choosePayments,
} from '../../world-of-darkness/swordplay/policy.js';
import { swordDice } from '../../world-of-darkness/swordplay/pools.js';
import { book } from './book.js';
import type { Duellist, QuickenedBout } from './bout.js';
import type { Details } from './moves.js';

/** The points that a fighter keeps for healing, and does not spend on dots. */
const POINTS_IN_RESERVE = 4;

/** A foe with this many points heals most wounds to the body, so the neck is the better target. */
const POINTS_TO_HEAL_A_BLOW = 2;

/** Bruised costs no dice, so it is not worth a point. */
const HARMLESS_DAMAGE = 1;

type Choice = Omit<Move<Details>, 'character'>;

export function choose(bout: QuickenedBout, { character, options }: Awaited): Move<Details> {
  const duellist = awaitedDuellist(bout);
  const { move, details } =
    chooseFreeMove(duellist, options) ??
    (bout.phase === 'acting'
      ? { move: chooseDefence(book, duellist, options), details: choosePayments(book, duellist) }
      : chooseDeclaration(bout, duellist, options));
  return details ? { character, move, details } : { character, move };
}

function chooseFreeMove(duellist: Duellist, options: readonly string[]): Choice | undefined {
  const { health, temporary, unconscious } = duellist;
  if (temporary === 0 || options[0] === 'behead') return undefined;
  const points = Math.min(temporary - Number(unconscious), health.damage - HARMLESS_DAMAGE);
  // Points are wasted unless they put the fighter back on their feet.
  if (health.damage - Math.max(0, points) >= INCAPACITATED) return undefined;
  if (points > 0) return { move: 'spend-to-heal', details: { points } };
  if (unconscious) return { move: 'wake' };
  return temporary > POINTS_IN_RESERVE && options.includes('boost') ? { move: 'boost' } : undefined;
}

function chooseDeclaration(
  bout: QuickenedBout,
  duellist: Duellist,
  options: readonly string[],
): Choice {
  if (options[0] === 'behead') return { move: 'behead' };
  const dice = swordDice(book, duellist);
  if (dice === 0) return { move: 'rest' };
  const foe = bout.duellists.find((other) => areFoes(duellist, other) && !book.isDown(other));
  const atNeck =
    (foe?.temporary ?? 0) >= POINTS_TO_HEAL_A_BLOW && bout.terms?.stakes !== 'first-blood';
  const move = atNeck ? 'chop-at-neck' : chooseAttack(book, bout, duellist);
  if (!findAttack(book, foe?.intent?.move))
    return { move, details: choosePayments(book, duellist) };
  // Under attack, keep dice and points for the defence, which pays only if the blow is on target.
  return atNeck ? { move, details: { dice: Math.ceil(dice / 2) } } : { move };
}
