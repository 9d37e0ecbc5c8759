import { BLANK_BEHEADING } from '../../../modules/beheadings/beheading-facts.js';
import { assertOneRoleEach } from '../../../domain/rules/common/staging.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { groupToMap } from '../../import-export/batch/group-to-map.js';
import { deedsAbout } from '../../import-export/batch/campaign-snapshot.repository.js';
import { newDeed, withSlugs } from '../../import-export/batch/new-deed.js';
import { failWithFault } from '../../import-export/batch/timeline-batch.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/kanka-entity.js';
import type { CharacterLink } from '../reading/character-link.js';
import { trackOutcome, mergeVisibility, type KankaItem } from './kanka-item.js';
import type { KankaImportContext } from './kanka-import-context.js';

/** A beheading for each whom a relation calls killed, and for each immortal marked as dead. */
export function buildDeathItems(
  context: KankaImportContext,
  links: readonly CharacterLink[],
): KankaItem[] {
  const kills = groupToMap(
    links.filter(({ act }) => act === 'beheads'),
    ({ other }) => String(other.id),
  );
  return context.inModule('characters').flatMap((source): KankaItem | [] => {
    const ownKills = kills.get(String(source.id)) ?? [];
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
  [kill, rival]: CharacterLink[],
): void {
  if (kill && rival) {
    const detail = `Both ${quote(kill.doer.name)} and ${quote(rival.doer.name)} are the killer. Reword one of the relations.`;
    return change.fail(null, 'timeline-conflict', detail);
  }
  const victim = context.requireCharacter(change, entity)?.id;
  const victor = kill && context.requireCharacter(change, kill.doer)?.id;
  if (!victim || change.failed) return;
  const stored = deedsAbout(context.draft.snapshot, victim, 'beheading');
  // Someone spared on holy ground can be the victim again.
  const original =
    stored.find(({ facts }) => facts.victor === victor) ??
    stored.find(({ dies }) => dies.includes(victim));
  const before = original && (withoutPlacement(original) as Deed<BeheadingFacts>);
  const deed = before ?? newDeed({ ...BLANK_BEHEADING, victim, victorUnknown: true });
  // If Kanka shows that they are dead, a private relation hides only who did it.
  const isPrivate = entity.isPrivate || (!entity.isDead && kill?.isPrivate === true);
  const after = {
    ...deed,
    facts: victor ? { ...deed.facts, victor, victorUnknown: false } : deed.facts,
    visibility: mergeVisibility(change, { isPrivate }, deed.visibility),
    victorVisibility:
      kill && !isPrivate
        ? mergeVisibility(change, kill, deed.victorVisibility)
        : deed.victorVisibility,
  };
  if (!trackOutcome(change, before, after)) return;
  if (!before && !kill) {
    const detail = 'They are dead, and no relation names a killer, so the victor is unknown.';
    change.warn(null, 'victor-unknown', detail);
  }
  try {
    assertOneRoleEach(after.facts);
    change.written.push({ deed: withSlugs(after, context.draft), original });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failWithFault(context.draft, change, error);
  }
}
