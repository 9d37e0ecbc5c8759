import { quote } from '../../import-export/file-problems.js';
import { isMirrorCopy, toCharacterLink, type CharacterLink } from '../reading/character-link.js';
import type { OwnedRelation } from '../reading/relation-pairs.js';
import type { KankaImportContext } from './kanka-import-context.js';

/** An export's relations, by what they become. */
interface SortedRelations {
  /** Each link once, even if both ends have the relation. It is private if either relation is. */
  readonly links: CharacterLink[];
  readonly betweenCharacters: OwnedRelation[];
  /** Those between an event and a character, in either direction. */
  readonly withEvents: OwnedRelation[];
}

export function sortRelations({ entities, file, omissions }: KankaImportContext): SortedRelations {
  const links = new Map<string, CharacterLink>();
  const betweenCharacters: OwnedRelation[] = [];
  const withEvents: OwnedRelation[] = [];
  for (const owner of entities) {
    for (const relation of owner.relations) {
      const other = file.entities.get(relation.target);
      const link = toCharacterLink(owner, relation, other);
      const modules = [owner.module, other?.module].sort().join(' ');
      if (link) {
        const key = `${link.doer.id} ${link.kind} ${link.other.id}`;
        if (!isMirrorCopy(relation, other) && !links.get(key)?.isPrivate) links.set(key, link);
      } else if (other && modules === 'characters events') {
        withEvents.push({ ...relation, owner, other });
      } else if (
        other &&
        other !== owner &&
        relation.label &&
        modules === 'characters characters'
      ) {
        betweenCharacters.push({ ...relation, owner, other });
      } else {
        const ends = `${quote(owner.name)} to ${other ? quote(other.name) : 'a missing entity'}`;
        omissions.add('these relations', `${quote(relation.label)} from ${ends}`);
      }
    }
  }
  return { links: [...links.values()], betweenCharacters, withEvents };
}
