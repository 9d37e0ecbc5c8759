import type { Book, Pools } from './book.js';
import { areFoes, type Duellist, type PoolBout } from './bout.js';
import { findAttack, MANOEUVRE, type Defence, type PoolDetails } from './moves.js';
import { canPay } from './payments.js';
import { dodgeDice, swordDice } from './pools.js';

/** With fewer dice, a fighter does better to heal or to aim at the body. */
export const MIN_NECK_DICE = 3;

/** Picks the attack of a fighter who has dice for one, and whose blow has `damage` dice. */
export function chooseAttack<D extends Duellist, Details extends PoolDetails>(
  book: Book<D, Details>,
  bout: PoolBout<D>,
  duellist: D,
  damage = book.dice(duellist, 'damage'),
): 'chop-at-neck' | 'half-slash' | 'slash' {
  const foe = bout.duellists.find((other) => areFoes(duellist, other) && !book.isDown(other));
  const threatens = findAttack(book, foe?.intent?.move) !== undefined;
  const weakened = !foe || swordDice(book, foe) < MIN_NECK_DICE;
  const opening = weakened || (foe.intent !== null && !threatens);
  const lethal = swordDice(book, duellist) >= MIN_NECK_DICE && damage >= MANOEUVRE.levelsToBehead;
  // Any wound wins first blood, and the body is the easier target.
  if (opening && lethal && bout.terms?.stakes !== 'first-blood') return 'chop-at-neck';
  // Attacking with the whole pool would leave no dice to parry the opponent's attack.
  return threatens && !weakened ? 'half-slash' : 'slash';
}

/** Buys every success that the fighter can pay for. */
export function choosePayments<D extends Duellist>(
  book: Pick<Book<D, PoolDetails>, 'payments'>,
  duellist: D,
): PoolDetails | undefined {
  const willpower = canPay(book, duellist, 'willpower');
  const quickening = canPay(book, duellist, 'quickening');
  if (willpower) return quickening ? { willpower, quickening } : { willpower };
  return quickening ? { quickening } : undefined;
}

export function chooseDefence<D extends Duellist>(
  pools: Pools<D>,
  duellist: D,
  options: readonly string[],
): Defence {
  const inside = duellist.openSince !== null;
  const parry = inside ? 'inside-parry' : 'parry';
  if (!options.includes(parry)) return 'dodge';
  // The inside parry's higher difficulty is worth about a quarter of its dice.
  const worth = swordDice(pools, duellist) * (inside ? 0.75 : 1);
  return dodgeDice(pools, duellist) > worth && options.includes('dodge') ? 'dodge' : parry;
}
