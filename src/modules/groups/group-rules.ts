import { countBy, difference } from 'es-toolkit';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { checkPeriod, completePeriods, OPEN_PERIOD } from '../../core/records/period.js';
import type { CharacterMerge } from '../../core/records/record-dependents.js';
import { assertNoViolation, type Violation } from '../../core/records/violation.js';
import { patched } from '../../domain/patch.js';
import { isWithin, restrictTo, seenByAll, withImpliedVisibility } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import type { GroupPatch } from './group.dto.js';
import type { GroupRecord, MemberRecord } from './group.record.js';
import type { MemberInput } from './membership.dto.js';

const NO_ROLE: Pick<MemberRecord, 'role'> = { role: null };

/** Applies a request in which every character is named by id. */
export function patchGroup(scope: Scope, group: GroupRecord, patch: GroupPatch): GroupRecord {
  const members = patch.members && completeMembers(patch.members, group.members);
  return patched(group, {
    ...patch,
    ...patchAnnotations(scope, group, patch),
    members,
  });
}

function completeMembers(
  stated: readonly MemberInput[],
  stored: readonly MemberRecord[],
): MemberRecord[] {
  // Checked first too, since each of a character's stated periods is compared with each stored one.
  assertNoViolation(checkMembers(stated), '/members');
  const members = completePeriods('character', stated, stored, '/members', NO_ROLE);
  assertNoViolation(checkMembers(members), '/members');
  return members;
}

/**
 * Adds one member, who is named by id. It amends the character's last period that has the stated
 * `from`, or their last of all if none is stated. Otherwise it adds a further period.
 */
export function withMember(stored: readonly MemberRecord[], input: MemberInput): MemberRecord[] {
  const own = stored.filter(({ character }) => character === input.character);
  const amended = own.findLast(
    ({ from }) => input.from === undefined || input.from?.value === from?.value,
  );
  // A further period of a secret would reveal it, so it starts as secret.
  const blank = { character: input.character, ...OPEN_PERIOD, ...seenByAll(...own), ...NO_ROLE };
  const member = patched<MemberRecord>(
    amended ?? blank,
    amended ? input : withImpliedVisibility(input),
  );
  assertNoViolation(checkPeriod(member), '/to');
  const members = amended ? stored.with(stored.indexOf(amended), member) : [...stored, member];
  const violation = checkMembers(members);
  if (violation) throw new Problem(violation.code, violation.detail);
  return members;
}

export function withoutMember(group: GroupRecord, characterId: string): GroupRecord {
  return { ...group, members: group.members.filter(({ character }) => character !== characterId) };
}

/**
 * Gives `into` the periods of `from`, as secret as they were. Of two that say the same, the more
 * open one stays where it is, so that no reader sees the order change.
 */
export function mergeMembers(
  members: readonly MemberRecord[],
  { from, into, secrecy }: CharacterMerge,
): MemberRecord[] {
  const moved = members.map((member) =>
    member.character === from ? { ...restrictTo(member, secrecy), character: into } : member,
  );
  const own = moved.filter(({ character }) => character === into);
  const repeated = own.filter((member, index) =>
    own.some(
      (other, otherIndex) =>
        covers(other, member) && (otherIndex < index || !covers(member, other)),
    ),
  );
  return difference(moved, repeated);
}

/** Whether every reader of `other` reads the same role and dates in `member`. */
function covers(member: MemberRecord, other: MemberRecord): boolean {
  const hasSameDates =
    member.from?.value === other.from?.value && member.to?.value === other.to?.value;
  return hasSameDates && member.role === other.role && isWithin(other, member);
}

/** Each of a group's events holds all of its members, and must fit in an archive. */
export function checkMembers(
  members: readonly Pick<MemberRecord, 'character'>[],
): Violation | undefined {
  const refuse = (detail: string): Violation => ({ code: 'limit-reached', detail });
  if (members.length > LIMITS.groupMembers)
    return refuse(`A group may have at most ${LIMITS.groupMembers} members.`);
  const periods = Object.values(countBy(members, ({ character }) => character));
  if (periods.some((count) => count > LIMITS.listLength))
    return refuse(`A character may be in one group at most ${LIMITS.listLength} times.`);
  if (JSON.stringify(members).length > LIMITS.groupMembersSize)
    return refuse(
      `A group's members may take at most ${LIMITS.groupMembersSize} characters of JSON. Shorten their roles or their knownTo.`,
    );
  return undefined;
}
