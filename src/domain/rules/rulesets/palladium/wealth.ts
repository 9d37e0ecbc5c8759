import { sum } from 'es-toolkit/math';
import type { PalladiumScene } from './definers.js';
import { LIMITS } from './fields.js';
import type { PalladiumSheet } from './sheet.js';
import {
  findRow,
  INHERITANCE,
  SAVINGS,
  TREASURE,
  type Asset,
  type AssetRow,
} from './tables/wealth.js';

type Wealth = PalladiumSheet['wealth'];

export const TREASURE_AFTER_YEARS = 100;

const numberFormat = new Intl.NumberFormat('en-US');

export function formatDollars(amount: number): string {
  return `$${numberFormat.format(amount)}`;
}

/** P1: savings and an inheritance for each century. Gives their worth. */
export function rollWealth(scene: PalladiumScene, wealth: Wealth, centuries: number): number {
  if (centuries === 0) return 0;
  const thrown = { count: centuries, sides: 100 };
  const saved = scene.roll('savings', thrown, (faces) =>
    sum(faces.map((face) => findRow(SAVINGS, face).dollars)),
  );
  const rolledRows = scene
    .roll('inheritance', thrown)
    .faces.map((face) => findRow(INHERITANCE, face));
  // One roll for each row, so that millennia still make a short verdict.
  const inherited = INHERITANCE.map((row, index) => {
    const times = rolledRows.filter((bequest) => bequest === row).length;
    return times > 0 ? rollAsset(scene, wealth, `inheritance.${index + 1}`, row, times) : 0;
  });
  return deposit(wealth, 'savings', saved.result) + sum(inherited);
}

/** P1: the one treasure of a life. Gives its worth. */
export function rollTreasure(scene: PalladiumScene, wealth: Wealth): number {
  const { result } = scene.roll('treasure', { count: 1, sides: 100 });
  return rollAsset(scene, wealth, 'treasure-value', findRow(TREASURE, result), 1);
}

function rollAsset(
  scene: PalladiumScene,
  wealth: Wealth,
  roll: string,
  row: AssetRow,
  times: number,
): number {
  const { result } = scene.roll(roll, { count: row.count * times, sides: row.sides });
  return deposit(wealth, row.holding, result * row.times);
}

function deposit(wealth: Wealth, holding: Asset, amount: number): number {
  const kept = Math.min(amount, LIMITS.dollars - wealth[holding]);
  wealth[holding] += kept;
  return kept;
}
