import type { ZodObject } from 'zod';
import type { Action } from '../action.js';
import type { Sheet } from '../character-state.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { Options } from '../ruleset.js';
import type { Condition } from './swordplay.js';
import type { TableScene } from './fighter-scene.js';

/** Something that happens to one fighter's sheet while the table fights. */
export interface TableMove<S extends Sheet, O extends Options = Options> {
  readonly summary: string;
  /** It falls on a fighter of the other side, and not on whoever makes it. */
  readonly hostile?: boolean;
  /** A player may not record it. That goes without saying for a hostile move. */
  readonly storyteller?: boolean;
  readonly oncePerRound?: boolean;
  /** The details that it reads. Any other is refused. */
  readonly takes?: readonly string[];
  /** Whether it would work now with no details. If left out, always. */
  offered?(scene: TableScene<S, O>): boolean;
  perform(scene: TableScene<S, O>, details: object): void;
}

/** What a ruleset with no swordplay of its own adds to the rounds and the head. */
export interface TableRules<S extends Sheet, O extends Options = Options> {
  /** The rule of wounds. */
  readonly rule: string;
  readonly moves: Readonly<Record<string, TableMove<S, O>>>;
  /** A strict object, with every field optional. */
  readonly details: ZodObject;
  readonly rolls?: Readonly<Record<string, string>>;
  /** What holy ground changes in a fight, for the step that says it has been reached. */
  readonly holyGround?: { readonly rule: string; readonly text: string };
  conditionOf(sheet: S): Omit<Condition, 'pools'>;
  /** Asked of every fighter when some try to break off. The duel ends only if it lets all go. */
  letsGo?(scene: TableScene<S, O>, trying: boolean): boolean;
}

/** Has the scene's fighter do one of the ruleset's ordinary actions. */
export function act<S extends Sheet, O extends Options>(
  scene: TableScene<S, O>,
  action: Action<S, O>,
  input: object,
): void {
  const parsed = action.input.safeParse(input);
  if (!parsed.success) {
    const flaws = parsed.error.issues.map(({ path, message }) => ({
      pointer: pointerTo(...path),
      detail: message,
    }));
    throw Refusal.ofFields('invalid-action', flaws, action.rule);
  }
  action.perform(scene, scene.actor, parsed.data, {});
}
