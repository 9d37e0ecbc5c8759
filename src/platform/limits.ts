/** Every limit on a request, except those that the domain's dates and rules set. */
export const LIMITS = {
  headerBytes: 16_384,
  /** Fits a name whose letters each take four bytes, written as %XX. */
  segmentLength: 2400,
  idempotencyKeyLength: 1000,
  actingForLength: 200,
  headerSeconds: 60,
  bodySeconds: 60,
  uploadSeconds: 14_400,
  bodyBytes: 1_048_576,
  jsonDepth: 16,
  nameLength: 200,
  slugLength: 100,
  reasonLength: 1000,
  proseLength: 100_000,
  linksInText: 1000,
  sourceLength: 2000,
  urlLength: 2000,
  listLength: 100,
  /** The characters in one `knownTo`. */
  knownTo: 50,
  externalIds: 100,
  relationshipTypeLength: 60,
  groupMembers: 10_000,
  /** The size of a group's members as JSON, in characters. It is well within `archiveItemSize`. */
  groupMembersSize: 5_000_000,
  /** The `fields` of one record or deed. */
  fields: 100,
  fieldNameLength: 200,
  fieldValueLength: 10_000,
  fieldFilters: 20,
  /** The levels of places that lie within each other. */
  placeDepth: 20,
  suppliedRolls: 10_000,
  rollNameLength: 1000,
  trialAge: 100_000,
  /** The highest `maxCampaigns` of a tenant. */
  maxCampaigns: 1_000_000,
  keysInCampaign: 10_000,
  invitesInCampaign: 1000,
  inviteDays: 7,
  /** A key that a browser signs in with. Escaped, it still fits in a cookie. */
  cookieKeyLength: 1000,
  signInLinkMinutes: 30,
  adminSessionDays: 30,
  tokenLength: 100,
  /** How long a stream's token lasts after it is made or its stream was open, and how long in all. */
  streamTokenMinutes: 10,
  streamTokenHours: 12,
  webhooksInCampaign: 100,
  /** How long a webhook's old secret can go on signing. */
  secretOverlapSeconds: 2_592_000,
  /** The forks that campaigns' keys may make of one campaign, forks of its forks included. */
  forksOfCampaign: 100,
  /** The losses of each kind that a fork's reply lists. */
  forkLosses: 100,
  openStreams: 1000,
  /** How long a deleted campaign can be restored. */
  restoreDays: 30,
  /** Search ignores the letters of a word beyond this length. */
  /** The continuity problems that one write's `warnings` spell out. */
  continuityWarnings: 100,
  /** The namesakes that a record is paired with as likely duplicates, since all pairs would be their square. */
  duplicatePairs: 6,
  searchWordLength: 40,
  respelledWords: 5,
  /** The records that each revision in a list names. */
  revisionRecords: 10,
  pageSize: 1000,
  peopleInPicture: 100,
  peopleInPortion: 24,
  siblingsInPortion: 12,
  generationsInPortion: 8,
  fightersInDuel: 10,
  /** The challenges that one character has made, and that await the Storyteller. */
  openChallenges: 10,
  /** The characters who are awarded experience in one write. */
  partySize: 50,
  oddsTrials: 100_000,
  gameOddsCharacters: 500,
  /** Characters × trials, which is about the number of duels. */
  gameOddsWork: 100_000,
  /** The running time of one simulation, without the time that it waits for others. */
  simulationSeconds: 60,
  /** A cursor can hold a name, and one letter of a name can normalise to 33 bytes. */
  cursorLength: 10_000,
  batchOperations: 1000,
  /** A batch stops once its results have more than this. */
  batchReplyBytes: 16_777_216,
  /** A text that one operation of a batch takes from an earlier result. */
  batchReferenceLength: 200,
  graphqlTokens: 2000,
  graphqlDepth: 30,
  graphqlCost: 100_000,
  graphqlFields: 250_000,
  graphqlRows: 50_000,
  graphqlMutationRows: 5000,
  operationsOnSocket: 100,
  mapLength: 4000,
  columnHeaderLength: 200,
  importRows: 200_000,
  importColumns: 256,
  /** Counts blank cells too, in all of a workbook's sheets. */
  importCells: 10_000_000,
  importBytes: 67_108_864,
  /** The changed values, and the new names, that an import's reply lists, and a value's length. */
  importChanges: 1000,
  changedTextLength: 1000,
  /** The unpacked size of a zip, such as an .xlsx file. */
  unpackedBytes: 268_435_456,
  zipEntries: 50_000,
  kankaTextLength: 1_000_000,
  /** Parsing HTML is quadratic in its nesting depth, which the number of tags bounds. */
  kankaTags: 10_000,
  portraitBytes: 10_485_760,
  portraitPixels: 25_000_000,
  /** A stored portrait's longer side. Even as a PNG of noise, it fits one item of an archive. */
  portraitSide: 1200,
  thumbnailSide: 256,
  archiveBytes: 8_589_934_592,
  /** The approximate size of one record or event of an archive, in characters. */
  archiveItemSize: 8_388_608,
  archiveDepth: 64,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
