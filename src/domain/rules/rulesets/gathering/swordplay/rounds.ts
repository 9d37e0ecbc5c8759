import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { strike } from './attacks.js';
import { isDown, targetOf, whoseTurn, type Duellist, type GatheringBout } from './bout.js';
import { declare } from './declaring.js';
import { answerOf } from './defences.js';
import { enter } from './entering.js';
import type { Form } from './combat-stats.js';
import { rollInitiative } from './initiative.js';
import { intentOf, RESTING } from './declarations.js';
import { ATTACKS, type Defence, type Details } from './moves.js';
import { declarationsFor, defencesFor } from './available-moves.js';
import { recover } from './healing.js';
import { takeTurn } from './turns.js';

export function open(referee: Referee, a: Form, b: Form): GatheringBout {
  const duellists = [enter(referee, a), enter(referee, b)];
  const bout: GatheringBout = {
    round: 0,
    ending: null,
    duellists,
    order: [],
    phase: 'declaring',
    turn: 0,
  };
  beginRound(referee, bout);
  carryOn(referee, bout);
  return bout;
}

export function join(referee: Referee, bout: GatheringBout, newcomer: Form): void {
  bout.duellists.push(enter(referee, newcomer));
  referee.ruling('G12', () => `${newcomer.name} takes a turn from the next round on.`);
}

export function awaiting(bout: GatheringBout): readonly Awaited[] {
  if (bout.ending) return [];
  const duellist = awaitedIn(bout);
  const options =
    bout.phase === 'declaring' ? declarationsFor(bout, duellist) : defencesFor(duellist);
  return [{ character: duellist.form.id, options }];
}

/** One duellist is awaited at a time: to declare, or to answer an attack. */
export function awaitedIn(bout: GatheringBout): Duellist {
  return bout.phase === 'declaring' ? whoseTurn(bout) : targetOf(bout, whoseTurn(bout));
}

export function move(referee: Referee, bout: GatheringBout, made: Move<Details>): void {
  const duellist = whoseTurn(bout);
  const attack = duellist.intent && ATTACKS.get(duellist.intent.move);
  if (attack) {
    const answer = answerOf(bout, targetOf(bout, duellist), made.move as Defence, made.details);
    strike(referee, bout, duellist, attack, answer);
    endTurn(bout);
  } else {
    declare(referee, bout, duellist, intentOf(bout, duellist, made));
    bout.turn--;
  }
  carryOn(referee, bout);
}

/** Every round asks somebody for a declaration, so this stops within the next one. */
function carryOn(referee: Referee, bout: GatheringBout): void {
  while (!bout.ending) {
    if (bout.phase === 'acting' && bout.turn === bout.order.length) {
      for (const duellist of bout.duellists) recover(referee, duellist);
      beginRound(referee, bout);
    } else if (bout.phase === 'acting') {
      if (takeTurn(referee, bout, whoseTurn(bout)) === 'awaiting') return;
      endTurn(bout);
    } else if (bout.turn < 0) {
      bout.phase = 'acting';
      bout.turn = 0;
    } else {
      if (mustDeclare(bout, whoseTurn(bout))) return;
      whoseTurn(bout).intent = RESTING;
      bout.turn--;
    }
  }
}

/** The fallen are not asked if they can only lie there, unless there is nobody else to ask. */
function mustDeclare(bout: GatheringBout, duellist: Duellist): boolean {
  if (!isDown(duellist) || declarationsFor(bout, duellist).length > 1) return true;
  return bout.turn === 0;
}

function endTurn(bout: GatheringBout): void {
  whoseTurn(bout).acted = true;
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
