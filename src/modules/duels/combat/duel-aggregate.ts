import { difference, union } from 'es-toolkit';
import { cloneJson } from '../../../domain/json/clone-json.js';
import {
  breachesAmong,
  type DuelBreach,
  mergeBreaches,
  withoutKnownBreaches,
} from '../../../domain/rules/duelling/duel-breaches.js';
import { Fight, termsOf } from '../../../domain/rules/duelling/fight.js';
import { playAsking, RollWanted } from '../../../domain/rules/duelling/own-dice.js';
import {
  assertPlayable,
  MAX_MOVES,
  MAX_ROUNDS,
  swordplayOf,
} from '../../../domain/rules/duelling/play-out.js';
import type { Referee } from '../../../domain/rules/duelling/referee.js';
import type { RecordingReferee } from '../../../domain/rules/duelling/referees.js';
import type { Fighter, Move, Swordplay, Terms } from '../../../domain/rules/duelling/swordplay.js';
import type { Options } from '../../../domain/rules/options.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { formatList } from '../../../domain/text/format.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import type { DuelEvent, DuelSetup, DuelState, Outcome } from '../duel.events.js';
import { type ExchangeDraft, ExchangeLog } from './exchange-log.js';
import { splitRolls, type SplitRolls } from './split-rolls.js';

export type Ground = Pick<DuelState, 'placeId' | 'holyGround'>;

/** A duel in memory during one write. Plays commands by the ruleset, and yields their events. */
export class DuelAggregate {
  readonly fighters: Fighter[];
  readonly rolls: SplitRolls;
  readonly swordplay: Swordplay;
  /** The Rules that this write breaks. */
  readonly newBreaches: DuelBreach[] = [];
  private readonly log: ExchangeLog;
  /** What the commands change of the state. The rest of it follows from these. */
  private readonly now: Pick<DuelState, 'bout' | 'auto' | 'ownDice' | 'pending'> & Ground;

  constructor(
    private readonly rules: { readonly ruleset: Ruleset; readonly options: Options },
    readonly duel: DuelSetup & { readonly standing: DuelState },
    readonly input: ResolveInput,
  ) {
    const { refereed, exchanges, bout, auto, ownDice, placeId, holyGround } = duel.standing;
    this.fighters = [...duel.fighters];
    this.swordplay = swordplayOf(rules.ruleset, refereed);
    this.rolls = splitRolls(rules.ruleset, this.swordplay, duel.fighters, input.rolls);
    // A roll that was stated before the move stopped need not fit, since later dice can change its pool.
    const supplied = this.rolls.exchange;
    const fresh = difference(
      Object.keys(supplied),
      Object.keys(duel.standing.pending?.rolls ?? {}),
    );
    this.log = new ExchangeLog(this.swordplay, exchanges, { seed: duel.seed, supplied, fresh });
    this.now = { bout: cloneJson(bout), auto, placeId, holyGround, ...(ownDice && { ownDice }) };
  }

  open(ground: Ground): void {
    const { now, swordplay } = this;
    const [a, b] = this.fighters.map((one) => swordplay.formOf(one, this.rules.options));
    this.addExchange({ kind: 'opening', placeId: ground.placeId }, (referee) => {
      now.bout = Object.assign(swordplay.open(referee, a, b), { terms: termsOf(now.bout) });
      this.enterGround(referee, ground);
    });
  }

  /** The move is left pending at the first roll of `ownDice` that is neither stated nor `asked`. */
  move(move: Move, asked: readonly string[] = []): void {
    const { now, log } = this;
    const { character, target = null, details } = move;
    const made = { characterId: character, move: move.move, targetId: target };
    const rollers = this.fighters.filter(({ id }) => now.ownDice?.includes(id));
    const answered = [...asked, ...Object.keys(log.nextDice.supplied)];
    const before = rollers.length > 0 ? cloneJson(now.bout) : now.bout;
    try {
      this.addExchange({ kind: 'move', ...made, details: { ...details } }, (referee) =>
        playAsking(referee, rollers, answered, (asking) => this.fight.move(asking, move)),
      );
    } catch (error) {
      if (!(error instanceof RollWanted)) throw error;
      const { rolls = {}, choices } = log.added.length === 0 ? this.input : {};
      now.bout = before;
      now.pending = cloneJson({ move, rolls, choices, asked, roll: error.roll });
    }
  }

  /** The server makes every roll from now on. */
  takeOverDice(): void {
    delete this.now.ownDice;
  }

  join(newcomer: Fighter, { auto }: { auto: boolean }): void {
    const { now, swordplay } = this;
    const { id, name, side } = newcomer;
    const ally = this.fighters.find((fighter) => fighter.id === side);
    this.fighters.push(newcomer);
    if (auto) now.auto = [...now.auto, id];
    this.addExchange({ kind: 'join', characterId: id, targetId: side }, (referee) => {
      referee.step('C1', () => `${name} steps in for ${ally?.name}.`);
      this.noteBreaches(referee);
      swordplay.join(referee, now.bout, swordplay.formOf(newcomer, this.rules.options));
    });
  }

