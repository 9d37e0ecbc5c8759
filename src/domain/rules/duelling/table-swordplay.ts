import { isEqual } from 'es-toolkit/predicate';
import { cloneJson } from '../../json/clone-json.js';
import type { Sheet } from '../character-state.js';
import { Ledger } from '../ledger.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Ruleset, TableMove, TableRules, TableScene } from '../ruleset.js';
import { landKillingBlow, landWound } from './endings.js';
import { FighterScene, type TableBout, type TableFighter } from './fighter-scene.js';
import type { Referee } from './referee.js';
import { SILENT_REFEREE } from './referees.js';
import type { Awaited, Condition, Fighter, Move, Swordplay } from './swordplay.js';
import { COMMON_MOVES, parseDetails, DEFAULT_TABLE_RULES } from './table-moves.js';

type Seat = TableFighter<Sheet, Options>;

/** The swordplay of a duel that is not refereed: the table fights, and records the results as moves. */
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

  detailsOf(move: string): readonly string[] {
    return this.rules.moves[move]?.takes ?? [];
  }

  formOf(fighter: Fighter, options: Options): Seat {
    return { ...fighter, options, madeIn: {}, state: {} };
  }

  open(referee: Referee, a: Seat, b: Seat): TableBout {
    referee.step(this.rule, () => `${a.name} and ${b.name} draw their swords.`);
    const bout = { round: 1, ending: null, holyGround: false, seats: cloneJson([a, b]) };
    for (const seat of bout.seats) this.rules.enter?.(this.createScene(referee, bout, seat));
    return bout;
  }

  join(referee: Referee, bout: TableBout, newcomer: Seat): void {
    const seat = cloneJson(newcomer);
    bout.seats.push(seat);
    this.rules.enter?.(this.createScene(referee, bout, seat));
  }

  awaiting(bout: TableBout): Awaited[] {
    if (bout.ending) return [];
    return bout.seats.map((seat) => {
      const scene = this.createScene(SILENT_REFEREE, bout, seat);
      const mayAttack = this.forbidsAttack(bout, seat) === null;
      const own = Object.entries(this.rules.moves)
        .filter(([name]) => seat.madeIn[name] !== bout.round)
        .filter(([, { hostile, mortals }]) => (hostile ? mayAttack : !seat.mortal || mortals))
        .filter(([, move]) => move.offered?.(scene) ?? true)
        .map(([name]) => name);
      const mayBehead = mayAttack && (this.rules.canBehead?.(scene) ?? true);
      const common = Object.keys(COMMON_MOVES).filter((name) => mayBehead || name !== 'behead');
      return { character: seat.id, options: [...own, ...common] };
    });
  }

  move(referee: Referee, bout: TableBout, made: Move): void {
    const own = this.rules.moves[made.move];
    const details = parseDetails(made.move, this.detailsOf(made.move), made.details ?? {});
    if (own) this.perform(referee, bout, own, { ...made, details });
    else if (made.move === 'behead') this.behead(referee, bout, made);
    else this.nextRound(referee, bout);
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
    for (const seat of bout.seats) this.rules.changeGround?.(this.createScene(referee, bout, seat));
  }

  mayBehead(referee: Referee, bout: TableBout, character: string): boolean {
    const cause = this.forbidsAttack(bout, getSeat(bout, character));
    if (cause !== null) referee.step(this.rule, () => cause);
    return cause === null;
  }

  isKeptOut(bout: TableBout, character: string): boolean {
    const scene = this.createScene(SILENT_REFEREE, bout, getSeat(bout, character));
    return this.rules.isKeptOut?.(scene) ?? false;
  }

  conditionOf(bout: TableBout, character: string): Condition {
    const scene = this.createScene(SILENT_REFEREE, bout, getSeat(bout, character));
    const { sheet } = scene.actor;
    // The lineage pool is no part of a fight, and could reveal a hidden beheading.
    const pools = Object.entries(new Ledger(this.ruleset.pools).balances(sheet)).filter(
      ([name]) => name !== this.ruleset.lineagePool,
    );
    return { ...this.rules.conditionOf(sheet, scene), pools: Object.fromEntries(pools) };
  }

  sheetAfter(bout: TableBout, { id }: Fighter): Sheet {
    return cloneJson(getSeat(bout, id).sheet);
  }

  private perform(referee: Referee, bout: TableBout, own: TableMove<Sheet>, made: Move): void {
    // Work on a copy, since an action may be refused after it has begun to change a sheet.
    const draft = cloneJson(bout);
    const mover = getSeat(draft, made.character);
    const seat = own.hostile ? this.pickVictim(draft, mover, made.target) : mover;
    if (own.hostile) referee.step(this.rule, () => `${mover.name} strikes ${seat.name}.`);
    const playerDetails = made.byPlayer ? made.details : undefined;
    const moverScene = new FighterScene(this.ruleset, referee, draft, mover, playerDetails);
    const scene = own.hostile ? this.createScene(referee, draft, seat) : moverScene;
    own.perform(scene, made.details ?? {}, moverScene);
    if (own.oncePerRound) mover.madeIn[made.move] = bout.round;

    const isHarmed = own.hostile && !isEqual(seat.sheet, getSeat(bout, seat.id).sheet);
    bout.seats = draft.seats;
    if (!isHarmed) return;
    landWound(referee, bout, { attacker: mover, victim: seat }, this.isDown(bout, seat));
  }

  private behead(referee: Referee, bout: TableBout, { character, target }: Move): void {
    const attacker = getSeat(bout, character);
    const victim = this.pickVictim(bout, attacker, target);
    const text = (): string => `${attacker.name} takes the head of ${victim.name}.`;
    landKillingBlow(referee, bout, { attacker, victim, narrate: () => referee.step('C6', text) });
  }

  private nextRound(referee: Referee, bout: TableBout): void {
    for (const seat of bout.seats) this.rules.endRound?.(this.createScene(referee, bout, seat));
    bout.round += 1;
    referee.step(this.rule, () => `Round ${bout.round} begins.`);
  }

  /** Refuses an attack that is forbidden, which the offers stored with an older bout may list. */
  private pickVictim(bout: TableBout, attacker: Seat, target?: string): Seat {
    const victim = getOpponent(bout, attacker, target);
    const cause = this.forbidsAttack(bout, attacker);
    if (cause !== null) throw new Refusal('invalid-action', cause, { rule: this.rule });
    return victim;
  }

  private forbidsAttack(bout: TableBout, seat: Seat): string | null {
    if (this.isDown(bout, seat)) return `${seat.name} is down, and cannot attack.`;
    return this.rules.forbidsAttack?.(this.createScene(SILENT_REFEREE, bout, seat)) ?? null;
  }

  private isDown(bout: TableBout, { id }: Seat): boolean {
    return this.conditionOf(bout, id).down;
  }

  private createScene(referee: Referee, bout: TableBout, seat: Seat): TableScene<Sheet> {
    return new FighterScene(this.ruleset, referee, bout, seat);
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
