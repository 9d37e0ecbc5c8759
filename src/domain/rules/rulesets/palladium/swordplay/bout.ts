import type { Referee } from '../../../duelling/referee.js';
import type { Bout } from '../../../duelling/swordplay.js';
import { pointerTo, Refusal } from '../../../refusal.js';
import { isUp, type FighterState } from './fighter-state.js';
import type { Attack } from './moves.js';

/** An attack that has been rolled high enough to hit, and awaits the defence. */
export interface Blow {
  readonly attacker: number;
  readonly defender: number;
  readonly attack: Attack;
  readonly natural: number;
  /** The total that the defender sees, which leaves out the bonus to feint. */
  readonly total: number;
  readonly pulled?: boolean;
}

/** Fighters are referred to by seat, their index in `fighters`, since JSON keeps no references. */
export interface PalladiumBout extends Bout {
  readonly fighters: FighterState[];
  /** The seats, in order of this melee's initiative. */
  order: number[];
  /** The index in `order` of the fighter who has the turn. */
  turn: number;
  blow: Blow | null;
}

/** One fighter attacking another. Never stored. */
export interface Engagement {
  readonly referee: Referee;
  readonly bout: PalladiumBout;
  readonly attacker: FighterState;
  readonly defender: FighterState;
  /** The attacker will not destroy the body. */
  readonly pulled?: boolean;
  /** The defender has rolled with the impact. */
  readonly softened?: boolean;
}

export function fighterAt({ fighters }: PalladiumBout, seat: number | undefined): FighterState {
  const fighter = fighters[seat ?? -1];
  if (!fighter) throw new Error(`The bout has no seat ${seat}.`);
  return fighter;
}

export function fighterById(bout: PalladiumBout, id: string): FighterState {
  const seat = bout.fighters.findIndex(({ form }) => form.id === id);
  return fighterAt(bout, seat);
}

/** The fighter who must move next: the defender of a pending blow, or whoever has the turn. */
export function activeFighter(bout: PalladiumBout): FighterState {
  return fighterAt(bout, bout.blow ? bout.blow.defender : bout.order[bout.turn]);
}

/** The first foe who is still up. The opposing combatant comes before any partner. */
export function findFoe(bout: PalladiumBout, { form }: FighterState): FighterState | undefined {
  for (const other of bout.fighters) if (other.form.side !== form.side && isUp(other)) return other;
  return undefined;
}

export function moveRefusal(field: string, detail: string): Refusal {
  return Refusal.ofField('invalid-action', pointerTo(field), detail, 'P11');
}
