import { groupBy } from 'es-toolkit';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { BLANK_BEHEADING, patchBeheading } from '../../../modules/beheadings/beheading-facts.js';
import { newDeed } from '../../../modules/deeds/new-deed.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { mergeVisibility, type KankaItem } from './kanka-item.js';

/** Builds a beheading for each victim of a relation, and for each immortal marked as dead. */
export function buildDeathItems(context: KankaImportContext, links: CharacterLink[]): KankaItem[] {
  const kills = groupBy(links, ({ other }) => other.id);
  return context.inModule('characters').flatMap((source): KankaItem | [] => {
    const ownKills = kills[source.id] ?? [];
    if (ownKills.length === 0) {
      if (!source.isDead) return [];
      if (context.findCharacter(source)?.kind !== 'immortal') {
        context.omissions.addPartOf('death', source);
        return [];
      }
    }
    const key = `death of ${source.id}`;
    return { key, source, write: (change) => writeDeath(context, change, source, ownKills) };
  });
}

function writeDeath(
  context: KankaImportContext,
  change: ItemChange,
  entity: KankaEntity,
  [kill, otherKill]: CharacterLink[],
): void {
  const { draft } = context;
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
    visibility: mergeVisibility(change, { isPrivate }, deed.visibility),
    victorVisibility:
      kill && !isPrivate
        ? mergeVisibility(change, kill, deed.victorVisibility)
        : deed.victorVisibility,
  };
  if (!change.track(before, after)) return;
  if (!before && !kill) {
    const detail = 'They are dead, and no relation names a killer, so the victor is unknown.';
    change.warn(null, 'victor-unknown', detail);
  }
  draft.checkRoles(change, after.facts);
  if (!change.failed) draft.writeDeed(change, after, original);
}
