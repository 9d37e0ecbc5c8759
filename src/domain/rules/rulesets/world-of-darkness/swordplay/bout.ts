import type { Bout, Fighter } from '../../../duelling/swordplay.js';
import type { Payment } from '../dice.js';
import type { Health } from '../health.js';

/** What a fighter has declared for this round. A rulebook may add fields. */
export interface Declaration {
  readonly move: string;
  /** The opponent's index in `duellists`, if the move has a target. */
  readonly target: number | null;
  /** The most dice for the attack, or null for all that are left. */
  dice: number | null;
  /** What will pay for automatic successes on the declared attack or dodge. */
  readonly payments?: readonly Payment[];
}

/** Who a fighter is. A rulebook's form adds the fighter's figures. */
export type Identity = Pick<Fighter, 'id' | 'slug' | 'name' | 'side' | 'mortal'>;

/** A fighter's changing state. A rulebook adds its own fields. */
export interface Duellist {
  readonly form: Identity;
  readonly health: Health;
  /** The round in which a parry left the fighter open, or null if the fighter is not open. */
  openSince: number | null;
  /** This field and the following fields are reset every round. */
  intent: Declaration | null;
  diceUsed: number;
  acted: boolean;
  wounded: boolean;
  /** What has already paid for a success. */
  paid?: readonly Payment[];
}

export type IntentOf<D extends Duellist> = NonNullable<D['intent']>;

/** Stored as JSON, so no key may be renamed, here or in the nested objects. */
export interface PoolBout<D extends Duellist = Duellist> extends Bout {
  readonly duellists: D[];
  /** Indexes into `duellists`, the highest initiative first. */
  order: number[];
  /** Fighters declare from the lowest initiative up, then act from the highest down. */
  phase: 'declaring' | 'acting';
  /** An index into `order`. Stays on an attacker while the target's defence is awaited. */
  turn: number;
}

export function itemAt<Item>(items: readonly Item[], index: number | null | undefined): Item {
  const item = items[index ?? -1];
  if (item === undefined) throw new Error(`The bout has nothing at index ${index}.`);
  return item;
}

export function findDuellist<D extends Duellist>({ duellists }: PoolBout<D>, id: string): D {
  const index = duellists.findIndex(({ form }) => form.id === id);
  return itemAt(duellists, index);
}

export function currentDuellist<D extends Duellist>({ duellists, order, turn }: PoolBout<D>): D {
  return itemAt(duellists, order[turn]);
}

/** The opponent that the current duellist has declared a move against. */
export function currentTarget<D extends Duellist>(bout: PoolBout<D>): D {
  return itemAt(bout.duellists, currentDuellist(bout).intent?.target);
}

/** The fighter who must move next: to declare, or to defend against an attack. */
export function awaitedDuellist<D extends Duellist>(bout: PoolBout<D>): D {
  return bout.phase === 'declaring' ? currentDuellist(bout) : currentTarget(bout);
}

export function areFoes(one: Duellist, other: Duellist): boolean {
  return one.form.side !== other.form.side;
}
