/**
 * What each release's contracts promised and the code no longer keeps, as patterns of the checks'
 * messages. Each has its upgrade step in the changelog.
 */
export const INTENDED_BREAKS: Record<string, { rest?: RegExp[]; graphql?: RegExp[] }> = {
  '0.1.0': {
    rest: [
      // /health is not counted, so it never gave one.
      /^Response `429` was removed\.$/,
      // An entry's earlier versions need a key.
      /^Security requirement `` is no longer accepted\.$/,
    ],
    graphql: [
      // A root field is null when it fails.
      /^(?:Query|Mutation)\.\w+ changed type from (\w+)! to \1\.$/,
    ],
  },
};
