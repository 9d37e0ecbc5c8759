import {
  MAX_MOVES,
  MAX_ROUNDS,
  playOut,
  type Playable,
} from '../../../domain/rules/duelling/fight.js';
import type { Recorder } from '../../../domain/rules/duelling/referee.js';
import type { Bout, Fighter, Move, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import type { Options } from '../../../domain/rules/ruleset.js';
import { copyOf } from '../../../domain/rules/sheets/copy.js';
import type { Breach, TheRule } from '../../../domain/rules/verdict.js';
import { idsOf, type ExchangeRecord, type Opening, type Outcome, type Standing } from '../duel.js';
import { ExchangeBook, headingOf, type Heading } from './pending-exchanges.js';
import type { SortedRolls } from './split-rolls.js';

export interface Ground {
  readonly placeId: string | null;
  readonly holyGround: boolean;
}

const NOT_BEGUN = { exchanges: 0, placeId: null, holyGround: false, breaches: [], override: false };

/** A duel during one write: it hands the bout to the swordplay. */
export class OngoingFight {
  readonly fighters: Fighter[];
  private readonly book: ExchangeBook;
  private bout: Bout;
  private ground: Ground;
  private readonly before: Pick<Standing, keyof typeof NOT_BEGUN>;
  private readonly breaches: Breach[];
  private playedOut = false;

  constructor(
    private readonly swordplay: Swordplay,
    private readonly options: Options,
    readonly duel: Opening & { readonly standing?: Standing },
    readonly given: SortedRolls & { readonly override: boolean },
  ) {
    this.before = duel.standing ?? NOT_BEGUN;
    this.book = new ExchangeBook(swordplay, duel.seed, this.before.exchanges);
    this.fighters = [...duel.fighters];
    this.bout = copyOf(duel.standing?.bout ?? { round: 1, ending: null });
    this.ground = { placeId: this.before.placeId, holyGround: this.before.holyGround };
    this.breaches = [...this.before.breaches];
  }

  open(ground: Ground): void {
    const [a, b] = this.fighters.map((one) => this.swordplay.formOf(one, this.options));
    this.exchange({ kind: 'opening', placeId: ground.placeId }, (referee) => {
      this.bout = this.swordplay.open(referee, a, b);
      this.reach(referee, ground);
    });
  }

  move(move: Move): void {
    this.exchange(headingOf(move), (referee) => this.swordplay.move(referee, this.bout, move));
  }

  join(newcomer: Fighter): void {
    const ally = this.fighters.find(({ id }) => id === newcomer.side);
    this.fighters.push(newcomer);
    this.exchange(
      { kind: 'join', characterId: newcomer.id, targetId: newcomer.side },
      (referee) => {
        referee.step(
          'C1',
          () =>
            `${newcomer.name} steps in for ${ally?.name}, so it is not one on one: a Rule is broken.`,
        );
        this.breach('one-on-one');
        this.swordplay.join(referee, this.bout, this.swordplay.formOf(newcomer, this.options));
      },
    );
  }

  moveTo(ground: Ground): void {
    this.exchange({ kind: 'move-to', placeId: ground.placeId }, (referee) => {
      referee.step('C2', () => 'The fight moves to other ground.');
      this.reach(referee, ground);
    });
  }

  /** If `certain`, the swordplay has no say. */
  breakOff(trying: readonly string[], certain: boolean): void {
    const [characterId = null] = trying.length === 1 ? trying : [];
    this.exchange({ kind: 'break-off', characterId }, (referee) => {
      if (certain || !this.swordplay.breakOff) this.bout.ending = { outcome: 'broken-off' };
      else this.swordplay.breakOff(referee, this.bout, trying);
      const text = this.bout.ending ? 'The duel is broken off.' : 'The duel goes on.';
      referee.step(this.swordplay.rule, () => text);
    });
  }

  playOut(swordplay: Playable): void {
    let { round } = this.bout;
    let supplied = this.given.exchange;
    this.playedOut = true;
    playOut(
      swordplay,
      this.bout,
      () => this.book.nextReferee(this.fighters, supplied),
      (move, referee) => {
        this.book.note({ ...headingOf(move), round }, referee, supplied);
        [round, supplied] = [this.bout.round, {}];
      },
    );
  }

  get made(): readonly ExchangeRecord[] {
    return this.book.made;
  }

  get outcome(): Outcome | null {
    const endless = this.playedOut || this.bout.round > MAX_ROUNDS || this.book.count >= MAX_MOVES;
    return this.bout.ending?.outcome ?? (endless ? 'stalemate' : null);
  }

  standing(): Standing {
    const { swordplay, bout, breaches } = this;
    const conditions = idsOf(this.fighters).map(
      (id) => [id, swordplay.conditionOf(bout, id)] as const,
    );
    return {
      exchanges: this.book.count,
      bout,
      awaiting: this.outcome ? [] : swordplay.awaiting(bout),
      concealed: swordplay.concealed?.(bout) ?? [],
      conditions: Object.fromEntries(conditions),
      ...this.ground,
      breaches,
      override: this.before.override || this.given.override,
    };
  }

  sheetAfter(fighter: Fighter): object {
    return this.swordplay.sheetAfter(this.bout, fighter);
  }

  private reach(referee: Recorder, ground: Ground): void {
    const { holyGround } = ground;
    if (holyGround) {
      referee.step(
        'C2',
        () => 'This is holy ground, where immortals must not fight: a Rule is broken.',
      );
      this.breach('holy-ground');
    }
    if (holyGround !== this.ground.holyGround)
      this.swordplay.changeGround?.(referee, this.bout, holyGround);
    this.ground = ground;
  }

  private breach(rule: TheRule): void {
    if (!this.breaches.some((known) => known.rule === rule)) this.breaches.push({ rule });
  }

  private exchange(heading: Heading, play: (referee: Recorder) => void): void {
    const { round } = this.bout;
    const referee = this.book.nextReferee(this.fighters, this.given.exchange);
    play(referee);
    // The beheading's rolls come too early unless this exchange takes the head.
    const early = this.bout.ending?.outcome === 'beheaded' ? {} : this.given.beheading;
    this.book.note({ ...heading, round }, referee, { ...this.given.exchange, ...early });
  }
}
