// The contract between the engine and a ruleset. A ruleset's functions receive a Scene, and a
// Scene holds its Ruleset, so the types that refer to each other are declared together.
import type { ZodObject, ZodType } from 'zod';
import type { Elapsed } from '../dates/elapsed.js';
import type { Point } from '../dates/point.js';
import type { JsonObject } from '../json/json-object.js';
import type { Actor, DeathDetails, Immortal, Others, WithSheet } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Dice, Score, Throw } from './dice/dice.js';
import type { ConditionNames } from './duelling/describe-condition.js';
import type { Condition, Swordplay } from './duelling/swordplay.js';
import type { FirstDeathFacts } from './facts.js';
import type { Kill, KillByImmortal } from './kill.js';
import type { Cost, Ledger } from './ledger.js';
import type { Options } from './options.js';
import type { Requirement } from './refusal.js';
import type { RuleTexts } from './rule-texts.js';
import type { Stated } from './sheets/partial-sheet.js';
import type { SheetRules } from './sheets/sheet-rules.js';
import type { Breach, Death, Effect, Roll, Step } from './verdict.js';

export interface Ruleset<S extends Sheet = Sheet, O extends Options = Options> extends SheetRules<
  S,
  O
> {
  readonly id: string;
  /** Raise the version whenever the same deed would get another verdict. */
  readonly version: number;
  readonly name: string;
  readonly summary: string;
  readonly credits: Readonly<Record<'rulebook' | 'author' | 'hostSystem', string | null>>;
  /** What each rule that a step cites says, by its id. */
  readonly rules?: RuleTexts;
  /** What to call a key or a value on screen, wherever it occurs, if it does not read well: `iq` is "I.Q.". */
  readonly labels?: Readonly<Record<string, string>>;
  readonly rulings: readonly Ruling[];
  /** The rulebook's tables, as the rules use them. */
  readonly tables: Readonly<Record<string, readonly object[]>>;
  /** The tables and rolls that the rulebook hides from players. */
  readonly secretTables?: readonly string[];
  readonly secretRolls?: readonly string[];
  /** Every option has a default. */
  readonly options: ZodObject & ZodType<O>;
  /** The purpose of every roll, by name. See `isRollName` for placeholders in names. */
  readonly rolls: Readonly<Record<string, string>>;
  readonly beheading: BeheadingRules<S, O>;
  /** Rules for every blow. Without them the table always fights. Read through `swordplayOf`. */
  readonly swordplay?: Swordplay<S, O>;
  /** What a duel records while the table fights. By default, only rounds and the beheading. */
  readonly atTheTable?: TableRules<S, O>;
  /** What to call a fighter's wounds, pools and stance, where the keys would not read well. */
  readonly conditionNames?: ConditionNames;
  readonly actions: Readonly<Record<string, Action<S, O>>>;
  readonly questions: Readonly<Record<string, Question<S, O>>>;

  /** The sheet with which a mortal duels, as `create` takes it. By default, the average immortal's. */
  readonly averageMortal?: Stated<S>;

  /**
   * Heals and refills an immortal for the time since their last deed (C12). Rolls no dice, and adds
   * a step only if something changes. The step gives no length, which could reveal a hidden deed.
   */
  passTime?(scene: Scene<S, O>, actor: Immortal<S>, elapsed: Elapsed): void;
  /** The same for a pre-immortal, whom time otherwise leaves as they are. */
  passTimeBeforeFirstDeath?(scene: Scene<S, O>, actor: WithSheet<S>, elapsed: Elapsed): void;
  /** A random immortal within the budget. May roll the age, if none is given. */
  random?(scene: Scene<S, O>, age: number | null): { sheet: Stated<S>; age: number | null };
  /** Whether this First Death wakes the pre-immortal. If not, the death is final. */
  wakes?(scene: Scene<S, O>, character: Actor<S>, death: FirstDeathFacts): boolean;
  /** `dead` has the last sheets of the Game's dead, if the ruleset has `games`. */
  prize?(scene: Scene<S, O>, winner: Immortal<S>, dead: readonly S[]): void;
}

/** This project's decision where a rulebook is silent or contradicts itself. */
export interface Ruling {
  readonly rule: string;
  readonly text: string;
  /** The text would reveal something that the rulebook hides from players. */
  readonly secret?: boolean;
}

