import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { mergeMembers, withoutMember } from './group-rules.js';
import type { GroupEvent, GroupRecord } from './group.record.js';
import { GroupsRepository } from './groups.repository.js';

/** Takes a deleted character out of their groups, and moves the memberships of a merged one. */
@Injectable()
export class GroupDependent extends RecordDependent {
  constructor(private readonly groups: GroupsRepository) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id }: RecordDeletion): Promise<void> {
    if (noun === 'character') await this.updateGroupsOf(tx, id, (one) => withoutMember(one, id));
  }

  beforeMerge(tx: WriteScope, merge: CharacterMerge): Promise<void> {
    return this.updateGroupsOf(tx, merge.from, (one) => ({
      ...one,
      members: mergeMembers(one.members, merge),
    }));
  }

  private async updateGroupsOf(
    tx: WriteScope,
    characterId: string,
    update: (group: GroupRecord) => GroupRecord,
  ): Promise<void> {
    const groups = await this.groups.findNaming(tx, characterId);
    await tx.append(
      groups.map((one): GroupEvent => ({ type: 'group.updated', data: update(one) })),
    );
  }
}
