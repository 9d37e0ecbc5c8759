import { difference } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { sameOnceStored } from '../../domain/json/clone-json.js';
import { uniteCopies, type Visibility } from '../../domain/visibility.js';
import type { Watch } from './chronicle.record.js';
import type { Mention } from './entries/entry.record.js';

/** Refuses a visibility that the writer could not see, since they could then not undo the write. */
export function assertReadable(
  { viewer }: Scope,
  visibility: Visibility | undefined,
  pointer = '/visibility',
): void {
  if (visibility === undefined || viewer.seesLevel(visibility)) return;
  const detail = `This key cannot read what is marked ${visibility}, so it cannot mark anything so.`;
  throw Problem.ofField('forbidden', pointer, detail);
}

type Link = Mention & Partial<Watch>;

/** Keeps one link for each character and period. */
export function distinctLinks<Item extends Link>(links: readonly Item[]): Item[] {
  return uniteCopies(links, ({ character, from, to }) => [character, from?.value, to?.value]);
}

/**
 * Puts `stated` in place of the stored links that the writer sees. If they are the same, the hidden
 * links keep their places too, since a revision that only moved them would tell of them.
 */
export function replaceSeenLinks<Item extends Link>(
  stored: readonly Item[],
  seen: readonly Item[],
  stated: readonly Item[],
): readonly Item[] {
  if (sameOnceStored(distinctLinks(stated), distinctLinks(seen))) return stored;
  return distinctLinks([...stated, ...difference(stored, seen)]);
}

export function isSameLink(a: Link, b: Link): boolean {
  return (
    a.character === b.character && a.from?.value === b.from?.value && a.to?.value === b.to?.value
  );
}
