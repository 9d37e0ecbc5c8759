import { groupBy } from 'es-toolkit';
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
import type { KankaItem } from './kanka-item.js';
import { isMoreSecret } from './kanka-visibility.js';

/** Builds a beheading for each victim of a relation, and for each immortal marked as dead. */
export function buildDeathItems(context: KankaImportContext, links: CharacterLink[]): KankaItem[] {
  const kills = groupBy(links, ({ other }) => other.id);
  return context.inModule('characters').flatMap((source): KankaItem | [] => {
    const ownKills = kills[source.id] ?? [];
    if (ownKills.length === 0 && !source.isDead) return [];
    if (isRemoved(context, source, ownKills)) {
      context.omissions.addRemoved(`the beheading of ${quote(source.name)}`);
      return [];
    }
    if (ownKills.length === 0 && context.findCharacter(source)?.kind !== 'immortal') {
      context.omissions.addPartOf('death', source);
      return [];
    }
    const key = `death of ${source.id}`;
    return { key, source, write: (change) => writeDeath(context, change, source, ownKills) };
  });
}

function isRemoved(
  context: KankaImportContext,
  victim: KankaEntity,
  kills: readonly CharacterLink[],
): boolean {
  if (context.isRemoved(victim) || kills.some(({ doer }) => context.isDeleted(doer))) return true;
  const id = context.findCharacter(victim)?.id ?? '';
  const isStored = context.draft.deedsAbout(id, 'beheading').length > 0;
  return !isStored && context.history.had('retracted beheading', id);
}

function writeDeath(
  context: KankaImportContext,
  change: ItemChange,
  entity: KankaEntity,
  [kill, otherKill]: CharacterLink[],
): void {
  const { draft, visibility } = context;
  if (kill && otherKill) {
    const detail = `Both ${quote(kill.doer.name)} and ${quote(otherKill.doer.name)} are the killer. Reword one of the relations.`;
    return change.fail(null, 'timeline-conflict', detail);
  }
  const victim = context.requireCharacter(change, entity)?.id;
  const victor = kill && context.requireCharacter(change, kill.doer)?.id;
  if (!victim || change.failed) return;
  const stored = draft.deedsAbout(victim, 'beheading');
  // Someone spared on holy ground can be the victim again.
  const original =
    stored.find(({ facts }) => facts.victor === victor) ??
    stored.find(({ dies }) => dies.includes(victim));
  const before = original && (withoutPlacement(original) as Deed<BeheadingFacts>);
  const deed = before ?? newDeed({ ...BLANK_BEHEADING, victim, victorUnknown: true });
  // If Kanka shows the character as dead, a private relation hides only the victor.
  const isPrivate = entity.isPrivate || (!entity.isDead && kill?.isPrivate === true);
  const after = {
    ...deed,
    facts: patchBeheading(deed.facts, { victor }),
    visibility: visibility.merge(entity, { isPrivate }, before?.visibility),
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
