import { OPEN_PERIOD } from '../../../core/records/period.js';
import type { Watch } from '../../../modules/chronicles/chronicle.record.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import { isMirrorCopy, toCharacterLink, type CharacterLink } from '../reading/character-link.js';
import type { Privacy } from '../reading/kanka-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import {
  checkCount,
  mergeVisibility,
  toVisibility,
  trackOutcome,
  type KankaItem,
} from './kanka-item.js';

/** Lists each link once, even if both ends have the relation. Private if either relation is. */
export function findLinks({ entities, file, omissions }: KankaImportContext): CharacterLink[] {
  const links = new Map<string, CharacterLink>();
  for (const owner of entities) {
    for (const relation of owner.relations) {
      const target = file.entities.get(relation.target);
      const link = toCharacterLink(owner, relation, target);
      if (!link) {
        const ends = `${quote(owner.name)} to ${target ? quote(target.name) : 'a missing entity'}`;
        omissions.add('these relations', `${quote(relation.label)} from ${ends}`);
      } else if (!isMirrorCopy(relation, target)) {
        const key = `${link.doer.id} ${link.kind} ${link.other.id}`;
        if (!links.get(key)?.isPrivate) links.set(key, link);
      }
    }
  }
  return [...links.values()];
}

/** Builds an item for each link that adds a teacher to a pupil, or a Watcher to a chronicle. */
export class LinkItemBuilder {
  constructor(private readonly context: KankaImportContext) {}

  build(links: readonly CharacterLink[], kind: 'teaches' | 'watches'): (KankaItem & Privacy)[] {
    return links
      .filter((link) => link.kind === kind)
      .map((link) => ({
        key: `${link.doer.id} ${kind} ${link.other.id}`,
        source: link.other,
        isPrivate: link.isPrivate,
        write: (change) => this.write(change, link),
      }));
  }

  private write(change: ItemChange, link: CharacterLink): void {
    const { characters, chronicles } = this.context.draft;
    const doer = this.context.requireCharacter(change, link.doer);
    const other = this.context.requireCharacter(change, link.other);
    if (!doer || !other) return;
    if (link.kind === 'teaches') {
      const teachers = mergeLink(change, other.teachers, doer.id, link);
      if (!teachers) return;
      checkCount(change, 'teachers', teachers);
      characters.put(change, { ...other, teachers });
    } else {
      const chronicle = chronicles.findOrCreate(change, other, toVisibility(link));
      const watchers = mergeLink(change, chronicle.watchers, doer.id, link);
      if (!watchers) return;
      checkCount(change, 'Watchers', watchers);
      change.set(chronicles.changed, other.id, { ...chronicle, watchers });
    }
  }
}

/** Adds the character, or keeps their stored dates. Gives undefined if nothing changes. */
function mergeLink(
  change: ItemChange,
  periods: readonly Watch[],
  character: string,
  link: CharacterLink,
): Watch[] | undefined {
  const isKnown = periods.some((period) => period.character === character);
  const after = (isKnown ? periods : [...periods, { character, ...OPEN_PERIOD }]).map((period) =>
    period.character === character
      ? { ...period, visibility: mergeVisibility(change, link, period.visibility) }
      : period,
  );
  return trackOutcome(change, isKnown ? periods : undefined, after) ? after : undefined;
}
