interface IntendedBreaks {
  /** `rest` and `graphql` have patterns of the checks' messages. */
  rest?: RegExp[];
  graphql?: RegExp[];
  /** `refused`, `reordered` and `newTransferIds` have patterns of a recorded reply's role and path. */
  refused?: RegExp[];
  reordered?: RegExp[];
  newTransferIds?: RegExp[];
  /** Patterns of the titles, in recorded replies, that now have other words. */
  retitled?: RegExp[];
  /** Patterns of the role and path of replies in which a null `verdict` may now be the reader's own share. */
  newVerdicts?: RegExp[];
}

/** What each release promised and the code no longer keeps. The changelog has each upgrade step. */
export const INTENDED_BREAKS: Record<string, IntendedBreaks> = {
  '0.1.0': {
    rest: [
      // /health is not counted, so it never gave one.
      /^Response `429` was removed\.$/,
      // An entry's earlier versions need a key.
      /^Security requirement `` is no longer accepted\.$/,
      // A deed can be a death.
      /^`anyOf` subschema of `Deed` was added\.$/,
      // Sheets, options, actions and questions have each ruleset's schemas. The service takes what it did.
      /^`allOf` of `(?:sheet|options)` was added\.$|^`anyOf` of `(?:Action|Question)Input` was added\.$/,
      /^Type of `(?:sheet|startingSheet|averageImmortal)` widened from 'object/,
      // An entry of a diary has no chronicle.
      /^(?:Properties|Type|All properties) of `chronicle` /,
    ],
    graphql: [
      // A root field is null when it fails.
      /^(?:Query|Mutation)\.\w+ changed type from (\w+)! to \1\.$/,
      // `as` also takes a character. Every request that was valid still is.
      /^Audience changed from an Enum type to a Scalar type\.$/,
      // An entry of a diary has no chronicle.
      /^Entry\.chronicle changed type from Chronicle! to Chronicle\.$/,
      // Characters have sorts of their own.
      /\.characters\(sort:\) has changed type from NamedSort to CharacterSort\.$|\.characters arg sort has changed type/,
    ],
    refused: [/^(?:player|guest) .*\/versions$/],
    reordered: [
      // A hidden action had moved a visible beheading.
      /^(?:watcher|player|guest) .*\/everything\/(?:deeds|beheadings|timeline)$/,
      // Every reply has gained fields, so a feed lists every record again, in order of entry.
      /\/changes$/,
    ],
    // An action's title says what the character does.
    retitled: [/ acts: /],
    // A player reads what a deed did to their own characters.
    newVerdicts: [/^player /],
    // A stored id changes with a hidden write.
    newTransferIds: [/^(?:watcher|player|guest) /],
  },
};
