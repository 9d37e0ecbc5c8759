import type { Bout } from '../../../duelling/swordplay.js';
import { pointerTo, Refusal } from '../../../refusal.js';
import { stands, type Duellist } from './fighter-state.js';
import type { Attack } from './moves.js';

/** An attack that is on its way, and waits for the defence. */
export interface Blow {
  readonly attacker: number;
  readonly defender: number;
  readonly attack: Attack;
  readonly natural: number;
  /** As the defender sees it, so without a feint's own bonus. */
  readonly total: number;
}

/** Fighters are named by their seats, since JSON keeps no references. */
export interface PalladiumBout extends Bout {
  readonly fighters: Duellist[];
  /** By this melee's initiative. */
  order: number[];
  /** The place in the order of whoever has the turn. */
  turn: number;
  blow: Blow | null;
}

export function seated({ fighters }: PalladiumBout, seat: number | undefined): Duellist {
  const fighter = fighters[seat ?? -1];
  if (!fighter) throw new Error(`The bout has no seat ${seat}.`);
  return fighter;
}

export function fighterIn(bout: PalladiumBout, id: string): Duellist {
  return seated(
    bout,
    bout.fighters.findIndex(({ form }) => form.id === id),
  );
}

/** Whoever has a move to make. */
export function moverIn(bout: PalladiumBout): Duellist {
  return seated(bout, bout.blow ? bout.blow.defender : bout.order[bout.turn]);
}

/** The first foe who stands. A combatant is seated before any partner. */
export function foeOf({ fighters }: PalladiumBout, { form }: Duellist): Duellist | undefined {
  for (const other of fighters) if (other.form.side !== form.side && stands(other)) return other;
  return undefined;
}

/** A foe who stands, or one of the fallen once none does. */
export function targetOf(bout: PalladiumBout, fighter: Duellist, id?: string): Duellist {
  const standing = foeOf(bout, fighter);
  if (id === undefined && standing) return standing;
  const target = bout.fighters.find(
    ({ form }) => form.side !== fighter.form.side && (id === undefined || form.id === id),
  );
  if (!target) throw refusal('target', 'The target must be a fighter of the other side.');
  if (standing && !stands(target)) {
    throw refusal(
      'target',
      `${target.form.name} is down, and ${standing.form.name} is in the way.`,
    );
  }
  return target;
}

export function refusal(field: string, detail: string): Refusal {
  return Refusal.ofField('invalid-action', pointerTo(field), detail, 'P11');
}
