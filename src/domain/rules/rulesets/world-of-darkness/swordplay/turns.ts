import { resolveAttack } from './attacks.js';
import type { AvailableMoves } from './available-moves.js';
import type { Fight } from './book.js';
import { currentDuellist, currentTarget, type Duellist } from './bout.js';
import { NO_DEFENCE, parseDefence } from './defences.js';
import { findAttack, type PoolDetails } from './moves.js';
import { attackDice } from './pools.js';
import { takeHead } from './wounds.js';

/** Performs the declared move. Returns 'awaiting' if an attack's target must choose a defence. */
export function takeTurn<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  available: AvailableMoves<D, Details>,
): 'done' | 'awaiting' {
  const { book, referee, bout } = fight;
  const duellist = currentDuellist(bout);
  const { intent, openSince, form } = duellist;
  if (openSince !== null && openSince < bout.round) duellist.openSince = null;
  if (!intent || intent.move === 'rest') return 'done';

  const attack = findAttack(book, intent.move);
  if (duellist.wounded && book.isDown(duellist)) {
    referee.step(book.rules.wounds, () => `${form.name} has been cut down, and cannot act.`);
  } else if (intent.move === 'behead') {
    behead(fight);
  } else if (!attack) {
    // The host system's other moves take effect when the fighter is attacked.
    book.ownMoves?.[intent.move]?.perform?.(referee, duellist, intent);
  } else if (attackDice(book, duellist, intent) === 0) {
    referee.step(book.rules.combat, () => `${form.name} has no dice left for the attack.`);
  } else {
    const defender = currentTarget(bout);
    const defends = available.canDefend(defender);
    if (defends && defender.intent?.move !== 'dodge') return 'awaiting';
    const choice = defends
      ? { ...parseDefence(fight, 'dodge'), payments: defender.intent?.payments }
      : NO_DEFENCE;
    resolveAttack(fight, intent, attack, choice);
  }
  return 'done';
}

function behead<D extends Duellist, Details extends PoolDetails>(fight: Fight<D, Details>): void {
  const { book, referee, bout } = fight;
  const victim = currentTarget(bout);
  const { name } = victim.form;
  if (book.isDown(victim)) takeHead(fight, () => `${name} is down, so the stroke takes no roll.`);
  else referee.ruling(book.rules.combat, () => `${name} is up again, and the stroke goes wide.`);
}
