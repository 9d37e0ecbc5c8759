import { checkPeriod } from '../../../core/records/period.js';
import { getOrAdd } from '../../../domain/objects.js';
import { checkMembers } from '../../../modules/groups/group-rules.js';
import type { GroupRecord, MemberRecord } from '../../../modules/groups/group.record.js';
import type { ItemChange } from './item-change.js';
import type { NameIndex } from './name-index.js';

/** One position in a group's list of members. */
interface Slot {
  readonly groupId: string;
  /** Null once the member is removed. */
  member: MemberRecord | null;
  /** The last item that changed the slot. */
  change?: ItemChange;
}

/** A period that an item adds, amends or removes. */
export interface MemberEdit {
  readonly groupId: string;
  readonly before: MemberRecord | null;
  readonly after: MemberRecord | null;
}

export interface GroupMember {
  readonly groupId: string;
  readonly member: MemberRecord;
}

/**
 * The members of a draft's groups. They are kept apart from the groups until `settle`, so that an
 * item for one member does not copy and check the whole list.
 */
export class MemberBatch {
  readonly edits = new Map<ItemChange, MemberEdit[]>();
  private readonly byGroup = new Map<string, Slot[]>();
  private readonly byCharacter = new Map<string, Map<string, Slot[]>>();

  constructor(private readonly groups: NameIndex<GroupRecord>) {
    for (const { id, members } of groups.stored.values()) {
      for (const member of members) this.addSlot(id, member.character).member = member;
    }
  }

  periodsOf(groupId: string, character: string): MemberRecord[] {
    return toMembers(this.byCharacter.get(character)?.get(groupId) ?? []);
  }

  groupsOf(character: string): GroupMember[] {
    return [...(this.byCharacter.get(character) ?? [])].flatMap(([groupId, slots]) =>
      toMembers(slots).map((member) => ({ groupId, member })),
    );
  }

  /** Adds a period, or replaces `before`, which is one of `periodsOf`. */
  put(change: ItemChange, groupId: string, member: MemberRecord, before?: MemberRecord): void {
    const slot =
      (before && this.findSlot(groupId, before)) ?? this.addSlot(groupId, member.character);
    this.fill(change, slot, member);
    change.check('to', checkPeriod(member));
    change.check('members', checkMembers(this.periodsOf(groupId, member.character)));
  }

  remove(change: ItemChange, groupId: string, member: MemberRecord): void {
    const slot = this.findSlot(groupId, member);
    if (slot) this.fill(change, slot, null);
  }

  /** Gives each changed group its members, and fails the items that take one past its limits. */
  settle(): void {
    for (const [id, slots] of this.byGroup) {
      const group = this.groups.get(id);
      if (!group || !slots.some(({ change }) => change)) continue;
      const members = toMembers(slots);
      this.groups.changed.set(id, { ...group, members });
      const violation = checkMembers(members);
      if (!violation) continue;
      const surplus = slots.slice(countFitting(slots)).filter(({ change }) => change);
      for (const { change } of surplus.length > 0 ? surplus : slots) {
        change?.check('members', violation);
      }
    }
  }

  private fill(change: ItemChange, slot: Slot, member: MemberRecord | null): void {
    const former = { member: slot.member, change: slot.change };
    Object.assign(slot, { member, change });
    change.onUndo(() => Object.assign(slot, former));
    const edit = { groupId: slot.groupId, before: former.member, after: member };
    getOrAdd(this.edits, change, []).push(edit);
    change.markUpdated();
  }

  private findSlot(groupId: string, member: MemberRecord): Slot | undefined {
    const slots = this.byCharacter.get(member.character)?.get(groupId);
    return slots?.find((slot) => slot.member === member);
  }

  private addSlot(groupId: string, character: string): Slot {
    const slot: Slot = { groupId, member: null };
    getOrAdd(this.byGroup, groupId, []).push(slot);
    const groups = getOrAdd(this.byCharacter, character, new Map<string, Slot[]>());
    getOrAdd(groups, groupId, []).push(slot);
    return slot;
  }
}

function toMembers(slots: readonly Slot[]): MemberRecord[] {
  return slots.flatMap(({ member }) => member ?? []);
}

/** Finds by bisection how many of the first slots are within a group's limits. */
function countFitting(slots: readonly Slot[]): number {
  let [fitting, tooMany] = [0, slots.length];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (checkMembers(toMembers(slots.slice(0, middle)))) tooMany = middle;
    else fitting = middle;
  }
  return fitting;
}
