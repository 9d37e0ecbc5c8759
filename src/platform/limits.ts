/** Every limit on a request. docs/api.md lists them. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  jsonDepth: 16,
  nameLength: 200,
  proseLength: 100_000,
  listLength: 100,
  pageSize: 1000,
  /** A cursor can hold a name, and one letter of that can fold to 33 bytes. */
  cursorLength: 10_000,
  graphqlTokens: 2000,
  graphqlDepth: 15,
  graphqlCost: 100_000,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
