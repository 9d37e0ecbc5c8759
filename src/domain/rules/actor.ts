import type { CharacterState, Sheet } from './character-state.js';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A character while one deed is judged: a copy that the rules may change. */
export interface Actor<S extends Sheet = Sheet> extends Mutable<Omit<CharacterState, 'sheet'>> {
  readonly id: string;
  /** For the names of rolls. It stays as it was when the deed was recorded. */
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

export function hasSheet<S extends Sheet>(actor: Actor<S>): actor is WithSheet<S> {
  return actor.sheet !== null;
}

export function isImmortal<S extends Sheet>(actor: Actor<S> | null): actor is Immortal<S> {
  return actor?.kind === 'immortal';
}
