import { Injectable } from '@nestjs/common';
import { toBounds } from '../../core/records/period.js';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { RecordSlugEntity, toSlugRows } from '../../core/slugs/record-slug.entity.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { toSearchName, toSortName } from '../../domain/text/names.js';
import { GroupEntity, MembershipEntity } from './group.entity.js';
import { GROUPS, type GroupRecord } from './group.record.js';

@Injectable()
export class GroupProjection extends RecordProjection<GroupRecord> {
  readonly subject = GROUPS.name;
  readonly tables = [GroupEntity, MembershipEntity, RecordSlugEntity];
  override readonly audiences = [
    hiddenWith(GroupEntity),
    hiddenWith(
      MembershipEntity,
      { table: 'groups', column: 'group_id' },
      { table: 'characters', column: 'character_id' },
    ),
  ];

  protected project(group: GroupRecord, setRows: SetRows): void {
    const { id, name, members } = group;
    setRows(GroupEntity, { ...group, sortName: toSortName(name), searchName: toSearchName(name) });
    const memberships = members.map(({ character, ...member }, ordinal) => ({
      ...member,
      ...toBounds(member),
      groupId: id,
      ordinal,
      characterId: character,
    }));
    setRows(MembershipEntity, ...memberships);
    setRows(RecordSlugEntity, ...toSlugRows(GROUPS.name, group));
  }
}
