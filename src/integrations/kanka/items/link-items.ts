import { OPEN_PERIOD } from '../../../core/records/period.js';
import type { Watch } from '../../../modules/chronicles/chronicle.record.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import { isMirrorCopy, toCharacterLink, type CharacterLink } from '../reading/character-link.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { checkCount, mergeVisibility, toVisibility, trackOutcome } from './kanka-item.js';

/**
 * Lists each link once, even if both characters have the relation. Private if either relation is.
 */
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
        const key = `${link.doer.id} ${link.act} ${link.other.id}`;
        if (!links.get(key)?.isPrivate) links.set(key, link);
      }
    }
  }
  return [...links.values()];
}

export function writeTeaching(
  context: KankaImportContext,
  change: ItemChange,
  link: CharacterLink,
): void {
  const teacher = context.requireCharacter(change, link.doer);
  const pupil = context.requireCharacter(change, link.other);
  if (!teacher || !pupil) return;
  const teachers = mergeLink(change, pupil.teachers, teacher.id, link);
  if (!teachers) return;
  checkCount(change, 'teachers', teachers);
  context.draft.characters.put(change, { ...pupil, teachers });
}

export function writeWatch(
  context: KankaImportContext,
  change: ItemChange,
  link: CharacterLink,
): void {
  const watcher = context.requireCharacter(change, link.doer);
  const subject = context.requireCharacter(change, link.other);
  if (!watcher || !subject) return;
  const { chronicles } = context.draft;
  const chronicle = chronicles.findOrCreate(change, subject, toVisibility(link));
  const watchers = mergeLink(change, chronicle.watchers, watcher.id, link);
  if (!watchers) return;
  checkCount(change, 'Watchers', watchers);
  change.set(chronicles.changed, subject.id, { ...chronicle, watchers });
}

/**
 * Adds the character to the list, or keeps their stored dates. Gives undefined if nothing changes.
 */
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
