import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Group, GroupInput, GroupPage, GroupPatch, GroupQuery } from './group.dto.js';
import { GroupsService } from './groups.service.js';
import { MemberInput } from './membership.dto.js';

const READ = { allow: 'readers', asOf: true } as const;
const WRITE = {
  ...STORYTELLER_WRITE,
  reply: Group,
  problems: ['slug-taken', 'unknown-reference', 'limit-reached'],
} as const;

@Controller('v1/campaigns/:campaign/groups')
export class GroupsController {
  constructor(private readonly service: GroupsService) {}

  @Route('GET', '', 'List groups', { ...READ, reply: GroupPage })
  listGroups(@CurrentScope() scope: Scope, @Query() query: GroupQuery): Promise<Page<Group>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Add a group', WRITE)
  createGroup(@CurrentScope() scope: Scope, @Body() input: GroupInput): Promise<Group> {
    return this.service.create(scope, input);
  }

  @Route('GET', ':group', 'Read a group', { ...READ, reply: Group })
  getGroup(@CurrentScope() scope: Scope, @Param('group') id: string): Promise<Group> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':group', 'Add or change a group', { ...WRITE, upserts: true })
  putGroup(
    @CurrentScope() scope: Scope,
    @Param('group') name: string,
    @Body() input: GroupInput,
  ): Promise<PutReply<Group>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':group', 'Change a group', WRITE)
  updateGroup(
    @CurrentScope() scope: Scope,
    @Param('group') id: string,
    @Body() patch: GroupPatch,
  ): Promise<Group> {
    return this.service.update(scope, id, patch);
  }

  @Route('DELETE', ':group', 'Delete a group', STORYTELLER_WRITE)
  deleteGroup(@CurrentScope() scope: Scope, @Param('group') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }

  @Route('POST', ':group/members', 'Add one member to a group', {
    ...WRITE,
    description:
      'Someone who is a member already keeps what the request leaves out. Another `from` adds a further period.',
    problems: ['unknown-reference', 'limit-reached'],
  })
  addGroupMember(
    @CurrentScope() scope: Scope,
    @Param('group') id: string,
    @Body() input: MemberInput,
  ): Promise<Group> {
    return this.service.addMember(scope, id, input);
  }

  @Route('DELETE', ':group/members/:character', 'Remove one member from a group', {
    ...STORYTELLER_WRITE,
    description: "Removes all of the character's periods. `If-Match` takes the group's ETag.",
  })
  removeGroupMember(
    @CurrentScope() scope: Scope,
    @Param('group') id: string,
    @Param('character') character: string,
  ): Promise<void> {
    return this.service.removeMember(scope, id, character);
  }
}
