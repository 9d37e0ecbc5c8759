import { cloneJson } from '../../json/clone-json.js';
import type { Sheet } from '../character-state.js';
import { Ledger } from '../ledger.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Ruleset, TableRules, TableScene } from '../ruleset.js';
import { FighterScene, type TableFighter } from './fighter-scene.js';
import type { Referee } from './referee.js';
import { SimulationReferee } from './referees.js';
import type { Awaited, Bout, Condition, Fighter, Move, Swordplay } from './swordplay.js';
import { COMMON_MOVES, parseDetails, DEFAULT_TABLE_RULES } from './table-moves.js';

type Seat = TableFighter<Sheet, Options>;

interface TableBout extends Bout {
  holyGround: boolean;
  readonly seats: Seat[];
}

/** For asking whether a move is on offer, which must leave no rolls or steps. */
const PROBE_REFEREE = new SimulationReferee('');

/** The swordplay of a ruleset that has none: the table fights, and records the results as moves. */
export class TableSwordplay implements Swordplay<Sheet, Options, Seat, TableBout> {
  readonly rule: string;
  readonly moves: Swordplay['moves'];
  readonly storytellerMoves: readonly string[];
  readonly rolls: Swordplay['rolls'];
  readonly details: Swordplay['details'];
  private readonly rules: TableRules<Sheet>;

  constructor(private readonly ruleset: Ruleset) {
    this.rules = ruleset.atTheTable ?? DEFAULT_TABLE_RULES;
    const own = Object.entries(this.rules.moves);
    const guarded = own.filter(([, { hostile, storyteller }]) => hostile === true || storyteller);
    this.rule = this.rules.rule;
    this.moves = {
      ...Object.fromEntries(own.map(([name, { summary }]) => [name, summary])),
      ...COMMON_MOVES,
    };
    this.storytellerMoves = [...guarded.map(([name]) => name), ...Object.keys(COMMON_MOVES)];
    this.rolls = this.rules.rolls ?? {};
    this.details = this.rules.details;
  }

  formOf(fighter: Fighter, options: Options): Seat {
    return { ...fighter, options, madeIn: {} };
  }

  open(referee: Referee, a: Seat, b: Seat): TableBout {
    referee.step(this.rule, () => `${a.name} and ${b.name} draw their swords.`);
    return { round: 1, ending: null, holyGround: false, seats: cloneJson([a, b]) };
  }

  join(_referee: Referee, bout: TableBout, newcomer: Seat): void {
    bout.seats.push(cloneJson(newcomer));
  }

  awaiting(bout: TableBout): Awaited[] {
    if (bout.ending) return [];
    return bout.seats.map((seat) => {
      const scene = this.createScene(PROBE_REFEREE, bout, seat);
      const own = Object.entries(this.rules.moves)
        .filter(([name]) => seat.madeIn[name] !== bout.round)
        .filter(([, move]) => move.offered?.(scene) ?? true)
        .map(([name]) => name);
      return { character: seat.id, options: [...own, ...Object.keys(COMMON_MOVES)] };
    });
  }

  move(referee: Referee, bout: TableBout, { character, move, target, details = {} }: Move): void {
    const mover = getSeat(bout, character);
    const own = this.rules.moves[move];
    const given = parseDetails(move, own?.takes ?? [], details);
    if (own) {
      const seat = own.hostile ? getOpponent(bout, mover, target) : mover;
      if (own.hostile) referee.step(this.rule, () => `${mover.name} strikes ${seat.name}.`);
      // Work on a copy, since an action may be refused after it has begun to change the sheet.
      const sheet = cloneJson(seat.sheet);
      own.perform(this.createScene(referee, bout, { ...seat, sheet }), given);
      seat.sheet = sheet;
      if (own.oncePerRound) mover.madeIn[move] = bout.round;
    } else if (move === 'behead') {
      const victim = getOpponent(bout, mover, target);
      referee.step('C6', () => `${mover.name} takes the head of ${victim.name}.`);
      bout.ending = { outcome: 'beheaded', victim: victim.id, victor: mover.id };
    } else {
      bout.round += 1;
      referee.step(this.rule, () => `Round ${bout.round} begins.`);
    }
  }

  breakOff(referee: Referee, bout: TableBout, trying: readonly string[]): void {
    const free = bout.seats.map(
      (seat) =>
        this.rules.letsGo?.(this.createScene(referee, bout, seat), trying.includes(seat.id)) ??
        true,
    );
    if (free.every(Boolean)) bout.ending = { outcome: 'broken-off' };
  }

  changeGround(referee: Referee, bout: TableBout, holy: boolean): void {
    const { holyGround } = this.rules;
    if (holy && !bout.holyGround && holyGround)
      referee.step(holyGround.rule, () => holyGround.text);
    bout.holyGround = holy;
  }

  conditionOf(bout: TableBout, character: string): Condition {
    const { sheet } = getSeat(bout, character);
    // The lineage pool is no part of a fight, and could reveal a hidden beheading.
    const pools = Object.entries(new Ledger(this.ruleset.pools).balances(sheet)).filter(
      ([name]) => name !== this.ruleset.lineagePool,
    );
    return { ...this.rules.conditionOf(sheet), pools: Object.fromEntries(pools) };
  }

  sheetAfter(bout: TableBout, { id }: Fighter): Sheet {
    return cloneJson(getSeat(bout, id).sheet);
  }

  private createScene(referee: Referee, bout: TableBout, seat: Seat): TableScene<Sheet> {
    return new FighterScene(this.ruleset, referee, seat, bout.holyGround);
  }
}

function getSeat({ seats }: TableBout, character: string): Seat {
  const seat = seats.find(({ id }) => id === character);
  if (!seat) throw new Error(`${character} is not in this bout.`);
  return seat;
}

function getOpponent({ seats }: TableBout, { side }: Seat, target?: string): Seat {
  const opponent = seats.find((seat) => seat.side !== side && seat.id === (target ?? seat.id));
  if (opponent) return opponent;
  const detail = 'The target must be a fighter of the other side.';
  throw Refusal.ofFields('invalid-action', [{ pointer: '/target', detail }]);
}
