import { BEGINNING } from '../../dates/point.js';
import type { WithSheet } from '../actor.js';
import type { Sheet } from '../character-state.js';
import { Dice, type Throw } from '../dice/dice.js';
import type { Options, Ruleset } from '../ruleset.js';
import { Scene } from '../deed-scene.js';
import type { Roll } from '../verdict.js';
import type { Referee, Score } from './referee.js';
import type { Fighter } from './swordplay.js';

/** A fighter in a duel that the table fights, with the sheet as it is by now. */
export interface Seat<S extends Sheet, O extends Options> extends Fighter<S> {
  sheet: S;
  readonly options: O;
  /** The last round in which each move that comes once a round was made. */
  readonly madeIn: Record<string, number>;
}

const NO_DICE = new Dice({ seed: '', supplied: {}, fresh: [] });

/** Nobody ages or wakes in mid-fight, so the rest of a character's state is left blank. */
const DUELLIST = {
  kind: 'immortal',
  status: 'alive',
  latent: null,
  born: null,
  sheetDate: null,
  agesFrom: null,
  yearsAged: 0,
  watcher: false,
} as const;

/** Lets a ruleset's ordinary actions work on one fighter: their dice and steps go to the referee. */
export class TableScene<S extends Sheet, O extends Options = Options> extends Scene<S, O> {
  readonly actor: WithSheet<S>;

  constructor(
    ruleset: Ruleset<S, O>,
    private readonly referee: Referee,
    { id, slug, name, age, sheet, options, point = BEGINNING }: Seat<S, O>,
    readonly holyGround: boolean,
  ) {
    super(ruleset, options, NO_DICE, point, false);
    this.actor = { id, slug, name, age, sheet, ...DUELLIST };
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
}
