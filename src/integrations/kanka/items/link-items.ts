import { OPEN_PERIOD } from '../../../core/records/period.js';
import type { Watch } from '../../../modules/chronicles/chronicle.record.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaImportContext } from './kanka-import-context.js';
import type { KankaItem } from './kanka-item.js';

/** Builds an item for each link that adds a teacher to a pupil, or a Watcher to a chronicle. */
export function buildLinkItems(context: KankaImportContext, links: CharacterLink[]): KankaItem[] {
  const { chronicles } = context.draft.snapshot;
  const watched = new Set(
    chronicles.flatMap(({ subjectId, watchers }) =>
      watchers.map(({ character }) => `${character} ${subjectId}`),
    ),
  );
  const isRemoved = ({ kind, ...ends }: CharacterLink): boolean => {
    const [doer, other] = [ends.doer, ends.other].map((end) => context.findCharacter(end));
    if (!doer || !other) return context.isDeleted(ends.doer) || context.isDeleted(ends.other);
    if (doer.id === other.id) return true;
    return kind === 'teaches'
      ? context.history.had(kind, other.id, doer.id) &&
          !other.teachers.some(({ character }) => character === doer.id)
      : context.history.had('watches', other.id, doer.id) && !watched.has(`${doer.id} ${other.id}`);
  };
  return links.flatMap((link): KankaItem | [] => {
    const { doer, kind, other, isPrivate } = link;
    if (isRemoved(link)) {
      context.omissions.addRemoved(`${quote(doer.name)} ${kind} ${quote(other.name)}`);
      return [];
    }
    const key = `${doer.id} ${kind} ${other.id}`;
    return { key, source: other, isPrivate, write: (change) => writeLink(context, change, link) };
  });
}

function writeLink(context: KankaImportContext, change: ItemChange, link: CharacterLink): void {
  const { characters, chronicles } = context.draft;
  const { visibility } = context;
  const character = context.requireCharacter(change, link.doer)?.id;
  const other = context.requireCharacter(change, link.other);
  if (!character || !other) return;
  // Adds the doer, or keeps their stored dates. Gives undefined if nothing changes.
  const addTo = (periods: readonly Watch[], what: string): Watch[] | undefined => {
    const isKnown = periods.some((period) => period.character === character);
    const added = { character, ...OPEN_PERIOD, visibility: visibility.of(link) };
    const after = (isKnown ? periods : [...periods, added]).map((period) =>
      period.character === character
        ? { ...period, visibility: visibility.merge(other, link, period.visibility) }
        : period,
    );
    if (!change.track(isKnown ? periods : undefined, after)) return undefined;
    change.checkLength(null, after, what);
    return after;
  };

  if (link.kind === 'teaches') {
    const teachers = addTo(other.teachers, 'teachers');
    if (teachers) characters.put(change, { ...other, teachers });
  } else {
    const chronicle = context.chronicleFor(change, other, link);
    const watchers = addTo(chronicle.watchers, 'Watchers');
    if (watchers) change.set(chronicles.changed, other.id, { ...chronicle, watchers });
  }
}
