import type { ZodObject, ZodType } from 'zod';
import type { Action, Question } from './action.js';
import type { Actor, Immortal } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Swordplay } from './duelling/swordplay.js';
import type { TableRules } from './duelling/table-rules.js';
import type { Bystander, FirstDeathFacts } from './facts.js';
import type { Flaw } from './refusal.js';
import type { Scene } from './deed-scene.js';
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
  /** It would give away something that the rulebook keeps from the players. */
  readonly secret?: boolean;
}

export interface Creation<O extends Options = Options> {
  /** Whole years at the sheet's date, if known. */
  readonly age: number | null;
  readonly options: O;
  /** The newest Game that has room. */
  readonly game: number;
  /** Left out where there is no campaign to tell. */
  readonly livingTeacher?: boolean;
}

/** Where a starting sheet goes beyond the rulebook's budget. It is never a refusal (C9). */
export interface Finding {
  readonly rule: string;
  /** A dotted path into the sheet, or null for the sheet as a whole. */
  readonly field: string | null;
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

export interface KillByImmortal<S extends Sheet> extends Kill<S> {
  readonly striker: Immortal<S>;
}

/** A ruleset's part in a beheading. The common rules call these in the order of C7. */
export interface BeheadingRules<S extends Sheet, O extends Options> {
  /** What the Storyteller may decide, if anything. */
  readonly choices?: ZodType;
  /** C5: mortal witnesses earn a note. */
  readonly secrecy?: boolean;
  /** Set it if holy ground, partners or bystanders can make the sheets decide who dies. */
  readonly perilous?: boolean;
  /** The penalty for holy ground. If it settles the matter, it also says who dies. */
  holyGround?(scene: Scene<S, O>, kill: KillByImmortal<S>): 'settled' | 'absorbs';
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
  /** The tables and rolls that the rulebook keeps from the players. */
  readonly secretTables?: readonly string[];
  readonly secretRolls?: readonly string[];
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
  /** Every roll that it can make, with what it is for. See dice/roll-names.ts for the names. */
  readonly rolls: Readonly<Record<string, string>>;
  readonly beheading: BeheadingRules<S, O>;
  /** Left out, the table fights. Read it through `swordplayOf`. */
  readonly swordplay?: Swordplay<S, O>;
  /** What a duel records while the table fights. Left out, only the rounds and the head. */
  readonly atTheTable?: TableRules<S, O>;
  readonly actions: Readonly<Record<string, Action<S, O>>>;
  readonly questions: Readonly<Record<string, Question<S, O>>>;
  /** Where there are several Games: how many immortals one holds, and which is this sheet's. */
  readonly games?: { readonly capacity: number; readonly rule?: string; of(sheet: S): number };

  /** Derives what the sheet leaves out, and fills the rest from the average immortal (C9, C10). */
  create(stated: Stated<S>, creation: Creation<O>): S;
  /** What a sheet's pools hold, where their names alone would not read well aloud. */
  holdings?(sheet: S): string;
  /** Limits that one field sets on another. A flaw may name its own rule. */
  check?(sheet: S): (Flaw & { readonly rule?: string })[];
  budget?(sheet: S, creation: Creation<O>): Finding[];
  /** A random immortal within the budget. It may roll the age, if that is not given. */
  random?(scene: Scene<S, O>, age: number | null): { sheet: Stated<S>; age: number | null };
  /** Figures that follow from a sheet, and so are not kept on it. Players see them too. */
  derive?(sheet: S, context: Omit<Creation<O>, 'game'>): JsonObject;
  /** The sheet without what the rulebook keeps from the players. It must not change its argument. */
  redact?(sheet: S): Sheet;
  /** Whether this First Death wakes the pre-immortal. If not, it is final. */
  wakes?(scene: Scene<S, O>, character: Actor<S>, death: FirstDeathFacts): boolean;
  /** `fallen` has the last sheets of the Game's dead, if the ruleset has `games`. */
  prize?(scene: Scene<S, O>, winner: Immortal<S>, fallen: readonly S[]): void;
}