  moveTo(ground: Ground): void {
    this.addExchange({ kind: 'move-to', placeId: ground.placeId }, (referee) => {
      referee.step('C2', () => 'The fight moves to other ground.');
      this.enterGround(referee, ground);
    });
  }

  /** With `force` the duel ends without asking the swordplay. */
  breakOff(fighterIds: readonly string[], { force }: { force: boolean }): void {
    const { bout } = this.now;
    const [characterId = null] = fighterIds.length === 1 ? fighterIds : [];
    this.addExchange({ kind: 'break-off', characterId }, (referee) => {
      if (force || !this.swordplay.breakOff) bout.ending = { outcome: 'broken-off' };
      else this.swordplay.breakOff(referee, bout, fighterIds);
      const text = bout.ending ? 'The duel is broken off.' : 'The duel goes on.';
      referee.step(this.swordplay.rule, () => text);
    });
  }

  /** Makes the moves of these fighters, until the duel ends or awaits only others. */
  playFor(fighterIds: readonly string[] = this.now.auto): void {
    while (fighterIds.length > 0 && !this.outcome && !this.now.pending) {
      const { fight } = this;
      const awaited = fight.awaiting().find(({ character }) => fighterIds.includes(character));
      if (!awaited) return;
      this.move(fight.choose(assertPlayable(this.rules.ruleset), awaited));
    }
  }

  /** Says whether these fighters hold back a killing blow from now on. */
  setMercy(fighterIds: readonly string[], spare: boolean | undefined): void {
    if (spare === undefined) return;
    const { merciful = [] } = termsOf(this.now.bout);
    this.amendTerms({ merciful: (spare ? union : difference)(merciful, fighterIds) });
  }

  /** These fighters escape if they lose. */
  forbidDeathOf(fighterIds: readonly string[]): void {
    this.amendTerms({ survivors: fighterIds });
  }

  get outcome(): Outcome | null {
    const { ending, round } = this.now.bout;
    const isOver = round > MAX_ROUNDS || this.log.count >= MAX_MOVES;
    return ending?.outcome ?? (isOver ? 'stalemate' : null);
  }

  get state(): DuelState {
    const { fight, now } = this;
    const { refereed, breaches, override } = this.duel.standing;
    return {
      exchanges: this.log.count,
      refereed,
      ...now,
      awaiting: this.outcome || now.pending ? [] : fight.awaiting(),
      concealed: this.swordplay.concealed?.(now.bout) ?? [],
      conditions: Object.fromEntries(this.fighters.map(({ id }) => [id, fight.conditionOf(id)])),
      breaches: mergeBreaches([...breaches, ...this.newBreaches]),
      override: override || (this.input.override ?? false),
    };
  }

  get fight(): Fight {
    return new Fight(this.swordplay, this.fighters, this.now.bout);
  }

  /** One event for each exchange of this write, or one for the roll that its first waits for. */
  toEvents(): DuelEvent[] {
    const { duel, fighters, state: standing } = this;
    const { id } = duel;
    if (this.log.added.length === 0) return [{ type: 'duel.dice-changed', data: { id, standing } }];
    const unused = this.outcome === 'beheaded' ? {} : this.rolls.beheading;
    return this.log.withUnusedRolls(unused).map((exchange, index, all): DuelEvent => {
      if (exchange.kind === 'opening') {
        const type = duel.standing.challenger ? 'duel.accepted' : 'duel.opened';
        return { type, data: { ...duel, exchange, standing } };
      }
      if (exchange.kind === 'join')
        return { type: 'duel.joined', data: { id, fighters, exchange, standing } };
      const isLast = index === all.length - 1;
      return { type: 'duel.exchanged', data: { id, exchange, standing: isLast ? standing : null } };
    });
  }

  sheetAfter(fighter: Fighter): object {
    return this.swordplay.sheetAfter(this.now.bout, fighter);
  }

  private amendTerms(changes: Partial<Terms>): void {
    this.now.bout.terms = { ...termsOf(this.now.bout), ...changes };
  }

  private enterGround(referee: Referee, ground: Ground): void {
    const isChange = ground.holyGround !== this.now.holyGround;
    Object.assign(this.now, ground);
    this.noteBreaches(referee);
    if (isChange) this.swordplay.changeGround?.(referee, this.now.bout, ground.holyGround);
  }

  private noteBreaches(referee: Referee): void {
    const found = breachesAmong(this.rules.ruleset, this.fighters, this.now.holyGround);
    for (const breach of withoutKnownBreaches(found, this.duel.standing.breaches)) {
      const blamed = this.fighters.filter(({ id }) => breach.characters.includes(id));
      const names = formatList(blamed.map(({ name }) => name));
      const [rule, text] =
        breach.rule === 'holy-ground'
          ? ['C2', 'This is holy ground, where immortals must not fight: a Rule is broken.']
          : ['C1', `With ${names} in the fight, it is not one on one: a Rule is broken.`];
      referee.step(rule, () => text);
      this.newBreaches.push(breach);
    }
  }

  private addExchange(
    draft: Omit<ExchangeDraft, 'round'>,
    play: (referee: RecordingReferee) => void,
  ): void {
    this.log.add({ round: this.now.bout.round, ...draft }, this.fighters, play);
  }
}
