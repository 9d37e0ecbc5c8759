/** Every limit on a request, but for those of `dates` and `rules`. docs/reference/limits.md lists them all. */
export const LIMITS = {
  headerBytes: 16_384,
  /** A name's letters may each take four bytes, written as %XX. */
  segmentLength: 2400,
  idempotencyKeyLength: 1000,
  headerSeconds: 60,
  bodySeconds: 60,
  uploadSeconds: 14_400,
  bodyBytes: 1_048_576,
  jsonDepth: 16,
  nameLength: 200,
  slugLength: 100,
  reasonLength: 1000,
  proseLength: 100_000,
  sourceLength: 2000,
  urlLength: 2000,
  listLength: 100,
  externalIds: 100,
  suppliedRolls: 10_000,
  rollNameLength: 1000,
  trialAge: 100_000,
  keysInCampaign: 10_000,
  webhooksInCampaign: 100,
  openStreams: 1000,
  /** Letters after this many tell no words apart. */
  searchWordLength: 40,
  respelledWords: 5,
  pageSize: 1000,
  peopleInPicture: 100,
  fightersInDuel: 10,
  oddsTrials: 100_000,
  /** A cursor can hold a name, and one letter of that can fold to 33 bytes. */
  cursorLength: 10_000,
  graphqlTokens: 2000,
  graphqlDepth: 15,
  graphqlCost: 100_000,
  operationsOnSocket: 100,
  mapLength: 4000,
  columnHeaderLength: 200,
  importRows: 200_000,
  importColumns: 256,
  /** Blank ones too, in all of a workbook's sheets. */
  importCells: 10_000_000,
  importBytes: 67_108_864,
  /** What a zip, such as an .xlsx file, may hold. */
  unpackedBytes: 268_435_456,
  zipEntries: 50_000,
  kankaTextLength: 1_000_000,
  /** Parsing takes time by the square of a text's depth, which its tags bound. */
  kankaTags: 10_000,
  archiveBytes: 8_589_934_592,
  /** One record or event of an archive, in about as many characters. */
  archiveItemSize: 8_388_608,
  archiveDepth: 64,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
