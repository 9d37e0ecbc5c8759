import type { CharacterState } from '../../domain/rules/character-state.js';
import type { Fighter } from '../../domain/rules/duelling/swordplay.js';
import type { DuelSnapshot } from './duel.events.js';

export function toIds(fighters: readonly { readonly id: string }[]): string[] {
  return fighters.map(({ id }) => id);
}

/**
 * Why a character cannot fight, as words to follow their name; null if they can fight. `entered` is
 * the fighter who the character already is in a duel.
 */
export function reasonUnfit(state?: CharacterState | null, entered?: Fighter): string | null {
  if (!state) return 'is not yet born';
  if (state.status !== 'alive') return state.status === 'dead' ? 'is dead' : 'has vanished';
  if (!entered || (state.kind !== 'immortal') === Boolean(entered.mortal)) return null;
  return entered.mortal ? 'has become immortal' : 'is not immortal';
}

/** The present id of the character who made a challenge, whom a merge may have replaced. */
export function challengerOf({
  fighters,
  fighterIds,
  standing,
}: Pick<DuelSnapshot, 'fighters' | 'fighterIds' | 'standing'>): string | undefined {
  return fighterIds[fighters.findIndex(({ id }) => id === standing.challenger)];
}
