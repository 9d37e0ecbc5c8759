import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Group, GroupInput, GroupPage, GroupPatch, GroupQuery } from './group.dto.js';
import { GroupsService } from './groups.service.js';
import { MemberInput } from './membership.dto.js';

const READ = { allow: 'readers', asOf: true } as const;
const CHANGE = { ...STORYTELLER_WRITE, ifMatch: true } as const;

@Resolver(() => Group)
export class GroupsResolver {
  constructor(private readonly service: GroupsService) {}

  @QueryField(() => GroupPage, 'Lists groups.', READ)
  groups(@CurrentScope() scope: Scope, @Args() query: GroupQuery): Promise<Page<Group>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Group, 'Reads a group.', READ)
  group(@CurrentScope() scope: Scope, @Id() id: string): Promise<Group> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Group, 'Adds a group.', STORYTELLER_WRITE)
  createGroup(@CurrentScope() scope: Scope, @Args('input') input: GroupInput): Promise<Group> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Group, 'Adds or changes a group.', { ...STORYTELLER_WRITE, upserts: true })
  async putGroup(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: GroupInput,
  ): Promise<Group> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Group, 'Changes a group.', CHANGE)
  updateGroup(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: GroupPatch,
  ): Promise<Group> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a group.', CHANGE)
  deleteGroup(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }

  @MutationField(() => Group, 'Adds one member to a group, or changes one.', STORYTELLER_WRITE)
  addGroupMember(
    @CurrentScope() scope: Scope,
    @Id('group') group: string,
    @Args('input') input: MemberInput,
  ): Promise<Group> {
    return this.service.addMember(scope, group, input);
  }

  @MutationField(() => Boolean, "Removes all of a character's periods in a group.", CHANGE)
  removeGroupMember(
    @CurrentScope() scope: Scope,
    @Id('group') group: string,
    @Id('character') character: string,
  ): Promise<boolean> {
    return this.service.removeMember(scope, group, character).then(() => true);
  }
}
