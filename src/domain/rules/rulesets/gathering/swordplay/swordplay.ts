import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move, Swordplay } from '../../../duelling/swordplay.js';
import type { GatheringOptions } from '../options.js';
import type { GatheringSheet } from '../sheet.js';
import { parseDefence, resolveAttack } from './attacks.js';
import { availableDeclarations, availableDefences } from './available-moves.js';
import {
  awaitedDuellist,
  currentDuellist,
  isDown,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { toCombatStats, type CombatStats } from './combat-stats.js';
import { declare, RESTING } from './declarations.js';
import { conditionOf, enterDuel, sheetAfter } from './duellist.js';
import { healAtRoundEnd } from './healing.js';
import { rollInitiative } from './initiative.js';
import {
  ATTACKS,
  DECLARATIONS,
  DEFENCES,
  detailsSchema,
  type Defence,
  type Details,
} from './moves.js';
import { choose } from './policy.js';
import { ROLLS } from './rolls.js';
import { takeTurn } from './turns.js';

/** G12. There is no `concealed`, because fighters declare in public, one at a time. */
export const swordplay: Swordplay<
  GatheringSheet,
  GatheringOptions,
  CombatStats,
  GatheringBout,
  Details
> = {
  rule: 'G12',
  moves: { ...DECLARATIONS, ...DEFENCES },
  rolls: ROLLS,
  details: detailsSchema,
  formOf: toCombatStats,
  open,
  join,
  awaiting,
  move,
  choose,
  conditionOf,
  sheetAfter,
};

function open(referee: Referee, a: CombatStats, b: CombatStats): GatheringBout {
  const duellists = [enterDuel(referee, a), enterDuel(referee, b)];
  const bout: GatheringBout = {
    round: 0,
    ending: null,
    duellists,
    order: [],
    phase: 'declaring',
    turn: 0,
  };
  beginRound(referee, bout);
  advance(referee, bout);
  return bout;
}

function join(referee: Referee, bout: GatheringBout, newcomer: CombatStats): void {
  bout.duellists.push(enterDuel(referee, newcomer));
  referee.ruling('G12', () => `${newcomer.name} takes a turn from the next round on.`);
}

function awaiting(bout: GatheringBout): readonly Awaited[] {
  if (bout.ending) return [];
  const duellist = awaitedDuellist(bout);
  const character = duellist.form.id;
  if (bout.phase === 'acting') return [{ character, options: availableDefences(duellist) }];
  return [{ character, options: availableDeclarations(bout, duellist) }];
}

function move(referee: Referee, bout: GatheringBout, made: Move<Details>): void {
  const { intent } = currentDuellist(bout);
  const attack = intent && ATTACKS.get(intent.move);
  if (attack) {
    resolveAttack(referee, bout, attack, parseDefence(bout, made.move as Defence, made.details));
    endTurn(bout);
  } else {
    declare(referee, bout, made);
    bout.turn--;
  }
  advance(referee, bout);
}

/** Plays on until a move is awaited. Every round awaits a declaration, so the loop ends. */
function advance(referee: Referee, bout: GatheringBout): void {
  while (!bout.ending) {
    if (bout.phase === 'acting' && bout.turn === bout.order.length) {
      for (const duellist of bout.duellists) healAtRoundEnd(referee, duellist);
      beginRound(referee, bout);
    } else if (bout.phase === 'acting') {
      if (takeTurn(referee, bout) === 'awaiting') return;
      endTurn(bout);
    } else if (bout.turn < 0) {
      bout.phase = 'acting';
      bout.turn = 0;
    } else {
      if (mustDeclare(bout, currentDuellist(bout))) return;
      currentDuellist(bout).intent = RESTING;
      bout.turn--;
    }
  }
}

/** A downed fighter who can only rest is skipped, unless last: every round must await a move. */
function mustDeclare(bout: GatheringBout, duellist: Duellist): boolean {
  if (!isDown(duellist) || availableDeclarations(bout, duellist).length > 1) return true;
  return bout.turn === 0;
}

function endTurn(bout: GatheringBout): void {
  currentDuellist(bout).acted = true;
  bout.turn++;
}

function beginRound(referee: Referee, bout: GatheringBout): void {
  bout.round++;
  referee.step('G12', () => `Round ${bout.round} begins.`);
  for (const duellist of bout.duellists) {
    duellist.intent = null;
    duellist.diceUsed = 0;
    duellist.acted = false;
    duellist.wounded = false;
  }
  bout.order = rollInitiative(referee, bout.duellists);
  bout.phase = 'declaring';
  bout.turn = bout.order.length - 1;
}
