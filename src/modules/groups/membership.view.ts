import type { Scope } from '../../core/auth/scope.js';
import { toPeriodView } from '../../core/records/period.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Member, Membership, MembershipFields } from './membership.dto.js';
import type { MemberRow, MembershipFacts, MembershipRow } from './membership-row.js';

export function toMemberView(scope: Scope, row: MemberRow, people: ReferenceMap): Member {
  return { character: row.character, ...toFields(scope, row, people) };
}

export function toMembershipView(
  scope: Scope,
  row: MembershipRow,
  people: ReferenceMap,
): Membership {
  return { group: row.group, ...toFields(scope, row, people) };
}

function toFields(scope: Scope, facts: MembershipFacts, people: ReferenceMap): MembershipFields {
  return {
    role: facts.role,
    ...toPeriodView(scope, facts, people),
  };
}
