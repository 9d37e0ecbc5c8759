import type { Character, GatheringScene } from './definers.js';
import type { GatheringSheet } from './sheet.js';

/** Sets an optional count. A count of 0 is left off, so that a rested sheet has none of them. */
export function setCount<Key extends string>(
  holder: Partial<Record<Key, number>>,
  key: Key,
  count: number,
): void {
  if (count > 0) holder[key] = count;
  else delete holder[key];
}

/** G6, G7, G10: the immortal lies dead or unconscious for this long, and does not heal meanwhile. */
export function knockOut(sheet: GatheringSheet, rounds: number): void {
  setCount(sheet, 'roundsOut', Math.max(sheet.roundsOut ?? 0, rounds));
}

export function demandAwake(scene: GatheringScene, { name, sheet }: Character): void {
  const cause = `${name} still lies dead or unconscious. Give a later date, or let time pass with heal or recover.`;
  scene.demand(!sheet.roundsOut, { rule: 'G6', field: 'type' }, cause);
}

export function willpowerLeft({ willpower, willpowerSpent = 0 }: GatheringSheet): number {
  return Math.max(0, willpower - willpowerSpent);
}
