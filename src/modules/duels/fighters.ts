import type { CharacterState } from '../../domain/rules/character-state.js';
import type { Fighter } from '../../domain/rules/duelling/swordplay.js';
import { sameJson } from '../../domain/json/clone-json.js';

/** The differences between a duel's fighters and a timeline that was edited after they entered. */
export interface TimelineMismatch {
  /** The fighters who, by the timeline, cannot fight at the duel's date. */
  readonly unfitIds: readonly string[];
  readonly warnings: readonly string[];
}

export function toIds(fighters: readonly { readonly id: string }[]): string[] {
  return fighters.map(({ id }) => id);
}

/** Why a character cannot fight, as words to follow their name; null if they can fight. */
export function reasonUnfit(state: CharacterState | null | undefined): string | null {
  if (!state) return 'is not yet born';
  if (state.status !== 'alive') return state.status === 'dead' ? 'is dead' : 'has vanished';
  return state.kind === 'immortal' ? null : 'is not immortal';
}

export function findMismatch(
  fighters: readonly Fighter[],
  states: ReadonlyMap<string, CharacterState | null>,
): TimelineMismatch {
  const warnings = fighters.flatMap(({ id, name, sheet }) => {
    const state = states.get(id);
    const reason = reasonUnfit(state);
    if (reason) return `${name} ${reason} by the duel's date, and takes nothing from it.`;
    if (sameJson(state?.sheet, sheet)) return [];
    return `The sheet of ${name} changed during the duel. The fight uses the sheet as it was, and its net effect is added to the new one.`;
  });
  return { unfitIds: toIds(fighters).filter((id) => reasonUnfit(states.get(id))), warnings };
}
