import type { Referee } from '../../../duelling/referee.js';
import type { Payment } from '../dice.js';
import type { Declaration, Duellist, IntentOf, PoolBout } from './bout.js';
import type { Attack, PoolDetails } from './moves.js';

/** `sword` is for attacks, parries and blocks. */
export type PoolName = 'initiative' | 'sword' | 'dodge' | 'damage' | 'soak';

export type RollName = 'initiative' | 'attack' | 'parry' | 'block' | 'dodge' | 'damage' | 'soak';

/** How a rulebook counts a fighter's dice. */
export interface Pools<D extends Duellist> {
  /** Unable to fight on, for now. */
  isDown(duellist: D): boolean;
  /**
   * A whole pool, with any extra dice, before wounds and the dice already used. `attack` is given
   * if the dice are for the fighter's own attack or its damage.
   */
  dice(duellist: D, pool: PoolName, attack?: IntentOf<D>): number;
}

interface BookMove<D extends Duellist, Details> {
  readonly summary: string;
  /** The details that the move reads. Any other is refused. */
  readonly takes?: readonly (keyof Details & string)[];
  /** Asked of fighters who are down too. */
  offered(duellist: D): boolean;
}

/** A rulebook's own way to spend a round. */
export interface OwnMove<D extends Duellist, Details> extends BookMove<D, Details> {
  /** The move that follows this one in the options. By default, the rulebook's moves come last. */
  readonly before?: string;
  /** Completes "Connor will …". By default, the move's name. */
  readonly phrase?: string;
  /** Makes the move an attack, which is resolved as any other. */
  readonly attack?: Attack;
  /** The fighter may still defend. Implied by `attack`. */
  readonly defends?: boolean;
  /** Called at the fighter's turn, unless the fighter has been cut down by then. */
  perform?(referee: Referee, duellist: D, intent: IntentOf<D>): void;
}

/**
 * A move that takes no time. It is offered whenever an immortal is awaited, who is then awaited
 * again, so each use must bring the end of the offer nearer.
 */
export interface FreeMove<D extends Duellist, Details> extends BookMove<D, Details> {
  /** Throws a `Refusal`, before changing anything, for details that do not fit. */
  perform(referee: Referee, duellist: D, details: Details | undefined): void;
}

/** The points that pay for automatic successes. */
export interface PointSource<D extends Duellist> {
  canPay(duellist: D): boolean;
  pay(duellist: D): void;
}

export interface Wound {
  readonly levels: number;
  readonly atNeck: boolean;
}

/** What a rulebook adds to the host system's swordplay. */
export interface Book<D extends Duellist, Details extends PoolDetails> extends Pools<D> {
  /** The rule ids for the steps. */
  readonly rules: Readonly<Record<'combat' | 'wounds', string>>;
  /** Completes "Connor is …" for an immortal who is past Incapacitated. */
  readonly pastIncapacitated: string;
  readonly ownMoves?: Readonly<Record<string, OwnMove<D, Details>>>;
  readonly freeMoves: Readonly<Record<string, FreeMove<D, Details>>>;
  /** The details that the host system's declarations also take, by move, or for every `attack`. */
  readonly alsoTakes?: Readonly<Partial<Record<string, readonly (keyof Details & string)[]>>>;
  /** What may buy a success on an attack or a defence. A mortal buys none. */
  readonly payments: Readonly<Record<Payment, PointSource<D>>>;

  /** A fighter's state on entering the duel, with any cost paid. */
  enter(referee: Referee, form: D['form']): D;
  /** Adds the rulebook's own fields. Throws a `Refusal` for details that do not fit. */
  completeDeclaration(duellist: D, declaration: Declaration, details?: Details): IntentOf<D>;
  afterDeclaring?(referee: Referee, duellist: D): void;
  /** Ends the words for a declared attack: " with Excalibur". */
  describeWeapon?(duellist: D): string;
  /** Called once the wound's levels are in `health.damage`, for mortals too. */
  afterWound(referee: Referee, victim: D, wound: Wound): void;
  /** Heals an immortal, and ends whatever lasts a round. Not called for a mortal. */
  endRound(referee: Referee, duellist: D): void;
}

/** A bout, with the rulebook and the referee for the exchange being played. */
export interface Fight<D extends Duellist, Details extends PoolDetails> {
  readonly book: Book<D, Details>;
  readonly referee: Referee;
  readonly bout: PoolBout<D>;
}
