import { uniq } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import { resolveKnownTo } from '../../../core/visibility/known-to.js';
import { atLevel, isMoreOpen, PUBLIC } from '../../../domain/visibility.js';
import { assertReadable, distinctLinks, replaceSeenLinks } from '../chronicle-rules.js';
import type { EntryPatch } from './entry.dto.js';
import type { Mention } from './entry.record.js';

/**
 * Applies a request's `mentions` and `secretMentions`. A stored mention keeps its secrecy unless
 * the request states another, and one that is hidden from the writer is kept.
 */
export function patchMentions(
  scope: Scope,
  stored: readonly Mention[],
  { mentions, secretMentions }: EntryPatch,
  people: ReferenceMap,
): readonly Mention[] {
  if (!mentions && !secretMentions) return stored;
  const seen = stored.filter((mention) => isSeen(scope, mention, people));
  const before = new Map(seen.map((mention) => [mention.character, mention]));
  const stated = (secretMentions ?? []).map((input, index): Mention => {
    const pointer = `/secretMentions/${index}`;
    const character = people.required(input.character, `${pointer}/character`).id;
    const same = before.get(character);
    const defaults = same && same.visibility !== 'public' ? same : atLevel('storyteller');
    const { visibility = defaults.visibility } = input;
    assertReadable(scope, visibility, `${pointer}/visibility`);
    const knownTo = resolveKnownTo(scope.viewer, input, people, pointer) ?? defaults.knownTo;
    return { character, visibility, knownTo };
  });
  const secret = new Map(distinctLinks(stated).map((mention) => [mention.character, mention]));
  const listed =
    mentions?.map((named, index) => people.required(named, `/mentions/${index}`).id) ??
    seen
      .filter(({ character, visibility }) => visibility === 'public' || secret.has(character))
      .map(({ character }) => character);
  const patched = uniq([...listed, ...secret.keys()]).map(
    (character) => secret.get(character) ?? before.get(character) ?? { character, ...PUBLIC },
  );
  return replaceSeenLinks(stored, seen, patched);
}

/** Whether a write shows more readers one of the mentions that its writer could see. */
export function opensMention(
  scope: Scope,
  before: readonly Mention[],
  after: readonly Mention[],
  people: ReferenceMap,
): boolean {
  const levels = new Map(after.map(({ character, visibility }) => [character, visibility]));
  return before
    .filter((mention) => isSeen(scope, mention, people))
    .some(({ character, visibility }) =>
      isMoreOpen(levels.get(character) ?? visibility, visibility),
    );
}

function isSeen({ viewer }: Scope, mention: Mention, people: ReferenceMap): boolean {
  return viewer.sees(mention) && people.get(mention.character) !== null;
}
