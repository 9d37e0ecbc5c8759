import { z } from 'zod';
import type { Actor, WithSheet } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Scene } from './deed-scene.js';
import type { JsonObject } from './sheets/merge-patch.js';

/** For a field of an input that names another character. List it in `others` too. */
export const characterField = z.string().min(1).max(200).describe("A character's id or slug.");

/** The characters that an input names, by field. A field that was left out has none. */
export type Others<S extends Sheet> = Readonly<Partial<Record<string, Actor<S>>>>;

interface Offered<Input> {
  readonly rule: string;
  /** One or two sentences, for a client to show beside the form. */
  readonly summary: string;
  /** A strict object. Its fields sit beside the request's own, so they need other names. */
  readonly input: z.ZodObject & z.ZodType<Input>;
  /**
   * The fields that name other characters. One who is `willing` gives something up, so a player
   * must hold the key to them too.
   */
  readonly others?: Readonly<Record<string, 'affected' | 'willing'>>;
}

/** Something that a character does between duels: a deed on the timeline. */
export interface Action<
  S extends Sheet = Sheet,
  O extends object = object,
  Input = unknown,
> extends Offered<Input> {
  /** A player may not record it. If `secret`, no player even reads of it. */
  readonly storyteller?: 'only' | 'secret';
  /** A pre-immortal may do it too. */
  readonly beforeFirstDeath?: boolean;
  /** Its input has a `game`, which is filled with the number of a new Game if left out. */
  readonly opensGame?: boolean;
  perform(scene: Scene<S, O>, actor: WithSheet<S>, input: Input, others: Others<S>): void;
}

/** Something to ask about a character. It changes nothing, and is not recorded. */
export interface Question<
  S extends Sheet = Sheet,
  O extends object = object,
  Input = unknown,
> extends Offered<Input> {
  /** Gives the figures, and explains them in the scene's steps. */
  answer(scene: Scene<S, O>, actor: WithSheet<S>, input: Input, others: Others<S>): JsonObject;
}

/** Definers for one ruleset's actions and questions, which infer each one's input from its schema. */
export function definersFor<S extends Sheet, O extends object = object>(): {
  action: <Input>(action: Action<S, O, Input>) => Action<S, O>;
  question: <Input>(question: Question<S, O, Input>) => Question<S, O>;
} {
  return { action: (action) => action, question: (question) => question };
}
