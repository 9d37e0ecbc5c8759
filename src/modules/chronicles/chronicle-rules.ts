import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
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

export function isSameLink(a: Link, b: Link): boolean {
  return (
    a.character === b.character && a.from?.value === b.from?.value && a.to?.value === b.to?.value
  );
}
