/** A share as a percentage that never rounds to certain or to impossible. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  if (chance > 0.99 && chance < 1) return 'over 99%';
  return `${Math.round(chance * 100)}%`;
}

/** "59% to 65%". It is rounded outwards, so that it claims no more than the interval does. */
export function formatInterval([low = 0, high = 1]: readonly number[]): string {
  return `${Math.floor(low * 100)}% to ${Math.ceil(high * 100)}%`;
}
