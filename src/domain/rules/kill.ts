import type { JsonObject } from '../json/json-object.js';
import type { Actor, Immortal } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Bystander } from './facts.js';

/** The beheading of an immortal, with each character's role as C7 defines it. */
export interface Kill<S extends Sheet> {
  readonly victim: Immortal<S>;
  /** Whoever struck, mortal or not. */
  readonly victor: Actor<S> | null;
  /** The victor, if immortal. */
  readonly striker: Immortal<S> | null;
  /** The immortals who fought beside an immortal striker. */
  readonly partners: readonly Immortal<S>[];
  /** The other immortals present, nearest first. */
  readonly bystanders: readonly Bystander<Immortal<S>>[];
  /** Every partner and bystander, mortals included. A partner is at a distance of 0. */
  readonly nearby: readonly Bystander<Actor<S>>[];
  readonly holyGround: boolean;
  readonly ranged: boolean;
  readonly choices: JsonObject;
}

export interface KillByImmortal<S extends Sheet> extends Kill<S> {
  readonly striker: Immortal<S>;
}
