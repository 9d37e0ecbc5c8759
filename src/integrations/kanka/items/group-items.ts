import { isDeepStrictEqual } from 'node:util';
import { groupBy } from 'es-toolkit';
import { OPEN_PERIOD } from '../../../core/records/period.js';
import { LIMITS } from '../../../platform/limits.js';
import { newImportedGroup } from '../../import-export/batch/new-records.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import type { KankaItem } from './kanka-item.js';
import { mergeRoles, type KankaRole } from './merge-roles.js';
import type { RecordMerger } from './record-merger.js';

/** Builds an item for each organisation and family, which becomes a group with its members. */
export function buildGroupItems(context: KankaImportContext, records: RecordMerger): KankaItem[] {
  const memberships = context.inModule('characters').flatMap((entity) =>
    entity.memberships.map(({ module, group, role, isPrivate }) => ({
      entity,
      role,
      isPrivate: isPrivate === true,
      mayBePrivate: isPrivate === undefined,
      group: context.findByModuleId(module, group)?.id ?? -1,
    })),
  );
  const byGroup = groupBy(memberships, ({ group }) => group);
  return records.toItems('group', (change, entity) =>
    writeGroup(context, records, change, entity, byGroup[entity.id] ?? []),
  );
}

function writeGroup(
  context: KankaImportContext,
  records: RecordMerger,
  change: ItemChange,
  entity: KankaEntity,
  given: readonly KankaRole[],
): void {
  const { groups, members } = context.draft;
  const group = records.write(change, entity, groups, newImportedGroup);
  const edits = mergeRoles(context, change, group, group.members, given, LIMITS.groupMembers);
  for (const [former, member] of edits.amended) {
    if (!isDeepStrictEqual(former, member)) members.put(change, group.id, member, former);
  }
  for (const role of edits.added) members.put(change, group.id, { ...OPEN_PERIOD, ...role });
}