/** One deed being judged. The rules act on the scene, which collects the parts of the verdict. */
export interface Scene<S extends Sheet = Sheet, O extends Options = Options> {
  readonly ruleset: Ruleset<S, O>;
  readonly options: O;
  readonly dice: Dice;
  readonly point: Point;
  /** True if the deed is already stored and is being judged again. It cannot be refused then. */
  readonly again: boolean;
  readonly ledger: Ledger<S>;
  readonly rolls: Map<string, Roll>;
  readonly effects: Effect[];
  readonly steps: Step[];
  readonly warnings: string[];
  readonly deaths: Death[];
  /** The Rules that an action breaks. The common rules find a beheading's breaches. */
  readonly breaches: Breach[];

  step(rule: string, text: string): void;
  /** Adds a step that rests on a `Ruling`. */
  ruling(rule: string, text: string): void;
  effect(effect: Effect): void;
  /** The result is the sum of the faces, unless `score` is given. */
  roll(name: string, thrown: Throw, score?: Score): Roll;
  /** Hides the steps, rolls and effects of `work` from players. */
  secretly<Result>(work: () => Result): Result;
  /**
   * Refuses a new deed unless `holds`. A stored deed gets a warning instead, so the caller must
   * carry on and leave a valid sheet.
   */
  demand(holds: boolean, requirement: Requirement, cause: string): boolean;
  /** Takes a cost from a pool. The source covers what a stored deed can no longer afford. */
  pay(from: WithSheet<S>, cost: Cost<S>): void;
  /** Ends a life and empties the character's pools (C11). */
  kill(actor: Actor<S>, details: DeathDetails<S>): void;
  /** The actor's pools in words: "12 permanent and 3 temporary". */
  holdings(actor: WithSheet<S>): string;
}

/** A ruleset's part in a beheading. The common rules call the methods in the order of C7. */
export interface BeheadingRules<S extends Sheet, O extends Options> {
  /** What the Storyteller may decide, if anything. */
  readonly choices?: ZodType;
  /** C5: mortal witnesses earn a note. */
  readonly secrecy?: boolean;
  /** True if holy ground, partners or bystanders can make the sheets decide who dies. */
  readonly perilous?: boolean;
  /** The penalty for holy ground. `settled` means that the penalty has also decided who dies. */
  holyGround?(scene: Scene<S, O>, kill: KillByImmortal<S>): 'settled' | 'absorbs';
  /** The penalty for killing a mortal on holy ground. If defined, such a kill is a breach. */
  mortalOnHolyGround?(scene: Scene<S, O>, striker: Immortal<S>, choices: JsonObject): void;
  receiver(scene: Scene<S, O>, kill: Kill<S>): Immortal<S> | null;
  /** The gain, then partners and dark Quickening. What the victim has left goes to the ether. */
  absorb(scene: Scene<S, O>, kill: Kill<S>, receiver: Immortal<S>): void;
  /** Runs if there is no receiver, as in a `death`, before the Quickening goes to the ether. */
  disperse(scene: Scene<S, O>, kill: Kill<S>): void;
}

interface ActionOrQuestion<Input> {
  readonly rule: string;
  /** One or two sentences, for a client to show beside the form. */
  readonly summary: string;
  /** A strict object. Its fields sit beside the request's own, so they need other names. */
  readonly input: ZodObject & ZodType<Input>;
  /**
   * The input's fields that name other characters. A `willing` character gives something up, so
   * a player must hold that character's key too.
   */
  readonly others?: Readonly<Record<string, 'affected' | 'willing'>>;
}

/** Something that a character does between duels: a deed on the timeline. */
export interface Action<
  S extends Sheet = Sheet,
  O extends Options = Options,
  Input = unknown,
> extends ActionOrQuestion<Input> {
  /** Only the Storyteller may record the action. If `secret`, players never see it either. */
  readonly storyteller?: 'only' | 'secret';
  /** The input's fields that only the Storyteller may give. */
  readonly storytellerFields?: readonly string[];
  /** A pre-immortal may take the action too. */
  readonly beforeFirstDeath?: boolean;
  /** The input has a `game`, which defaults to the number of a new Game. */
  readonly opensGame?: boolean;
  /** The time that the action itself spends, as a night's rest does. */
  seconds?(input: Input): number;
  /** What the character does, to follow their name in a title: "spends 2 points to heal". */
  describe?(input: Input): string;
  perform(scene: Scene<S, O>, actor: WithSheet<S>, input: Input, others: Others<S>): void;
}

