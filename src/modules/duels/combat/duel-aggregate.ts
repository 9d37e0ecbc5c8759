import { cloneJson } from '../../../domain/json/clone-json.js';
import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import {
  MAX_MOVES,
  MAX_ROUNDS,
  type Playable,
  playOut,
  swordplayOf,
} from '../../../domain/rules/duelling/play-out.js';
import {
  createRecordingReferee,
  type RecordingReferee,
} from '../../../domain/rules/duelling/referees.js';
import type { Bout, Fighter, Move, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import type { Options } from '../../../domain/rules/options.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import type { Breach, TheRule } from '../../../domain/rules/verdict.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import type { DuelEvent, DuelSetup, DuelState, ExchangeRecord, Outcome } from '../duel.events.js';
import { splitRolls, type SplitRolls } from './split-rolls.js';

export type Ground = Pick<DuelState, 'placeId' | 'holyGround'>;

/** An exchange before it has a number, rolls and steps. */
type ExchangeDraft = Pick<ExchangeRecord, 'kind'> & Partial<ExchangeRecord>;

const DEFAULTS = { characterId: null, move: null, targetId: null, details: {}, placeId: null };

/** A duel in memory during one write. Plays commands by the ruleset, and yields their events. */
export class DuelAggregate {
  readonly fighters: Fighter[];
  readonly rolls: SplitRolls;
  private readonly swordplay: Swordplay;
  private readonly newExchanges: ExchangeRecord[] = [];
  private readonly breaches: Breach[];
  private bout: Bout;
  private ground: Ground;
  private playedOut = false;

  constructor(
    private readonly rules: { readonly ruleset: Ruleset; readonly options: Options },
    readonly duel: DuelSetup & { readonly standing?: DuelState },
    readonly input: ResolveInput,
  ) {
    const { placeId = null, holyGround = false, breaches = [], bout } = duel.standing ?? {};
    this.fighters = [...duel.fighters];
    this.rolls = splitRolls(rules.ruleset, duel.fighters, input.rolls);
    this.swordplay = swordplayOf(rules.ruleset);
    this.breaches = [...breaches];
    this.bout = cloneJson(bout ?? { round: 1, ending: null });
    this.ground = { placeId, holyGround };
  }

  open(ground: Ground): void {
    const [a, b] = this.fighters.map((one) => this.swordplay.formOf(one, this.rules.options));
    this.playExchange({ kind: 'opening', placeId: ground.placeId }, (referee) => {
      this.bout = this.swordplay.open(referee, a, b);
      this.enterGround(referee, ground);
    });
  }

  move(move: Move): void {
    this.playExchange(toDraft(move), (referee) => this.swordplay.move(referee, this.bout, move));
  }

  join(newcomer: Fighter): void {
    const { id, name, side } = newcomer;
    const ally = this.fighters.find((fighter) => fighter.id === side);
    this.fighters.push(newcomer);
    this.playExchange({ kind: 'join', characterId: id, targetId: side }, (referee) => {
      const text = `${name} steps in for ${ally?.name}, so it is not one on one: a Rule is broken.`;
      referee.step('C1', () => text);
      this.addBreach('one-on-one');
      this.swordplay.join(referee, this.bout, this.swordplay.formOf(newcomer, this.rules.options));
    });
  }

  moveTo(ground: Ground): void {
    this.playExchange({ kind: 'move-to', placeId: ground.placeId }, (referee) => {
      referee.step('C2', () => 'The fight moves to other ground.');
      this.enterGround(referee, ground);
    });
  }

  /** With `force` the duel ends without asking the swordplay. */
  breakOff(fighterIds: readonly string[], { force }: { force: boolean }): void {
    const [characterId = null] = fighterIds.length === 1 ? fighterIds : [];
    this.playExchange({ kind: 'break-off', characterId }, (referee) => {
      if (force || !this.swordplay.breakOff) this.bout.ending = { outcome: 'broken-off' };
      else this.swordplay.breakOff(referee, this.bout, fighterIds);
      const text = this.bout.ending ? 'The duel is broken off.' : 'The duel goes on.';
      referee.step(this.swordplay.rule, () => text);
    });
  }

  playOut(swordplay: Playable): void {
    let { round } = this.bout;
    let supplied = this.rolls.exchange;
    this.playedOut = true;
    playOut(
      swordplay,
      this.bout,
      () => this.createReferee(supplied),
      (move, referee) => {
        this.addExchange({ ...toDraft(move), round }, referee, supplied);
        [round, supplied] = [this.bout.round, {}];
      },
    );
  }

  get outcome(): Outcome | null {
    const isOver =
      this.playedOut || this.bout.round > MAX_ROUNDS || this.exchangeCount >= MAX_MOVES;
    return this.bout.ending?.outcome ?? (isOver ? 'stalemate' : null);
  }

  get state(): DuelState {
    const { swordplay, bout, breaches } = this;
    const conditions = this.fighters.map(
      ({ id }) => [id, swordplay.conditionOf(bout, id)] as const,
    );
    return {
      exchanges: this.exchangeCount,
      bout,
      awaiting: this.outcome ? [] : swordplay.awaiting(bout),
      concealed: swordplay.concealed?.(bout) ?? [],
      conditions: Object.fromEntries(conditions),
      ...this.ground,
      breaches,
      override: Boolean(this.duel.standing?.override) || (this.input.override ?? false),
    };
  }

  /** One event for each exchange of this write. */
  toEvents(): DuelEvent[] {
    const { duel, fighters, state: standing } = this;
    const { id } = duel;
    return this.newExchanges.map((exchange, index, all): DuelEvent => {
      if (exchange.kind === 'opening')
        return { type: 'duel.opened', data: { ...duel, exchange, standing } };
      if (exchange.kind === 'join')
        return { type: 'duel.joined', data: { id, fighters, exchange, standing } };
      const isLast = index === all.length - 1;
      return { type: 'duel.exchanged', data: { id, exchange, standing: isLast ? standing : null } };
    });
  }

  sheetAfter(fighter: Fighter): object {
    return this.swordplay.sheetAfter(this.bout, fighter);
  }

  private enterGround(referee: RecordingReferee, ground: Ground): void {
    const { holyGround } = ground;
    if (holyGround) {
      const text = 'This is holy ground, where immortals must not fight: a Rule is broken.';
      referee.step('C2', () => text);
      this.addBreach('holy-ground');
    }
    if (holyGround !== this.ground.holyGround)
      this.swordplay.changeGround?.(referee, this.bout, holyGround);
    this.ground = ground;
  }

  private addBreach(rule: TheRule): void {
    if (!this.breaches.some((known) => known.rule === rule)) this.breaches.push({ rule });
  }

  private playExchange(draft: ExchangeDraft, play: (referee: RecordingReferee) => void): void {
    const { round } = this.bout;
    const referee = this.createReferee(this.rolls.exchange);
    play(referee);
    // Rolls supplied for the beheading go unused unless this exchange ends in one.
    const unused = this.bout.ending?.outcome === 'beheaded' ? {} : this.rolls.beheading;
    this.addExchange({ ...draft, round }, referee, { ...this.rolls.exchange, ...unused });
  }

  private createReferee(supplied: SuppliedRolls): RecordingReferee {
    // The format of the seed must never change, since stored duels depend on it.
    const seed = `${this.duel.seed}:${this.exchangeCount + 1}`;
    const dice = { seed, supplied, fresh: Object.keys(supplied) };
    return createRecordingReferee(this.swordplay, this.fighters, dice);
  }

  private addExchange(
    draft: ExchangeDraft & { round: number },
    { rolls, steps }: RecordingReferee,
    supplied: SuppliedRolls,
  ): void {
    const unused = Object.keys(supplied).filter((name) => !rolls.has(name));
    this.newExchanges.push({
      number: this.exchangeCount + 1,
      ...DEFAULTS,
      ...draft,
      rolls: Object.fromEntries(rolls),
      steps,
      warnings: unused.map((name) => `The roll ${name} was not needed.`),
    });
  }

  private get exchangeCount(): number {
    return (this.duel.standing?.exchanges ?? 0) + this.newExchanges.length;
  }
}

function toDraft({ character, move, target, details = {} }: Move): ExchangeDraft {
  const targetId = target ?? null;
  return { kind: 'move', characterId: character, move, targetId, details: { ...details } };
}
