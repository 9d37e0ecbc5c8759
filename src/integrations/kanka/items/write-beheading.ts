import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { mostSecret } from '../../../domain/visibility.js';
import { BLANK_BEHEADING, patchBeheading } from '../../../modules/beheadings/beheading-facts.js';
import { newDeed } from '../../../modules/deeds/new-deed.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { isMoreSecret } from './kanka-visibility.js';
import { mergeDate } from './merge-date.js';

export function writeBeheading(
  context: KankaImportContext,
  change: ItemChange,
  entity: KankaEntity,
  victim: string,
  kill: CharacterLink | undefined,
  victor: string | undefined,
): void {
  const { draft, visibility } = context;
  const stored = draft.deedsAbout(victim, 'beheading');
  // Someone spared on holy ground can be the victim again.
  const original =
    stored.find(({ facts }) => facts.victor === victor) ??
    stored.find(({ dies }) => dies.includes(victim));
  // A victor or a partner can die of somebody else's beheading.
  if (!original && !kill && draft.snapshot.endings.has(victim)) return;
  const before = original && (withoutPlacement(original) as Deed<BeheadingFacts>);
  const deed = before ?? newDeed({ ...BLANK_BEHEADING, victim, victorUnknown: true });
  // If Kanka shows the character as dead, a private relation hides only the victor.
  const isPrivate = entity.isPrivate || (!entity.isDead && kill?.isPrivate === true);
  const merger = new ValueMerger(draft.options);
  const date = mergeDate(merger, deed.date, context.findDate(entity, 'death'), UNKNOWN_DATE);
  merger.reportTo(change, `The beheading of ${quote(entity.name)}`);
  const after = {
    ...deed,
    date,
    facts: patchBeheading(deed.facts, { victor }),
    visibility: visibility.mergeDated(change, { name: entity.name, isPrivate }, date, before),
  };
  if (kill && !isPrivate) {
    // A victor who is added to a revealed beheading is as secret as anything else that is new.
    const isAdded =
      victor !== deed.facts.victor && isMoreSecret(visibility.level, after.visibility);
    const level = mostSecret(deed.victorVisibility, isAdded ? visibility.level : 'public');
    after.victorVisibility = visibility.merge(entity, kill, level);
  }
  if (before && victor) checkVictor(context, change, before.facts, victor);
  if (!change.track(before, after)) return;
  if (!before && !kill) {
    const detail = 'They are dead, and no relation names a killer, so the victor is unknown.';
    change.warn(null, 'victor-unknown', detail);
  }
  draft.checkRoles(change, after.facts);
  if (!change.failed) draft.writeDeed(change, after, original);
}

/** Fails the item if another victor is stored, unless the request says to overwrite. */
function checkVictor(
  { draft }: KankaImportContext,
  change: ItemChange,
  stored: BeheadingFacts,
  victor: string,
): void {
  if (stored.victorUnknown || stored.victor === victor) return;
  const nameOf = (id: string | null): string => draft.characters.get(id ?? '')?.name ?? 'nobody';
  const merger = new ValueMerger(draft.options);
  merger.contradict('victor', nameOf(stored.victor), nameOf(victor));
  merger.reportTo(change, `The beheading of ${quote(nameOf(stored.victim))}`);
}
