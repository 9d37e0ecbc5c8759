import type { Watch } from '../../../modules/chronicles/chronicle.record.js';
import type { Change } from '../../import-export/batch/item-change.js';
import { OPEN_PERIOD } from '../../spreadsheets/importing/rows/apply-profile-cells.js';
import { quoted } from '../../import-export/file-problems.js';
import { isEcho, tieOf, type Tie } from '../reading/character-link.js';
import { checkCount, differs, levelAfter, levelOf } from './kanka-item.js';
import type { World } from './kanka-import-context.js';

/** Each tie once, though both ends may tell of it. It is private if either says so. */
export function tiesIn({ entities, file, leftOut }: World): Tie[] {
  const ties = new Map<string, Tie>();
  for (const owner of entities) {
    for (const relation of owner.relations) {
      const target = file.entities.get(relation.target);
      const tie = tieOf(owner, relation, target);
      if (!tie) {
        const ends = `${quoted(owner.name)} to ${target ? quoted(target.name) : 'a missing entity'}`;
        leftOut.add('these relations', `${quoted(relation.label)} from ${ends}`);
      } else if (!isEcho(relation, target)) {
        const key = `${tie.doer.id} ${tie.act} ${tie.other.id}`;
        if (!ties.get(key)?.isPrivate) ties.set(key, tie);
      }
    }
  }
  return [...ties.values()];
}

export function writeTeaching(world: World, change: Change, tie: Tie): void {
  const teacher = world.needed(change, tie.doer);
  const pupil = world.needed(change, tie.other);
  if (!teacher || !pupil) return;
  const teachers = linked(change, pupil.teachers, teacher.id, tie);
  if (!teachers) return;
  checkCount(change, 'teachers', teachers);
  world.draft.characters.put(change, { ...pupil, teachers });
}

export function writeWatch(world: World, change: Change, tie: Tie): void {
  const watcher = world.needed(change, tie.doer);
  const subject = world.needed(change, tie.other);
  if (!watcher || !subject) return;
  const { chronicles } = world.draft;
  const chronicle = chronicles.of(change, subject, levelOf(tie));
  const watchers = linked(change, chronicle.watchers, watcher.id, tie);
  if (!watchers) return;
  checkCount(change, 'Watchers', watchers);
  change.set(chronicles.changed, subject.id, { ...chronicle, watchers });
}

/** The links with one to this character, which keeps any dates. Nothing, if that is no change. */
function linked(
  change: Change,
  links: readonly Watch[],
  character: string,
  tie: Tie,
): Watch[] | undefined {
  const isKnown = links.some((link) => link.character === character);
  const after = (isKnown ? links : [...links, { character, ...OPEN_PERIOD }]).map((link) =>
    link.character === character
      ? { ...link, visibility: levelAfter(change, tie, link.visibility) }
      : link,
  );
  return differs(change, isKnown ? links : undefined, after) ? after : undefined;
}
