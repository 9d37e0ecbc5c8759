import { BLANK_BEHEADING } from '../../../modules/beheadings/beheading-facts.js';
import { assertOneRoleEach } from '../../../domain/rules/common/staging.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import type { Change } from '../../import-export/batch/item-change.js';
import { grouped } from '../../import-export/batch/group-to-map.js';
import { deedsAbout } from '../../import-export/batch/campaign-snapshot.repository.js';
import { newDeed, withSlugs } from '../../import-export/batch/new-deed.js';
import { failFor } from '../../import-export/batch/timeline-batch.js';
import { quoted } from '../../import-export/file-problems.js';
import type { Entity } from '../reading/kanka-entity.js';
import type { Tie } from '../reading/character-link.js';
import { differs, levelAfter, type Item } from './kanka-item.js';
import type { World } from './kanka-import-context.js';

/** A beheading for each whom a relation calls killed, and for each immortal marked as dead. */
export function deathItems(world: World, ties: readonly Tie[]): Item[] {
  const kills = grouped(
    ties.filter(({ act }) => act === 'beheads'),
    ({ other }) => String(other.id),
  );
  return world.inModule('characters').flatMap((source): Item | [] => {
    const told = kills.get(String(source.id)) ?? [];
    if (told.length === 0) {
      if (!source.isDead) return [];
      if (world.character(source)?.kind !== 'immortal') {
        world.leftOut.addOf('death', source);
        return [];
      }
    }
    const key = `death of ${source.id}`;
    return { key, source, write: (change) => writeDeath(world, change, source, told) };
  });
}

function writeDeath(world: World, change: Change, entity: Entity, [kill, rival]: Tie[]): void {
  if (kill && rival) {
    const detail = `Both ${quoted(kill.doer.name)} and ${quoted(rival.doer.name)} are the killer. Reword one of the relations.`;
    return change.fail(null, 'timeline-conflict', detail);
  }
  const victim = world.needed(change, entity)?.id;
  const victor = kill && world.needed(change, kill.doer)?.id;
  if (!victim || change.failed) return;
  const stored = deedsAbout(world.draft.holdings, victim, 'beheading');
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
    visibility: levelAfter(change, { isPrivate }, deed.visibility),
    victorVisibility:
      kill && !isPrivate ? levelAfter(change, kill, deed.victorVisibility) : deed.victorVisibility,
  };
  if (!differs(change, before, after)) return;
  if (!before && !kill) {
    const detail = 'They are dead, and no relation names a killer, so the victor is unknown.';
    change.warn(null, 'victor-unknown', detail);
  }
  try {
    assertOneRoleEach(after.facts);
    change.written.push({ deed: withSlugs(after, world.draft), original });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failFor(world.draft, change, error);
  }
}
