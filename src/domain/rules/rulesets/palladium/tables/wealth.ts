export const ASSETS = [
  'savings',
  'cash',
  'rareBooks',
  'stock',
  'home',
  'trustFund',
  'rareCoins',
  'antiques',
  'bonds',
  'treasure',
] as const;

export interface AssetRow {
  readonly upTo: number;
  readonly holding: (typeof ASSETS)[number];
  readonly count: number;
  readonly sides: number;
  /** Dollars for each point rolled. */
  readonly times: number;
  readonly note?: string;
}

/** Looks a roll up in a d100 table, whose rows each cover the rolls up to their `upTo`. */
export function findRow<Row extends { upTo: number }>(table: readonly Row[], roll: number): Row {
  const row = table.find(({ upTo }) => roll <= upTo);
  if (!row) throw new Error(`The table has no row for ${roll}.`);
  return row;
}

export const SAVINGS = [
  { upTo: 12, dollars: 1_000 },
  { upTo: 26, dollars: 2_000 },
  { upTo: 38, dollars: 3_000 },
  { upTo: 50, dollars: 4_000 },
  { upTo: 63, dollars: 6_000 },
  { upTo: 76, dollars: 8_000 },
  { upTo: 88, dollars: 10_000 },
  { upTo: 100, dollars: 12_000 },
] as const;

export const INHERITANCE: readonly AssetRow[] = [
  { upTo: 10, holding: 'cash', count: 2, sides: 6, times: 10_000 },
  { upTo: 20, holding: 'rareBooks', count: 4, sides: 6, times: 10_000 },
  { upTo: 30, holding: 'cash', count: 4, sides: 6, times: 10_000 },
  { upTo: 40, holding: 'stock', count: 2, sides: 4, times: 10_000, note: 'In $100 shares.' },
  { upTo: 50, holding: 'home', count: 2, sides: 6, times: 100_000 },
  {
    upTo: 60,
    holding: 'trustFund',
    count: 3,
    sides: 4,
    times: 100_000,
    note: 'Pays up to 10% a year.',
  },
  { upTo: 70, holding: 'rareCoins', count: 2, sides: 4, times: 100_000 },
  { upTo: 80, holding: 'cash', count: 6, sides: 6, times: 100_000 },
  { upTo: 90, holding: 'antiques', count: 2, sides: 4, times: 100_000 },
  { upTo: 100, holding: 'bonds', count: 1, sides: 6, times: 100_000 },
];

export const TREASURE: readonly AssetRow[] = [
  { upTo: 14, holding: 'treasure', count: 1, sides: 4, times: 10_000 },
  { upTo: 29, holding: 'treasure', count: 1, sides: 6, times: 10_000 },
  { upTo: 44, holding: 'treasure', count: 2, sides: 4, times: 10_000 },
  { upTo: 59, holding: 'treasure', count: 3, sides: 4, times: 10_000 },
  { upTo: 74, holding: 'treasure', count: 4, sides: 4, times: 10_000 },
  { upTo: 88, holding: 'treasure', count: 4, sides: 6, times: 10_000 },
  { upTo: 100, holding: 'treasure', count: 6, sides: 6, times: 10_000 },
];
