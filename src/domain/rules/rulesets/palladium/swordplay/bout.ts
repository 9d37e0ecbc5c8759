import type { Bout } from '../../../duelling/swordplay.js';
import { pointerTo, Refusal } from '../../../refusal.js';
import { isUp, type FighterState } from './fighter-state.js';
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
  readonly fighters: FighterState[];
  /** By this melee's initiative. */
  order: number[];
  /** The place in the order of whoever has the turn. */
  turn: number;
  blow: Blow | null;
}

export function fighterAt({ fighters }: PalladiumBout, seat: number | undefined): FighterState {
  const fighter = fighters[seat ?? -1];
  if (!fighter) throw new Error(`The bout has no seat ${seat}.`);
  return fighter;
}

export function fighterById(bout: PalladiumBout, id: string): FighterState {
  return fighterAt(
    bout,
    bout.fighters.findIndex(({ form }) => form.id === id),
  );
}

/** Whoever has a move to make. */
export function activeFighter(bout: PalladiumBout): FighterState {
  return fighterAt(bout, bout.blow ? bout.blow.defender : bout.order[bout.turn]);
}

/** The first foe who stands. A combatant is seated before any partner. */
export function findFoe({ fighters }: PalladiumBout, { form }: FighterState): FighterState | undefined {
  for (const other of fighters) if (other.form.side !== form.side && isUp(other)) return other;
  return undefined;
}

/** A foe who stands, or one of the fallen once none does. */
export function findTarget(bout: PalladiumBout, fighter: FighterState, id?: string): FighterState {
  const standing = findFoe(bout, fighter);
  if (id === undefined && standing) return standing;
  const target = bout.fighters.find(
    ({ form }) => form.side !== fighter.form.side && (id === undefined || form.id === id),
  );
  if (!target) throw moveRefusal('target', 'The target must be a fighter of the other side.');
  if (standing && !isUp(target)) {
    throw moveRefusal(
      'target',
      `${target.form.name} is down, and ${standing.form.name} is in the way.`,
    );
  }
  return target;
}

export function moveRefusal(field: string, detail: string): Refusal {
  return Refusal.ofField('invalid-action', pointerTo(field), detail, 'P11');
}
