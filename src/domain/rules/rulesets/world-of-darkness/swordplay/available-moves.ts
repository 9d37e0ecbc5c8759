import { sumBy } from 'es-toolkit/math';
import { fromKeys, keysOf } from '../../../../objects.js';
import type { Book } from './book.js';
import { areFoes, type Duellist, type PoolBout } from './bout.js';
import { ATTACKS, DECLARATIONS, DEFENCES, findAttack, type PoolDetails } from './moves.js';
import { dodgeDice, swordDice } from './pools.js';

const MOVE = toBits(keysOf(DECLARATIONS));
const DEFENCE = toBits(keysOf(DEFENCES));
const ANY_ATTACK = sumBy(keysOf(DECLARATIONS), (name) => (ATTACKS.has(name) ? MOVE[name] : 0));

interface Offer<D> {
  readonly before?: string;
  readonly offered: (duellist: D) => boolean;
}

/**
 * Lists the host system's moves, which come as a bit mask, with those that a rulebook offers. Each
 * list is built once, since the odds ask on every move.
 */
class MoveLists<D extends Duellist> {
  /** Every name, in the order of the options. */
  private readonly names: string[];
  private readonly bits: Readonly<Record<string, number>>;
  private readonly offers: readonly { bit: number; offered: Offer<D>['offered'] }[];
  private readonly lists = new Map<number, readonly string[]>();

  constructor(shared: readonly string[], added: Readonly<Record<string, Offer<D>>>) {
    this.bits = toBits([...shared, ...Object.keys(added)]);
    this.offers = Object.entries(added).map(([name, { offered }]) => ({
      bit: this.bits[name] ?? 0,
      offered,
    }));
    this.names = [...shared];
    for (const [name, { before }] of Object.entries(added)) {
      this.names.splice(before ? this.names.indexOf(before) : this.names.length, 0, name);
    }
  }

  list(sharedMask: number, duellist: D): readonly string[] {
    let mask = sharedMask;
    if (!duellist.form.mortal) {
      for (const { bit, offered } of this.offers) if (offered(duellist)) mask |= bit;
    }
    return this.lists.get(mask) ?? this.build(mask);
  }

  private build(mask: number): readonly string[] {
    const list = this.names.filter((name) => mask & (this.bits[name] ?? 0));
    this.lists.set(mask, list);
    return list;
  }
}

/** Says which moves a fighter has under one rulebook. A mortal has only the host system's. */
export class AvailableMoves<D extends Duellist, Details extends PoolDetails> {
  private readonly declarationLists: MoveLists<D>;
  private readonly defenceLists: MoveLists<D>;

  constructor(private readonly book: Book<D, Details>) {
    const { ownMoves, freeMoves } = book;
    this.declarationLists = new MoveLists(keysOf(DECLARATIONS), { ...ownMoves, ...freeMoves });
    this.defenceLists = new MoveLists(keysOf(DEFENCES), freeMoves);
  }

  declarations(bout: PoolBout<D>, duellist: D): readonly string[] {
    const fighting = this.book.isDown(duellist) ? 0 : this.fightingMask(bout, duellist);
    return this.declarationLists.list(MOVE.rest | fighting, duellist);
  }

  defences(duellist: D): readonly string[] {
    return this.defenceLists.list(DEFENCE['no-defence'] | this.defenceMask(duellist), duellist);
  }

  canDefend(duellist: D): boolean {
    return this.defenceMask(duellist) !== 0;
  }

  private defenceMask(duellist: D): number {
    const { book } = this;
    const move = duellist.intent?.move ?? 'wait';
    const ready = move === 'wait' || findAttack(book, move) || book.ownMoves?.[move]?.defends;
    const parry = duellist.openSince === null ? DEFENCE.parry : DEFENCE['inside-parry'];
    let mask = 0;
    if ((ready || move === 'guard') && swordDice(book, duellist) > 0) mask |= DEFENCE.block | parry;
    if ((ready || move === 'dodge') && dodgeDice(book, duellist) > 0) mask |= DEFENCE.dodge;
    return mask;
  }

  private fightingMask({ duellists }: PoolBout<D>, duellist: D): number {
    const { book } = this;
    let mask = MOVE.wait;
    for (const other of duellists) {
      if (areFoes(duellist, other) && book.isDown(other)) mask |= MOVE.behead;
    }
    if (swordDice(book, duellist) > 0) mask |= ANY_ATTACK | MOVE.guard;
    if (dodgeDice(book, duellist) > 0) mask |= MOVE.dodge;
    return mask;
  }
}

/** A mask has room for 32 moves. */
function toBits<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return fromKeys(names, (name) => 1 << names.indexOf(name));
}
