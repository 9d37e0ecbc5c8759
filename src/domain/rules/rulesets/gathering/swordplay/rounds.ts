import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { resolveAttack } from './attacks.js';
import {
  isDown,
  currentTarget,
  currentDuellist,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { declare } from './declaring.js';
import { parseDefence } from './defences.js';
import { enterDuel } from './entering.js';
import type { CombatStats } from './combat-stats.js';
import { rollInitiative } from './initiative.js';
import { parseDeclaration, RESTING } from './declarations.js';
import { ATTACKS, type Defence, type Details } from './moves.js';
import { availableDeclarations, availableDefences } from './available-moves.js';
import { healAtRoundEnd } from './healing.js';
import { takeTurn } from './turns.js';

export function open(referee: Referee, a: CombatStats, b: CombatStats): GatheringBout {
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

export function join(referee: Referee, bout: GatheringBout, newcomer: CombatStats): void {
  bout.duellists.push(enterDuel(referee, newcomer));
  referee.ruling('G12', () => `${newcomer.name} takes a turn from the next round on.`);
}

export function awaiting(bout: GatheringBout): readonly Awaited[] {
  if (bout.ending) return [];
  const duellist = awaitedDuellist(bout);
  const options =
    bout.phase === 'declaring'
      ? availableDeclarations(bout, duellist)
      : availableDefences(duellist);
  return [{ character: duellist.form.id, options }];
}

/** One duellist is awaited at a time: to declare, or to answer an attack. */
export function awaitedDuellist(bout: GatheringBout): Duellist {
  return bout.phase === 'declaring'
    ? currentDuellist(bout)
    : currentTarget(bout, currentDuellist(bout));
}

export function move(referee: Referee, bout: GatheringBout, made: Move<Details>): void {
  const duellist = currentDuellist(bout);
  const attack = duellist.intent && ATTACKS.get(duellist.intent.move);
  if (attack) {
    const answer = parseDefence(
      bout,
      currentTarget(bout, duellist),
      made.move as Defence,
      made.details,
    );
    resolveAttack(referee, bout, duellist, attack, answer);
    endTurn(bout);
  } else {
    declare(referee, bout, duellist, parseDeclaration(bout, duellist, made));
    bout.turn--;
  }
  advance(referee, bout);
}

/** Every round asks somebody for a declaration, so this stops within the next one. */
function advance(referee: Referee, bout: GatheringBout): void {
  while (!bout.ending) {
    if (bout.phase === 'acting' && bout.turn === bout.order.length) {
      for (const duellist of bout.duellists) healAtRoundEnd(referee, duellist);
      beginRound(referee, bout);
    } else if (bout.phase === 'acting') {
      if (takeTurn(referee, bout, currentDuellist(bout)) === 'awaiting') return;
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

/** The fallen are not asked if they can only lie there, unless there is nobody else to ask. */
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
