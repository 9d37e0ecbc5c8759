import { groupBy } from 'es-toolkit';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { DeathFacts } from '../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { blankDeath } from '../../../modules/deaths/death.kind.js';
import { newDeed } from '../../../modules/deeds/new-deed.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import type { KankaItem } from './kanka-item.js';
import { isMoreSecret } from './kanka-visibility.js';
import { mergeDate } from './merge-date.js';
import { writeBeheading } from './write-beheading.js';

/** Builds a beheading for each victim of a relation and each dead immortal, and a death for the other dead. */
export function buildDeathItems(context: KankaImportContext, links: CharacterLink[]): KankaItem[] {
  const kills = groupBy(links, ({ other }) => other.id);
  return context.inModule('characters').flatMap((source): KankaItem | [] => {
    const ownKills = kills[source.id] ?? [];
    if (ownKills.length === 0 && !source.isDead) return [];
    if (isRemoved(context, source, ownKills)) {
      context.omissions.addRemoved(`the death of ${quote(source.name)}`);
      return [];
    }
    const write = (change: ItemChange): void => writeEnding(context, change, source, ownKills);
    return { key: `death of ${source.id}`, source, write };
  });
}

function isRemoved(
  context: KankaImportContext,
  victim: KankaEntity,
  kills: readonly CharacterLink[],
): boolean {
  if (context.isRemoved(victim) || kills.some(({ doer }) => context.isDeleted(doer))) return true;
  const id = context.findCharacter(victim)?.id ?? '';
  const isStored =
    context.draft.deedsAbout(id, 'beheading').length > 0 || context.draft.snapshot.endings.has(id);
  return !isStored && context.history.had('retracted death', id);
}

function writeEnding(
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
  const character = context.requireCharacter(change, entity);
  const victor = kill && context.requireCharacter(change, kill.doer)?.id;
  if (!character || change.failed) return;
  const { id } = character;
  const isImmortal =
    character.kind === 'immortal' || draft.deedsAbout(id, 'first-death').length > 0;
  const kind = draft.snapshot.endings.get(id)?.kind ?? (kill || isImmortal ? 'beheading' : 'death');
  if (kind === 'death') writeDeath(context, change, entity, id, kill, victor);
  // A life that ends here in another kind of deed already agrees with Kanka's status.
  else if (kind === 'beheading' || kill) writeBeheading(context, change, entity, id, kill, victor);
}

/** A stored death stays a death if a relation comes to name its killer. */
function writeDeath(
  context: KankaImportContext,
  change: ItemChange,
  entity: KankaEntity,
  character: string,
  kill: CharacterLink | undefined,
  killer: string | undefined,
): void {
  const { draft, visibility } = context;
  const [original] = draft.deedsAbout(character, 'death');
  const before = original && (withoutPlacement(original) as Deed<DeathFacts>);
  const deed = before ?? newDeed(blankDeath(character));
  const merger = new ValueMerger(draft.options);
  const date = mergeDate(merger, deed.date, context.findDate(entity, 'death'), UNKNOWN_DATE);
  const level = visibility.mergeDated(change, entity, date, before);
  // A killer is as open as the death, so one who is to be more secret cannot be named.
  const isNamed = kill && !isMoreSecret(visibility.of(kill), level);
  if (kill && !isNamed && killer !== deed.facts.killer)
    context.omissions.addPartOf('hidden killer', entity);
  const isHidden = kill?.isPrivate === true && !isNamed && killer === deed.facts.killer;
  const nameOf = (id: string): string => draft.characters.get(id)?.name ?? '';
  const named = merger.fact('killer', deed.facts.killer, isNamed ? killer : undefined, nameOf);
  const after = {
    ...deed,
    date,
    facts: { ...deed.facts, killer: named },
    visibility: isHidden ? 'storyteller' : level,
  } as const;
  merger.reportTo(change, `The death of ${quote(entity.name)}`);
  if (change.track(before, after) && !change.failed) draft.writeDeed(change, after, original);
}
