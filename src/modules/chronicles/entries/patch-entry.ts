import type { ReferenceMap } from '../../../core/references/reference-resolver.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { patched } from '../../../domain/patch.js';
import { distinct } from '../distinct-links.js';
import type { EntryPatch } from './entry.dto.js';
import type { EntryRecord, Mention } from './entry.record.js';

/**
 * The entry with what the request states. A writer may send back what they read: whoever was
 * hidden from them stays, and whoever was hidden from others stays hidden.
 */
export function entryWith(
  entry: EntryRecord,
  patch: EntryPatch,
  viewer: Viewer,
  people: ReferenceMap,
): EntryRecord {
  const { author, mentions, ...plain } = patch;
  const isSeen = ({ character, visibility }: Mention): boolean =>
    viewer.sees(visibility) && people.get(character) !== null;
  const linkTo = (named: string, pointer: string, before: readonly Mention[]): Mention => {
    const character = people.required(named, pointer).id;
    const same = before.find((link) => link.character === character && isSeen(link));
    return { character, visibility: same?.visibility ?? 'public' };
  };

  const { authorId, authorVisibility } = entry;
  const authors = authorId ? [{ character: authorId, visibility: authorVisibility }] : [];
  const kept = authors.find((link) => author === undefined || !isSeen(link));
  const signed = author ? linkTo(author, '/author', authors) : kept;
  return patched(entry, {
    ...plain,
    authorId: signed?.character ?? null,
    authorVisibility: signed?.visibility ?? 'public',
    mentions:
      mentions &&
      distinct([
        ...mentions.map((named, index) => linkTo(named, `/mentions/${index}`, entry.mentions)),
        ...entry.mentions.filter((link) => !isSeen(link)),
      ]),
  });
}
