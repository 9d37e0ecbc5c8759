import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toNamedRecordView } from '../../core/records/named-record.view.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Group } from './group.dto.js';
import type { GroupRow } from './groups.repository.js';
import { toMemberView } from './membership.view.js';

/** `people` has the characters in the `knownTo` of the group and of its members. */
export function toGroupView(scope: Scope, row: GroupRow, people: ReferenceMap): Unpresented<Group> {
  const members = row.members.map((member) => toMemberView(scope, member, people));
  return {
    ...toNamedRecordView(scope, row, people),
    description: row.description,
    members,
    memberCount: new Set(members.map(({ character }) => character.id)).size,
    ...(scope.asOf !== null && { uncertain: members.some(({ uncertain }) => uncertain) }),
  };
}
