import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { characterReadAs, type Scope } from '../auth/scope.js';
import { asRole } from './published-as.js';
import type { Role } from './roles.js';
import { Viewer } from './viewer.js';

/** The feeds shared by everyone with a role. Players read their own sheets: one feed per key. */
export const SHARED_FEEDS = ['storyteller', 'watcher', 'guest'] as const;

/** Comes before the id in the name of a character's feed, which all who read `as` them share. */
export const CHARACTER_FEED = 'character:';

/** The name of the feed that a scope reads: a role, a character, or the id of a player's key. */
export function feedNameFor(scope: Scope): string {
  const { viewer, holder } = scope;
  if (viewer.role !== 'player') return viewer.role;
  const character = characterReadAs(scope);
  if (character) return CHARACTER_FEED + character;
  return holder?.admin === false && holder.role === 'player' ? holder.id : 'guest';
}

/** The viewer whose reads a feed follows. `characters` are those of the player's key, if any. */
export function feedViewer(
  kinds: DeedKindRegistry,
  name: string,
  openSheets: boolean,
  characters: string[] | null,
): Viewer {
  const role = SHARED_FEEDS.find((shared) => shared === name) ?? 'player';
  const named = name.startsWith(CHARACTER_FEED) ? [name.slice(CHARACTER_FEED.length)] : [];
  return new Viewer(kinds, role, openSheets, characters ?? named);
}

/** The scope in which a webhook of this role reads. A `player` webhook plays no characters. */
export function asWebhookRole(scope: Scope, role: Role | 'public'): Scope {
  return asRole(scope, role === 'public' ? 'guest' : role);
}
