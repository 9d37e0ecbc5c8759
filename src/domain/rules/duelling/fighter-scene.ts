import { BEGINNING } from '../../dates/point.js';
import type { WithSheet } from '../actor.js';
import type { Sheet } from '../character-state.js';
import { DeedScene } from '../deed-scene.js';
import { Dice, type Score, type Throw } from '../dice/dice.js';
import type { Options } from '../options.js';
import type { Ruleset, TableScene } from '../ruleset.js';
import type { Roll } from '../verdict.js';
import type { Referee } from './referee.js';
import type { Bout, Fighter } from './swordplay.js';

/** A fighter in a duel that the table fights, with the wounds and spending so far on the sheet. */
export interface TableFighter<S extends Sheet, O extends Options> extends Fighter<S> {
  sheet: S;
  readonly options: O;
  /** For each once-per-round move, the last round in which the fighter made it. */
  readonly madeIn: Record<string, number>;
  /** See `TableScene.state`. */
  state?: object;
}

export interface TableBout<S extends Sheet = Sheet, O extends Options = Options> extends Bout {
  holyGround: boolean;
  seats: TableFighter<S, O>[];
}

const NO_DICE = new Dice({ seed: '', supplied: {}, fresh: [] });

/** Nobody ages or wakes in mid-fight, so the rest of a character's state is left blank. */
const BLANK_STATE = {
  status: 'alive',
  latent: null,
  born: null,
  sheetDate: null,
  agesFrom: null,
  yearsAged: 0,
  watcher: false,
} as const;

/** Runs a ruleset's ordinary actions on one fighter, sending dice and steps to the referee. */
export class FighterScene<S extends Sheet, O extends Options>
  extends DeedScene<S, O>
  implements TableScene<S, O>
{
  readonly actor: WithSheet<S>;
  readonly holyGround: boolean;
  readonly round: number;
  readonly state: object;

  constructor(
    ruleset: Ruleset<S, O>,
    private readonly referee: Referee,
    private readonly bout: TableBout<S, O>,
    private readonly seat: TableFighter<S, O>,
    readonly playerDetails?: object,
  ) {
    super(ruleset, seat.options, NO_DICE, seat.point ?? BEGINNING, false);
    const { id, slug, name, age, sheet, mortal } = seat;
    const kind = mortal ? 'mortal' : 'immortal';
    this.actor = { id, slug, name, age, sheet, kind, ...BLANK_STATE };
    this.holyGround = bout.holyGround;
    this.round = bout.round;
    this.state = seat.state ??= {};
  }

  get isNewcomer(): boolean {
    return this.seat.side !== this.seat.id;
  }

  get foes(): TableScene<S, O>[] {
    return this.scenesOf(({ side }) => side !== this.seat.side);
  }

  get allies(): TableScene<S, O>[] {
    return this.scenesOf(({ id, side }) => side === this.seat.side && id !== this.seat.id);
  }

  override step(rule: string, text: string): void {
    this.referee.step(rule, () => text);
  }

  override ruling(rule: string, text: string): void {
    this.referee.ruling(rule, () => text);
  }

  override roll(name: string, thrown: Throw, score?: Score): Roll {
    return this.referee.roll(name, this.actor.slug, thrown, score);
  }

  private scenesOf(matches: (fighter: Fighter<S>) => boolean): TableScene<S, O>[] {
    const { ruleset, referee, bout } = this;
    return bout.seats.filter(matches).map((seat) => new FighterScene(ruleset, referee, bout, seat));
  }
}
