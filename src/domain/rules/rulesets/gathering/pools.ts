import type { Actor } from '../../actor.js';
import type { Pool } from '../../ledger.js';
import { quickeningPools } from '../../sheets/pools.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { sumSwords } from './swords.js';
import { temporaryLimit } from './tables.js';

/** The sum of what the swords store. A rule about one sword uses `changeStored` instead. */
const swordPool: Pool<GatheringSheet> = {
  get: ({ swords }) => sumSwords(swords, 'stored'),
  set({ swords }, amount) {
    if (amount === sumSwords(swords, 'stored')) return;
    if (amount === 0) emptySwords(swords);
    else fillSwords(swords, amount);
  },
};

export const POOLS = {
  ...quickeningPools('permanent', 'temporary'),
  sword: swordPool,
};

/** An adjustment before First Death may have left less room than the starting sheet had. */
export function clampLatentPools(character: Actor<GatheringSheet>): void {
  const { sheet, latent } = character;
  if (!sheet || !latent) return;
  const { permanent = 0, temporary = 0, sword = 0 } = latent;
  const { quickening, swords } = sheet;
  const within = (amount: number, room: number): number => Math.max(0, Math.min(amount, room));
  character.latent = {
    permanent,
    temporary: within(
      temporary,
      temporaryLimit(permanent + quickening.permanent) - quickening.temporary,
    ),
    sword: within(sword, sumSwords(swords, 'capacity') - sumSwords(swords, 'stored')),
  };
}

// The sum alone cannot say how two swords shared it, unless filling them in order gives the same.
function emptySwords(swords: Sword[]): void {
  const [first, second] = swords;
  if (first && second && first.stored < first.capacity && second.stored > 0) {
    second.setAside = second.stored;
  }
  for (const sword of swords) sword.stored = 0;
}

function fillSwords(swords: Sword[], amount: number): void {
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
