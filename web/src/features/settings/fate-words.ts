import type { Schemas } from '../../api/types';
import { countOf, toLabel } from '../../text/words';

type Fate = Schemas['Fate'];
type Difference = Schemas['Comparison']['differences'][number];

const ACCOUNTS: Partial<Record<string, string>> = {
  ether: 'Quickening lost',
  ground: 'Quickening taken by holy ground',
  unknown: 'Quickening with an unknown victor',
};

function describeLife({ status, death, killer }: Fate): string {
  if (!death) return toLabel(status);
  const fate = killer ? `Killed by ${killer.name}` : toLabel(status);
  const parts = [fate, death.place?.name, death.date.label].filter(Boolean).join(', ');
  return death.cause && death.cause !== 'beheading' ? `${parts} (${death.cause})` : parts;
}

function describeHolder({ status, holder: { account, character } }: Fate): string {
  if (!character) return ACCOUNTS[account ?? ''] ?? 'Quickening held by nobody';
  return status === 'alive' ? 'Holds their own Quickening' : `Carried by ${character.name}`;
}

/** One side of a comparison, as lines: how the character fares, and whatever else differs. */
export function describeFate(fate: Fate | null, differences: readonly Difference[]): string[] {
  if (!fate) return ['Not in it'];
  const hasOtherEnd = differences.some((one) => one !== 'heads' && one !== 'holder');
  return [
    hasOtherEnd ? describeLife(fate) : toLabel(fate.status),
    ...(differences.includes('heads') ? [countOf(fate.heads, 'head')] : []),
    ...(differences.includes('holder') ? [describeHolder(fate)] : []),
  ];
}
