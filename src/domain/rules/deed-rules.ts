import type { ZodObject, ZodType } from 'zod';
import type { Actor } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Facts } from './facts.js';
import type { Ruleset, Scene } from './ruleset.js';

/** Finds one of the deed's people by id. */
export type FindActor = (id: string) => Actor;

export interface JudgingContext {
  readonly actor: FindActor;
  /** For a Prize: the last sheets of its Game's dead. */
  readonly deadSheets: readonly Sheet[];
}

/** Who sees a kind of deed. By default a deed is seen by all who see its subject's true nature. */
export interface DeedVisibility {
  /** The deed is nothing but a change to a sheet, so only those who read sheets see it. */
  readonly onlyChangesSheet?: boolean;
  /** The subject's player sees the deed and its verdict even where sheets are closed. */
  readonly shownToOwnPlayer?: boolean;
  /** The deed can happen to a mortal, so it is seen even if its subject passes as one. */
  readonly happensToMortals?: boolean;
  /** The deed is hidden along with any of its people, or the nature of any but its `target`. */
  readonly hiddenWithAnyPerson?: boolean;
}

/** What the engine needs to know of a kind of deed. The facts name people as in `PeopleFields`. */
export interface DeedRules<F extends Facts = Facts> extends DeedVisibility {
  readonly name: F['kind'];
  readonly schema: ZodObject & ZodType<F>;
  /** Applies the deed to its people. The scene collects the verdict. */
  judge(scene: Scene, facts: F, context: JudgingContext): void;
  /** The time that the deed itself spends, which C12 does not pass for its subject again. */
  secondsSpent?(ruleset: Ruleset, facts: F): number;
  /** Names the deed within a sentence: "the beheading of Kane by Connor". */
  describe(facts: F, nameOf: (id: string) => string): string;
  /** Replaces the function of the same name, for facts that repeat ids in other fields. */
  renamePeople?(facts: F, rename: (id: string) => string): F;
  /** A character in such a deed cannot be deleted, even if the deed names nobody else. */
  readonly blocksDeletion?: boolean;
}
