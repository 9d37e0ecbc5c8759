import { difference } from 'es-toolkit';
import { toTypeKey } from '../../../domain/relationships/relationship-types.js';
import { keepSecrecy, seenByAll } from '../../../domain/visibility.js';
import { sidesOf } from '../../../modules/relationships/relationship-rules.js';
import {
  newRelationship,
  type RelationshipRecord,
} from '../../../modules/relationships/relationship.record.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import {
  toRelationships,
  type KankaRelationship,
  type OwnedRelation,
} from '../reading/relation-pairs.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { shorten, type KankaItem } from './kanka-item.js';

type Wording = Pick<RelationshipRecord, 'characterId' | 'otherId' | 'type' | 'inverseType'>;

/** Builds an item for each relationship that the relations between characters state. */
export function buildRelationshipItems(
  context: KankaImportContext,
  relations: readonly OwnedRelation[],
): KankaItem[] {
  const byKankaId = new Map(
    [...context.draft.relationships.stored.values()].flatMap(({ id, externalIds: { kanka } }) =>
      kanka === undefined ? [] : [[String(kanka), id]],
    ),
  );
  return toRelationships(relations).flatMap((given): KankaItem | [] => {
    const { character, type, other, ids } = given;
    const storedIds = ids.flatMap((id) => byKankaId.get(id) ?? []);
    const wasDeleted =
      storedIds.length === 0 && ids.some((id) => context.history.had('relationship', id));
    if (wasDeleted || lostAnEnd(context, given)) {
      context.omissions.addRemoved(
        `${quote(character.name)} as ${quote(type)} of ${quote(other.name)}`,
      );
      return [];
    }
    const write = (change: ItemChange): void => {
      const wording = toWording(context, change, given);
      if (!wording) return;
      for (const id of storedIds.length > 0 ? storedIds : ['']) {
        writeRelationship(context, change, given, wording, context.draft.relationships.get(id));
      }
    };
    return { key: `relation ${ids[0]}`, source: other, write };
  });
}

/** Whether either character was deleted here, or the two were merged. */
function lostAnEnd(context: KankaImportContext, { character, other }: KankaRelationship): boolean {
  const [one, another] = [character, other].map((end) => context.findCharacter(end)?.id);
  return (
    (one !== undefined && one === another) ||
    context.isDeleted(character) ||
    context.isDeleted(other)
  );
}

function toWording(
  context: KankaImportContext,
  change: ItemChange,
  { character, other, type, inverseType }: KankaRelationship,
): Wording | undefined {
  const [characterId, otherId] = [character, other].map(
    (end) => context.requireCharacter(change, end)?.id,
  );
  if (!characterId || !otherId) return undefined;
  const fit = (label: string): string =>
    shorten(change, 'A relation', label, LIMITS.relationshipTypeLength);
  return { characterId, otherId, type: fit(type), inverseType: inverseType && fit(inverseType) };
}

function writeRelationship(
  { draft: { characters, relationships }, visibility }: KankaImportContext,
  change: ItemChange,
  given: KankaRelationship,
  wording: Wording,
  imported: RelationshipRecord | undefined,
): void {
  const created = { ...newRelationship({ ...wording, entry: 0 }), ...wording };
  const stored = imported ?? relationships.findSame(created);
  const before = stored ?? created;
  const keepsType =
    before.characterId === wording.characterId &&
    toTypeKey(before.type) === toTypeKey(wording.type);
  const reworded = {
    ...before,
    ...wording,
    inverseType: wording.inverseType ?? (keepsType ? before.inverseType : null),
  };
  // One that was entered here keeps its words, and so does one that would then repeat another.
  const isOwnWording = stored && (!imported || relationships.findSame(reworded));
  const asked = {
    ...(isOwnWording ? before : reworded),
    visibility: visibility.merge(given.other, given, stored?.visibility),
    externalIds: stored?.externalIds ?? { kanka: given.ids[0] },
  };
  // What was hidden along with a character stays so if a newer export names another.
  const replaced = difference(sidesOf(before), sidesOf(asked)).flatMap(
    (id) => characters.stored.get(id) ?? [],
  );
  const after = { ...asked, ...keepSecrecy(asked, seenByAll(...replaced)) };
  if (change.track(stored, after)) relationships.put(change, after);
}
