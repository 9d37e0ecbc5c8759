import { countOf, formatNumber } from '../../text/words';
import type { TreeRow } from './tree-rows';

/** "1985", "perhaps 1985", or nothing if the link has no date. */
export function describeLinkDate({ branch }: TreeRow): string {
  const label = branch.date?.year == null ? '' : branch.date.label;
  return branch.uncertain ? `perhaps ${label}`.trim() : label;
}

export function describeSkipped({ skipped }: TreeRow): string {
  return `through ${countOf(skipped, 'other')}`;
}

/** The name of the row's button. */
export function describeToggle({ type, isOpen, branch }: TreeRow): string {
  const { name } = branch.life.character;
  if (type === 'more') return `${formatNumber(branch.folded)} more under ${name}`;
  return `${formatNumber(branch.size)} under ${name}: ${isOpen ? 'fold' : 'unfold'}`;
}
