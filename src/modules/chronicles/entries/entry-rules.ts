import { Problem } from '../../../core/api/problems/problem.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import type { Secrecy } from '../../../domain/visibility.js';
import type { EntryPatch, SecretMentionInput } from './entry.dto.js';
import { secrecyOfAuthor, type EntryRecord } from './entry.record.js';

/** What a route names: a chronicle, along with its subject's diary, or else a diary alone. */
export interface EntryParent {
  readonly chronicleId: string | null;
  readonly subjectId: string;
}

export function isInParent(entry: EntryRecord, { chronicleId, subjectId }: EntryParent): boolean {
  return entry.diaristId ? entry.diaristId === subjectId : entry.chronicleId === chronicleId;
}

/** Where a new entry goes, and its defaults there. A player's goes in the subject's diary. */
export function placeEntry(
  viewer: Viewer,
  { chronicleId, subjectId }: EntryParent,
): Pick<EntryRecord, 'chronicleId'> & Partial<EntryRecord> {
  if (chronicleId && viewer.may('writeChronicles')) return { chronicleId };
  return {
    chronicleId: null,
    diaristId: subjectId,
    authorId: subjectId,
    visibility: 'storyteller',
    knownTo: [subjectId],
  };
}

/** Refuses a key that is not one of the entry's writers, who alone read its versions too. */
export function assertWriter(viewer: Viewer, { diaristId }: EntryRecord): void {
  if (diaristId ? viewer.speaksFor(diaristId) : viewer.may('writeChronicles')) return;
  const detail = viewer.may('writeChronicles')
    ? "This entry is in a diary, which only its character's player and the Storyteller write."
    : "A player writes only their own characters' diaries.";
  throw new Problem('forbidden', detail);
}

/** Like `assertWriter`. To change an entry that others now read would be to publish. */
export function assertMayChange(viewer: Viewer, entry: EntryRecord): void {
  assertWriter(viewer, entry);
  if (!isPlayersWrite(viewer, entry) || entry.visibility === 'storyteller') return;
  throw new Problem('forbidden', 'This entry has been revealed, so only a Storyteller changes it.');
}

/** Whether a writer of the entry is a player, and so has no say in who reads it. */
export function isPlayersWrite(viewer: Viewer, { diaristId }: EntryRecord): boolean {
  return diaristId !== null && !viewer.may('manageDiaries');
}

/** A player's request without the readers and the author, which they may only state as they read them. */
export function toPlayersPatch(
  viewer: Viewer,
  entry: EntryRecord,
  { visibility, knownTo = [], author, secretMentions = [], ...patch }: EntryPatch,
  people: ReferenceMap,
): EntryPatch {
  const idOf = (named: string): string => people.get(named)?.id ?? '';
  const areKnowers = (named: readonly string[], of: Secrecy): boolean =>
    named.map(idOf).every((id) => viewer.plays(id) && of.knownTo.includes(id));
  const isAsRead = (stated: SecretMentionInput): boolean =>
    entry.mentions.some(
      (mention) =>
        mention.character === idOf(stated.character) &&
        mention.visibility === (stated.visibility ?? 'storyteller') &&
        viewer.sees(mention) &&
        areKnowers(stated.knownTo ?? [], mention),
    );
  const shownAuthor = viewer.sees(secrecyOfAuthor(entry)) && entry.authorId;
  const changed = {
    visibility: visibility && visibility !== entry.visibility,
    knownTo: !areKnowers(knownTo, entry),
    author: author && idOf(author) !== shownAuthor,
    secretMentions: !secretMentions.every(isAsRead),
  };
  const [field] = Object.entries(changed).find(([, isChanged]) => isChanged) ?? [];
  if (!field) return patch;
  throw Problem.ofField('forbidden', `/${field}`, `Only a Storyteller sets a diary's ${field}.`);
}