/** Something to ask about a character. A question changes nothing, and is not recorded. */
export interface Question<
  S extends Sheet = Sheet,
  O extends Options = Options,
  Input = unknown,
> extends ActionOrQuestion<Input> {
  /** Returns the figures, and explains them in the scene's steps. */
  answer(scene: Scene<S, O>, actor: WithSheet<S>, input: Input, others: Others<S>): JsonObject;
}

/**
 * One fighter in a duel that the table fights. The `kind` of the actor is `mortal` for a
 * pre-immortal too. `State` is what the ruleset remembers of the fighter until the duel ends.
 */
export interface TableScene<
  S extends Sheet,
  O extends Options = Options,
  State extends object = object,
> extends Scene<S, O> {
  readonly actor: WithSheet<S>;
  readonly holyGround: boolean;
  readonly round: number;
  /** The fighter is not one of the first two. */
  readonly isNewcomer: boolean;
  /** Plain JSON, which the rules change in place. It starts empty. */
  readonly state: Partial<State>;
  /** The fighters of the other side, and the rest of this one's, in the order of their arrival. */
  readonly foes: readonly TableScene<S, O, State>[];
  readonly allies: readonly TableScene<S, O, State>[];
  /** The move's details, if a player gave them. `act` holds them to `storytellerFields`. */
  readonly playerDetails?: object;
}

/** Something that happens to one fighter's sheet while the table fights. */
export interface TableMove<
  S extends Sheet,
  O extends Options = Options,
  State extends object = object,
> {
  readonly summary: string;
  /** The move is an attack: it changes the sheet of an opponent, not of the fighter who makes it. */
  readonly hostile?: boolean;
  /** Only the Storyteller may record the move. Implied by `hostile`. */
  readonly storyteller?: boolean;
  /** A mortal may make the move too. Implied by `hostile`. */
  readonly mortals?: boolean;
  readonly oncePerRound?: boolean;
  /** The details that the move reads. Any other is refused. */
  readonly takes?: readonly string[];
  /** Whether the move would work now with no details. By default, always. */
  offered?(scene: TableScene<S, O, State>): boolean;
  /** `scene` is the opponent's if the move is hostile, and otherwise the same as `mover`. */
  perform(scene: TableScene<S, O, State>, details: object, mover: TableScene<S, O, State>): void;
}

/** The wounds and spending that a duel records while the table fights. */
export interface TableRules<
  S extends Sheet,
  O extends Options = Options,
  State extends object = object,
> {
  /** The id of the rule for wounds. */
  readonly rule: string;
  readonly moves: Readonly<Record<string, TableMove<S, O, State>>>;
  /** A strict object, with every field optional. */
  readonly details: ZodObject;
  readonly rolls?: Readonly<Record<string, string>>;
  /** The step to add when a fight reaches holy ground. */
  readonly holyGround?: { readonly rule: string; readonly text: string };
  /** A fighter who is `down` can neither behead nor make a hostile move. */
  conditionOf(sheet: S, scene: TableScene<S, O, State>): Omit<Condition, 'pools'>;
  /** A sentence that says why a fighter who is not down cannot attack now, or else null. */
  forbidsAttack?(scene: TableScene<S, O, State>): string | null;
  /** False for a fighter who can attack, but is not offered `behead`. */
  canBehead?(scene: TableScene<S, O, State>): boolean;
  /** Called for every fighter when the fight has moved onto holy ground, or off it. */
  changeGround?(scene: TableScene<S, O, State>): void;
  /** Called for every fighter, mortals too, when `scene.round` ends. */
  endRound?(scene: TableScene<S, O, State>): void;
  /** Called for every fighter on entering the duel. */
  enter?(scene: TableScene<S, O, State>): void;
  /** Whether a fighter who has joined is not in the fight yet: see `Swordplay.isKeptOut`. */
  isKeptOut?(scene: TableScene<S, O, State>): boolean;
  /** Called for every fighter when some try to break off. The duel ends if all return true. */
  letsGo?(scene: TableScene<S, O, State>, trying: boolean): boolean;
}
