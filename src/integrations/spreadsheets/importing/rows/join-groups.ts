import { uniq } from 'es-toolkit';
import { OPEN_PERIOD } from '../../../../core/records/period.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { ListCell } from './common-cells.js';
import type { RowTarget } from './row-writer.js';

/**
 * Applies a character's list of groups. Memberships that stay keep their roles and dates, and
 * hidden ones stay even if the list omits them, as an export does.
 */
export function joinGroups(
  { draft, namedOnly }: RowTarget,
  change: ItemChange,
  { id: character, visibility }: CharacterRecord,
  names: ListCell,
  merge: ValueMerger,
): void {
  if (names === undefined) return;
  const { groups, members } = draft;
  const named =
    names && uniq(names.flatMap((name) => draft.resolveGroup(change, 'groups', name)?.id ?? []));
  namedOnly.add(change, visibility, character, named ?? []);
  const open = members
    .groupsOf(character)
    .filter(
      ({ groupId, member }) =>
        member.visibility === 'public' && groups.get(groupId)?.visibility === 'public',
    );
  const stored = uniq(open.map(({ groupId }) => groupId));
  const listed = merge.list('groups', stored, named, groups.nameOf);
  for (const { groupId, member } of open) {
    if (!listed.includes(groupId)) members.remove(change, groupId, member);
  }
  for (const groupId of listed) {
    if (members.periodsOf(groupId, character).length > 0) continue;
    members.put(change, groupId, { character, ...OPEN_PERIOD, role: null });
  }
}
