import type { ZodObject, ZodType } from 'zod';
import type { Actor, Immortal } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Bystander, FirstDeathFacts } from './facts.js';
import type { Flaw } from './refusal.js';
import type { Scene } from './scene.js';
import type { JsonObject } from './sheets/merge-patch.js';
import type { Stated } from './sheets/stated.js';

export type Options = object;

/** One kind of Quickening that a sheet holds. Only transfers may change it. */
export interface Pool<S extends Sheet> {
  get(sheet: S): number;
  set(sheet: S, amount: number): void;
}

export interface Credits {
  readonly rulebook: string | null;
  readonly author: string | null;
  readonly hostSystem: string | null;
}

/** Our decision where a rulebook is silent or contradicts itself. */
export interface Ruling {
  readonly rule: string;
  readonly text: string;
}

/** The beheading of an immortal, with the roles sorted out by C7. */
export interface Kill<S extends Sheet> {
  readonly victim: Immortal<S>;
  /** Whoever struck, mortal or not. */
  readonly victor: Actor<S> | null;
  /** The victor, if immortal. */
  readonly striker: Immortal<S> | null;
  /** The immortals who fought beside an immortal striker. */
  readonly partners: readonly Immortal<S>[];
  /** The other immortals there, nearest first. */
  readonly bystanders: readonly Bystander<Immortal<S>>[];
  readonly holyGround: boolean;
  readonly ranged: boolean;
  readonly choices: JsonObject;
}

export interface Duel<S extends Sheet> extends Kill<S> {
  readonly striker: Immortal<S>;
}

/** A ruleset's part in a beheading. The common rules call these in the order of C7. */
export interface BeheadingRules<S extends Sheet, O extends Options> {
  /** What the Storyteller may decide, if anything. */
  readonly choices?: ZodType;
  /** C5: mortal witnesses earn a note. */
  readonly secrecy?: boolean;
  /** The penalty for holy ground. If it settles the matter, it also says who dies. */
  holyGround?(scene: Scene<S, O>, duel: Duel<S>): 'settled' | 'absorbs';
  /** The penalty for killing a mortal there. Having one makes that a breach. */
  mortalOnHolyGround?(scene: Scene<S, O>, striker: Immortal<S>, choices: JsonObject): void;
  receiver(scene: Scene<S, O>, kill: Kill<S>): Immortal<S> | null;
  /** The gain, then partners and dark Quickening. What the victim has left goes to the ether. */
  absorb(scene: Scene<S, O>, kill: Kill<S>, receiver: Immortal<S>): void;
  /** What happens with no receiver, before all of it goes to the ether. */
  disperse(scene: Scene<S, O>, kill: Kill<S>): void;
}

export interface Ruleset<S extends Sheet = Sheet, O extends Options = Options> {
  readonly id: string;
  /** Raise it whenever the same deed would get another verdict. */
  readonly version: number;
  readonly name: string;
  readonly summary: string;
  readonly credits: Credits;
  readonly rulings: readonly Ruling[];
  /** The rulebook's tables, as the rules use them. */
  readonly tables: Readonly<Record<string, readonly object[]>>;
  /** Every option has a default. */
  readonly options: ZodObject & ZodType<O>;
  readonly sheet: ZodObject & ZodType<S>;
  /** The rule to name when a sheet is refused. */
  readonly sheetRule: string;
  readonly pools: Readonly<Record<string, Pool<S>>>;
  /** Whether a new campaign shows sheets to everyone. */
  readonly openSheets: boolean;
  /** A pool that only counts whom its owner carries, and so would give a hidden link away. */
  readonly lineagePool?: string;
  /** Matches the name of every roll that the ruleset can make. */
  readonly rollNames?: RegExp;
  readonly beheading: BeheadingRules<S, O>;

  /** Derives what the sheet leaves out, and fills the rest from the average immortal (C9, C10). */
  create(stated: Stated<S>, context: { age: number | null; options: O }): S;
  /** Limits that one field sets on another. */
  check?(sheet: S): Flaw[];
  /** Where there are several Games, the one that this immortal plays in. */
  gameOf?(sheet: S): string;
  /** Whether this First Death wakes the pre-immortal. If not, it is final. */
  wakes?(scene: Scene<S, O>, character: Actor<S>, death: FirstDeathFacts): boolean;
  prize?(scene: Scene<S, O>, winner: Immortal<S>): void;
}
