import type { ZodObject, ZodType } from 'zod';
import type { Point } from '../../dates/point.js';
import type { Sheet } from '../character-state.js';
import type { Options } from '../options.js';
import type { JsonObject } from '../sheets/merge-patch.js';
import type { Referee } from './referee.js';

/** One who fights, with the sheet that they entered with. Nothing changes it during the duel. */
export interface Fighter<S extends Sheet = Sheet> {
  readonly id: string;
  /** For the names of rolls. */
  readonly slug: string;
  /** For the text of steps. */
  readonly name: string;
  /** The id of the combatant whom they fight for, which for the first two is their own. */
  readonly side: string;
  /** Whole years at the duel's date, if known. */
  readonly age: number | null;
  /** When the duel is fought, for what a sheet holds only until some date. */
  readonly point?: Point;
  readonly sheet: S;
}

/** How a fight ended by itself. */
export type Ending =
  | {
      readonly outcome: 'beheaded';
      readonly victim: string;
      readonly victor: string;
      /** The victor's blow destroyed the body, which counts as a beheading with no victor (C6). */
      readonly destroyed?: true;
    }
  | { readonly outcome: 'broken-off' };

/** A fight between two moves. A ruleset adds its own fields. It is stored, so it is plain JSON. */
export interface Bout {
  /** From 1. */
  round: number;
  ending: Ending | null;
}

export interface Awaited {
  readonly character: string;
  /** Never empty. Each is a whole move, which needs no target and no details. */
  readonly options: readonly string[];
}

export interface Move<Details extends object = object> {
  readonly character: string;
  /** One of the character's options. */
  readonly move: string;
  /** A fighter of the other side. Left out, the rules pick one. */
  readonly target?: string;
  readonly details?: Details;
}

/** A fighter's latest move, which the others may not know yet. */
export interface Concealed {
  readonly character: string;
  /** What it looks like to them, if anything. */
  readonly seenAs: string | null;
}

/** What can be told of a fighter in mid-fight. */
export interface Condition {
  /** Unable to fight on, for now. */
  readonly down: boolean;
  readonly wounds: JsonObject;
  readonly pools: Readonly<Record<string, number>>;
  /** Whatever else bears on the fight, in the ruleset's own words. */
  readonly stance: JsonObject;
}

/**
 * A ruleset's way of fighting. The methods that take a referee change the bout in place, and
 * carry on until somebody has a move to make or the bout has an ending.
 *
 * `Form` is the figures that a fighter brings. The odds work it out once for all their trials,
 * so a bout may hold it but must not change it.
 */
export interface Swordplay<
  S extends Sheet = Sheet,
  O extends Options = Options,
  Form = unknown,
  B extends Bout = Bout,
  Details extends object = object,
> {
  readonly rule: string;
  /** Every move, with what it does. */
  readonly moves: Readonly<Record<string, string>>;
  /** The moves that only the Storyteller may record. A player is not offered them. */
  readonly storytellerMoves?: readonly string[];
  /** Every roll, with what it is for. See dice/roll-names.ts for the names. */
  readonly rolls: Readonly<Record<string, string>>;
  /** What else a move may say: a strict object, with every field optional. */
  readonly details: ZodObject & ZodType<Details>;

  formOf(fighter: Fighter<S>, options: O): Form;
  open(referee: Referee, a: Form, b: Form): B;
  join(referee: Referee, bout: B, newcomer: Form): void;
  /** Empty only once the bout has an ending. */
  awaiting(bout: B): readonly Awaited[];
  /** The move is one that is awaited. Details that do not fit it get a `Refusal`. */
  move(referee: Referee, bout: B, move: Move<Details>): void;
  /** These fighters try to end it with no head taken. If left out, that always works. */
  breakOff?(referee: Referee, bout: B, trying: readonly string[]): void;
  /** The fight is on holy ground from now on, or no longer. */
  changeGround?(referee: Referee, bout: B, holy: boolean): void;
  /** The policy of `/resolve` and the odds. Left out where the table does the fighting. */
  choose?(bout: B, awaited: Awaited): Move<Details>;

  concealed?(bout: B): readonly Concealed[];
  conditionOf(bout: B, character: string): Condition;
  /** A copy of the fighter's sheet with the wounds and spending so far. */
  sheetAfter(bout: B, fighter: Fighter<S>): S;
}
