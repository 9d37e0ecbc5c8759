/** Every limit on a request. docs/api.md lists them. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  jsonDepth: 16,
  nameLength: 200,
  proseLength: 100_000,
  sourceLength: 2000,
  urlLength: 2000,
  listLength: 100,
  pageSize: 1000,
  peopleInPicture: 100,
  fightersInDuel: 10,
  oddsTrials: 100_000,
  /** A cursor can hold a name, and one letter of that can fold to 33 bytes. */
  cursorLength: 10_000,
  graphqlTokens: 2000,
  graphqlDepth: 15,
  graphqlCost: 100_000,
  importRows: 200_000,
  importColumns: 256,
  /** Blank ones too, in all of a workbook's sheets. */
  importCells: 10_000_000,
  importBytes: 67_108_864,
  /** What a zip, such as an .xlsx file, may hold. */
  unpackedBytes: 268_435_456,
  zipEntries: 50_000,
  archiveBytes: 8_589_934_592,
  /** One record or event of an archive, in about as many characters. */
  archiveItemSize: 8_388_608,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
