import type { Actor } from '../../actor.js';
import type { Pool } from '../../ledger.js';
import { quickeningPools } from '../../sheets/pools.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { totalOf } from './swords.js';
import { limitAt } from './tables.js';

/** The sum of what the swords store. A rule about one sword uses `changeStored` instead. */
const inSwords: Pool<GatheringSheet> = {
  get: ({ swords }) => totalOf(swords, 'stored'),
  set({ swords }, amount) {
    if (amount === totalOf(swords, 'stored')) return;
    if (amount === 0) empty(swords);
    else fill(swords, amount);
  },
};

export const POOLS = {
  ...quickeningPools('permanent', 'temporary'),
  sword: inSwords,
};

/** An adjustment before First Death may have left less room than the starting sheet had. */
export function fitLatentPools(character: Actor<GatheringSheet>): void {
  const { sheet, latent } = character;
  if (!sheet || !latent) return;
  const { permanent = 0, temporary = 0, sword = 0 } = latent;
  const { quickening, swords } = sheet;
  const within = (amount: number, room: number): number => Math.max(0, Math.min(amount, room));
  character.latent = {
    permanent,
    temporary: within(temporary, limitAt(permanent + quickening.permanent) - quickening.temporary),
    sword: within(sword, totalOf(swords, 'capacity') - totalOf(swords, 'stored')),
  };
}

// The sum alone cannot say how two swords shared it, unless filling them in order gives the same.
function empty(swords: Sword[]): void {
  const [first, second] = swords;
  if (first && second && first.stored < first.capacity && second.stored > 0) {
    second.setAside = second.stored;
  }
  for (const sword of swords) sword.stored = 0;
}

function fill(swords: Sword[], amount: number): void {
  let left = amount;
  const pour = (sword: Sword, upTo: number): void => {
    const poured = Math.min(left, Math.max(0, upTo - sword.stored));
    sword.stored += poured;
    left -= poured;
  };
  for (const sword of swords) {
    sword.stored = 0;
    pour(sword, Math.min(sword.setAside ?? 0, sword.capacity));
    delete sword.setAside;
  }
  for (const sword of swords) pour(sword, sword.capacity);
  for (const sword of swords) pour(sword, Infinity);
}
