import type { CharacterState } from '../../domain/rules/character-state.js';

export function toIds(fighters: readonly { readonly id: string }[]): string[] {
  return fighters.map(({ id }) => id);
}

/** Why a character cannot fight, as words to follow their name; null if they can fight. */
export function reasonUnfit(state: CharacterState | null | undefined): string | null {
  if (!state) return 'is not yet born';
  if (state.status !== 'alive') return state.status === 'dead' ? 'is dead' : 'has vanished';
  return state.kind === 'immortal' ? null : 'is not immortal';
}
