import { sum, sumBy } from 'es-toolkit/math';
import type { PalladiumScene } from './definers.js';
import { LIMITS, type PalladiumSheet } from './sheet.js';
import { findRow, INHERITANCE, SAVINGS, TREASURE, type AssetRow } from './tables/wealth.js';

type Wealth = PalladiumSheet['wealth'];

export const TREASURE_AFTER_YEARS = 100;

export function formatDollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

/** P1: adds savings and an inheritance for each century, and returns their total value. */
export function rollWealth(scene: PalladiumScene, wealth: Wealth, centuries: number): number {
  if (centuries === 0) return 0;
  const thrown = { count: centuries, sides: 100 };
  const saved = scene.roll('savings', thrown, (faces) =>
    sumBy(faces, (face) => findRow(SAVINGS, face).dollars),
  );
  const { faces } = scene.roll('inheritance', thrown);
  const rolledRows = faces.map((face) => findRow(INHERITANCE, face));
  // Each row is rolled once for all its centuries, which keeps the verdict short for great ages.
  const inherited = INHERITANCE.map((row, index) => {
    const count = row.count * rolledRows.filter((rolled) => rolled === row).length;
    return count > 0 ? rollAsset(scene, wealth, `inheritance.${index + 1}`, { ...row, count }) : 0;
  });
  return deposit(wealth, 'savings', saved.result) + sum(inherited);
}

/** P1: adds the one treasure that an immortal finds in a lifetime, and returns its value. */
export function rollTreasure(scene: PalladiumScene, wealth: Wealth): number {
  const { result } = scene.roll('treasure', { count: 1, sides: 100 });
  return rollAsset(scene, wealth, 'treasure-value', findRow(TREASURE, result));
}

function rollAsset(scene: PalladiumScene, wealth: Wealth, roll: string, row: AssetRow): number {
  const { result } = scene.roll(roll, { count: row.count, sides: row.sides });
  return deposit(wealth, row.holding, result * row.times);
}

function deposit(wealth: Wealth, asset: keyof Wealth, amount: number): number {
  const added = Math.min(amount, LIMITS.dollars - wealth[asset]);
  wealth[asset] += added;
  return added;
}
