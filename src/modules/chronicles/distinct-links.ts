import { VISIBILITIES } from '../../domain/visibility.js';
import type { Watch } from './chronicle.record.js';
import type { Mention } from './entries/entry.record.js';

type Link = Mention & Partial<Watch>;

/** One link for each character and period. The most open stays, so nobody loses sight of it. */
export function distinct<One extends Link>(links: readonly One[]): One[] {
  const secrecy = ({ visibility }: Link): number => VISIBILITIES.indexOf(visibility);
  const mostOpenFirst = links.toSorted((a, b) => secrecy(a) - secrecy(b));
  return links.filter((link) => link === mostOpenFirst.find((other) => isSame(link, other)));
}

function isSame(a: Link, b: Link): boolean {
  return (
    a.character === b.character && a.from?.value === b.from?.value && a.to?.value === b.to?.value
  );
}
