import type { Visibility } from '../../domain/visibility.js';

export const ROLES = ['storyteller', 'watcher', 'player'] as const;
export type Role = (typeof ROLES)[number];

type Roles = readonly (Role | 'guest')[];
const STORYTELLER: Roles = ['storyteller'];
const CHRONICLERS: Roles = ['storyteller', 'watcher'];

/** Who reads each restricted part of a reply, on a row that others may see too. */
export const READERS = {
  storytellerNotes: STORYTELLER,
  /** The parts of a text between `%%` marks. */
  passages: STORYTELLER,
  /** The campaign's `secretFields`, and every field that has one of those names. */
  secretFields: STORYTELLER,
  /** The steps, rolls and parts of a sheet that the ruleset keeps from players. */
  rulebookSecrets: STORYTELLER,
  /** The seed, rolls and choices of a duel or a report, which would foretell its outcome. */
  dice: STORYTELLER,
  /** The other deeds that a write changes or conflicts with, since they may be hidden. */
  affectedDeeds: STORYTELLER,
  /** Every character in a `knownTo`, and not only the viewer's own. */
  knownTo: STORYTELLER,
  duelWarnings: STORYTELLER,
  /** The event log and reversed transfers, which have no visibility of their own. */
  history: STORYTELLER,
};

/** Who makes each restricted kind of write, on a route that others may call too. */
export const PERMITTED = {
  /** To state dice, dates and overrides, or to end a character's life or fight. */
  decideOutcomes: STORYTELLER,
  /** To use the actions and duel moves that the ruleset reserves for the Storyteller. */
  useStorytellerActions: STORYTELLER,
  /** To set a `knownTo`. */
  shareSecrets: STORYTELLER,
  /** To change any character, and more of one than the biography. */
  changeCharacters: STORYTELLER,
  /** To write a chronicle's own entries. A player's entry goes in a diary. */
  writeChronicles: CHRONICLERS,
  /** To choose the readers and author of a diary's entry, and to change one that is revealed. */
  manageDiaries: STORYTELLER,
  /** To undo other keys' revisions, rolls and duels. */
  undoAnything: STORYTELLER,
  rotateOthersKeys: STORYTELLER,
  changeClosedReports: STORYTELLER,
  /** To publish or delete a chronicle, an entry or a report that another key wrote. */
  disposeOfOthersRecords: STORYTELLER,
};

export const VISIBLE_TO: Record<Role | 'guest', readonly Visibility[]> = {
  storyteller: ['public', 'watchers', 'storyteller'],
  watcher: ['public', 'watchers'],
  player: ['public'],
  guest: ['public'],
};
