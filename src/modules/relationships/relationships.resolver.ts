import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  Relationship,
  RelationshipInput,
  RelationshipPage,
  RelationshipPatch,
  RelationshipQuery,
} from './relationship.dto.js';
import { RelationshipsService } from './relationships.service.js';

const CHANGE = { ...STORYTELLER_WRITE, ifMatch: true } as const;

@Resolver(() => Relationship)
export class RelationshipsResolver {
  constructor(private readonly service: RelationshipsService) {}

  @QueryField(() => RelationshipPage, 'Lists relationships. With asOf, those in force.', {
    allow: 'readers',
    asOf: true,
  })
  relationships(
    @CurrentScope() scope: Scope,
    @Args() query: RelationshipQuery,
  ): Promise<Page<Relationship>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Relationship, 'Reads a relationship.', { allow: 'readers' })
  relationship(@CurrentScope() scope: Scope, @Id() id: string): Promise<Relationship> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Relationship, 'Adds a relationship.', STORYTELLER_WRITE)
  createRelationship(
    @CurrentScope() scope: Scope,
    @Args('input') input: RelationshipInput,
  ): Promise<Relationship> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Relationship, 'Adds or changes a relationship.', {
    ...STORYTELLER_WRITE,
    upserts: true,
  })
  async putRelationship(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: RelationshipInput,
  ): Promise<Relationship> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Relationship, 'Changes a relationship.', CHANGE)
  updateRelationship(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: RelationshipPatch,
  ): Promise<Relationship> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a relationship.', CHANGE)
  deleteRelationship(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }
}
