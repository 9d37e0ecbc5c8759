import { mapValues } from 'es-toolkit/object';
import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { resolveAttack } from './attacks.js';
import { AvailableMoves } from './available-moves.js';
import type { Book, Fight } from './book.js';
import { awaitedDuellist, currentDuellist, type Duellist, type PoolBout } from './bout.js';
import { addedDetails, declare, RESTING } from './declarations.js';
import { parseDefence } from './defences.js';
import { rollInitiative } from './initiative.js';
import {
  assertOnlyDetails,
  DECLARATIONS,
  DEFENCES,
  findAttack,
  ROLL_DETAILS,
  type Defence,
  type PoolDetails,
} from './moves.js';
import { takeTurn } from './turns.js';

/** The members of a `Swordplay` that the host system provides. */
export interface Rounds<D extends Duellist, Details extends PoolDetails> {
  readonly rule: string;
  readonly moves: Readonly<Record<string, string>>;
  detailsOf(move: string): readonly string[];
  open(referee: Referee, a: D['form'], b: D['form']): PoolBout<D>;
  join(referee: Referee, bout: PoolBout<D>, newcomer: D['form']): void;
  awaiting(bout: PoolBout<D>): readonly Awaited[];
  move(referee: Referee, bout: PoolBout<D>, move: Move<Details>): void;
}

/** There is no `concealed`, because fighters declare in public, one at a time. */
export function createRounds<D extends Duellist, Details extends PoolDetails>(
  book: Book<D, Details>,
): Rounds<D, Details> {
  const available = new AvailableMoves(book);
  const added = mapValues({ ...book.ownMoves, ...book.freeMoves }, ({ summary }) => summary);
  return {
    rule: book.rules.combat,
    moves: { ...DECLARATIONS, ...added, ...DEFENCES },

    detailsOf(move) {
      if (Object.hasOwn(DEFENCES, move)) return move === 'no-defence' ? [] : ROLL_DETAILS;
      const own = book.freeMoves[move]?.takes ?? addedDetails(book, move) ?? [];
      return findAttack(book, move) ? [...ROLL_DETAILS, ...own] : own;
    },

    open(referee, a, b) {
      const bout: PoolBout<D> = {
        round: 0,
        ending: null,
        duellists: [book.enter(referee, a), book.enter(referee, b)],
        order: [],
        phase: 'declaring',
        turn: 0,
      };
      const fight = { book, referee, bout };
      beginRound(fight);
      advance(fight, available);
      return bout;
    },

    join(referee, bout, newcomer) {
      bout.duellists.push(book.enter(referee, newcomer));
      referee.ruling(
        book.rules.combat,
        () => `${newcomer.name} takes a turn from the next round on.`,
      );
    },

    awaiting(bout) {
      if (bout.ending) return [];
      const duellist = awaitedDuellist(bout);
      const options =
        bout.phase === 'acting'
          ? available.defences(duellist)
          : available.declarations(bout, duellist);
      return [{ character: duellist.form.id, options }];
    },

    move(referee, bout, made) {
      const free = book.freeMoves[made.move];
      if (free) {
        const { move, details } = made;
        if (details) assertOnlyDetails(book.rules.combat, move, details, free.takes ?? []);
        return free.perform(referee, awaitedDuellist(bout), details);
      }
      const fight = { book, referee, bout };
      declareOrDefend(fight, made);
      advance(fight, available);
    },
  };
}

function declareOrDefend<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  made: Move<Details>,
): void {
  const { intent } = currentDuellist(fight.bout);
  const attack = findAttack(fight.book, intent?.move);
  if (intent && attack) {
    resolveAttack(fight, intent, attack, parseDefence(fight, made.move as Defence, made.details));
    endTurn(fight.bout);
  } else {
    declare(fight, made);
    fight.bout.turn--;
  }
}

/** Plays on until a move is awaited. Every round awaits a declaration, so the loop ends. */
function advance<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  available: AvailableMoves<D, Details>,
): void {
  const { book, referee, bout } = fight;
  while (!bout.ending) {
    if (bout.phase === 'acting' && bout.turn === bout.order.length) {
      for (const one of bout.duellists) if (!one.form.mortal) book.endRound(referee, one);
      beginRound(fight);
    } else if (bout.phase === 'acting') {
      if (takeTurn(fight, available) === 'awaiting') return;
      endTurn(bout);
    } else if (bout.turn < 0) {
      bout.phase = 'acting';
      bout.turn = 0;
    } else {
      const duellist = currentDuellist(bout);
      // A downed fighter who can only rest is skipped, unless last: every round must await a move.
      if (!book.isDown(duellist) || bout.turn === 0) return;
      if (available.declarations(bout, duellist).length > 1) return;
      duellist.intent = book.completeDeclaration(duellist, RESTING);
      bout.turn--;
    }
  }
}

function endTurn(bout: PoolBout): void {
  currentDuellist(bout).acted = true;
  bout.turn++;
}

function beginRound<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
): void {
  const { book, referee, bout } = fight;
  bout.round++;
  referee.step(book.rules.combat, () => `Round ${bout.round} begins.`);
  for (const duellist of bout.duellists) {
    duellist.intent = null;
    duellist.diceUsed = 0;
    duellist.acted = false;
    duellist.wounded = false;
    if (duellist.paid) duellist.paid = [];
  }
  bout.order = rollInitiative(fight);
  bout.phase = 'declaring';
  bout.turn = bout.order.length - 1;
}
