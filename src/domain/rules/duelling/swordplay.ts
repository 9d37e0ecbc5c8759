import type { ZodObject, ZodType } from 'zod';
import type { Point } from '../../dates/point.js';
import type { JsonObject } from '../../json/json-object.js';
import type { Sheet } from '../character-state.js';
import type { Options } from '../options.js';
import type { Referee } from './referee.js';

/** A character in a duel, with the sheet as it was at the start. A fighter is never changed. */
export interface Fighter<S extends Sheet = Sheet> {
  readonly id: string;
  /** For the names of rolls. */
  readonly slug: string;
  /** For the text of steps. */
  readonly name: string;
  /** The id of the combatant whose side the fighter is on. For the first two, their own id. */
  readonly side: string;
  /** Whole years at the duel's date, if known. */
  readonly age: number | null;
  /** When the duel is fought, for the traits of a sheet that expire. */
  readonly point?: Point;
  readonly sheet: S;
  /** A mortal or a pre-immortal, who has empty pools, and neither heals nor revives. */
  readonly mortal?: true;
}

export const STAKES = ['head', 'first-blood', 'yield'] as const;
export type Stakes = (typeof STAKES)[number];

/** What a duel is fought for, and whom it may not kill. `endings.ts` applies them. */
export interface Terms {
  readonly stakes: Stakes;
  /** The fighters whose death the timeline forbids. */
  readonly survivors?: readonly string[];
  /** The fighters who hold back a killing blow. */
  readonly merciful?: readonly string[];
}

/** The ways to lose a duel and live. */
export const DEFEATS = ['first-blood', 'yielded', 'spared', 'escaped'] as const;

/** How the rules ended a fight. */
export type Ending =
  | {
      readonly outcome: 'beheaded';
      readonly victim: string;
      readonly victor: string;
      /** The victor's blow destroyed the body, which counts as a beheading with no victor (C6). */
      readonly destroyed?: true;
    }
  | { readonly outcome: (typeof DEFEATS)[number]; readonly victim: string; readonly victor: string }
  | { readonly outcome: 'broken-off' };

/** The state of a fight between two moves. A ruleset adds its own fields. Stored as plain JSON. */
export interface Bout {
  /** From 1. */
  round: number;
  ending: Ending | null;
  /** Set by the engine once the bout is open. Without terms, the duel is for the head. */
  terms?: Terms;
  /** Set by the engine while a fighter who has yielded waits to be beheaded or spared. */
  surrender?: { readonly by: string; readonly to: string };
}

export interface Awaited {
  readonly character: string;
  /** The moves on offer. Never empty, and each works with no target and no details. */
  readonly options: readonly string[];
}

export interface Move<Details extends object = object> {
  readonly character: string;
  /** One of the character's options. */
  readonly move: string;
  /** A fighter of the other side. If omitted, the rules pick the target. */
  readonly target?: string;
  readonly details?: Details;
  /** The details are a player's, and so may have none of an action's `storytellerFields`. */
  readonly byPlayer?: boolean;
}

/** A fighter's latest move, which the other fighters may not know yet. */
export interface Concealed {
  readonly character: string;
  /** What the move looks like to the other fighters, if anything. */
  readonly seenAs: string | null;
}

/** A summary of a fighter's state in mid-fight. */
export interface Condition {
  /** Unable to fight on, for now. */
  readonly down: boolean;
  readonly wounds: JsonObject;
  readonly pools: Readonly<Record<string, number>>;
  /** Anything else that affects the fight, in the ruleset's own terms. */
  readonly stance: JsonObject;
}

/**
 * A ruleset's rules for duels. The methods that take a referee change the bout in place, and
 * continue until a fighter has a move to make or the bout has an ending.
 *
 * `Form` holds a fighter's combat figures. The odds compute a form once for all trials, so a bout
 * may hold it but must not change it.
 */
export interface Swordplay<
  S extends Sheet = Sheet,
  O extends Options = Options,
  Form = unknown,
  B extends Bout = Bout,
  Details extends object = object,
> {
  readonly rule: string;
  /** The table fights a duel unless it is opened with `refereed: true`. */
  readonly optIn?: boolean;
  /** What every move does, by name. */
  readonly moves: Readonly<Record<string, string>>;
  /** The moves that only the Storyteller may record. A player is not offered them. */
  readonly storytellerMoves?: readonly string[];
  /** The purpose of every roll, by name. See `isRollName` for placeholders in names. */
  readonly rolls: Readonly<Record<string, string>>;
  /** The schema of a move's details: a strict object, with every field optional. */
  readonly details: ZodObject & ZodType<Details>;

  /** The details that a move reads, for a client to offer. By default, all. */
  detailsOf?(move: string): readonly string[];

  formOf(fighter: Fighter<S>, options: O): Form;
  open(referee: Referee, a: Form, b: Form): B;
  join(referee: Referee, bout: B, newcomer: Form): void;
  /** Empty only once the bout has an ending. */
  awaiting(bout: B): readonly Awaited[];
  /** `move` is always an awaited move. Throws a `Refusal` for details that do not fit. */
  move(referee: Referee, bout: B, move: Move<Details>): void;
  /** The fighters in `trying` try to end the duel with no head taken. By default, they succeed. */
  breakOff?(referee: Referee, bout: B, trying: readonly string[]): void;
  /** Called when the fight moves onto holy ground, or off it. */
  changeGround?(referee: Referee, bout: B, holy: boolean): void;
  /** Called before a fighter beheads one who has yielded, who is spared if it returns false. */
  mayBehead?(referee: Referee, bout: B, character: string, victim: string): boolean;
  /** Whether a newcomer is not in the fight yet, and so is no partner and takes no surrender. */
  isKeptOut?(bout: B, character: string): boolean;
  /** Picks moves for `/resolve` and the odds. Omitted where the table does the fighting. */
  choose?(bout: B, awaited: Awaited): Move<Details>;

  concealed?(bout: B): readonly Concealed[];
  conditionOf(bout: B, character: string): Condition;
  /** A copy of the fighter's sheet with the wounds and spending so far. */
  sheetAfter(bout: B, fighter: Fighter<S>): S;
}
