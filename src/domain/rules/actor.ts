import type { CharacterState, Fate, Sheet } from './character-state.js';
import type { AccountKind } from './verdict.js';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A character while one deed is judged: a copy that the rules may change. */
export interface Actor<S extends Sheet = Sheet> extends Mutable<Omit<CharacterState, 'sheet'>> {
  readonly id: string;
  /** The slug when the deed was recorded, so that the names of its rolls never change. */
  readonly slug: string;
  /** For the text of steps. */
  readonly name: string;
  /** Whole years at the deed's date, if both dates are known. */
  readonly age: number | null;
  sheet: S | null;
}

export interface WithSheet<S extends Sheet = Sheet> extends Actor<S> {
  sheet: S;
}

export interface Immortal<S extends Sheet = Sheet> extends WithSheet<S> {
  kind: 'immortal';
}

/** The characters that an action's input names, by field. */
export type Others<S extends Sheet> = Readonly<Partial<Record<string, Actor<S>>>>;

/** One end of a transfer: a character, or an account such as the ether. */
export type Party<S extends Sheet> = WithSheet<S> | Exclude<AccountKind, 'character'>;

export interface DeathDetails<S extends Sheet> {
  readonly killer: Actor<S> | null;
  /** Who carries the dead immortal in the lineage. */
  readonly heir: Party<S>;
  /** Who receives what is left in the pools. The ether by default (C11). */
  readonly remains?: Party<S>;
  readonly fate?: Fate;
}

export function hasSheet<S extends Sheet>(actor: Actor<S>): actor is WithSheet<S> {
  return actor.sheet !== null;
}

export function isImmortal<S extends Sheet>(actor: Actor<S> | null): actor is Immortal<S> {
  return actor?.kind === 'immortal';
}
