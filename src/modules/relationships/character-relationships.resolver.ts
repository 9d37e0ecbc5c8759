import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import {
  CharacterRelationshipPage,
  CharacterRelationshipQuery,
  type CharacterRelationship,
} from './relationship.dto.js';
import { RelationshipsService } from './relationships.service.js';

const DESCRIPTION = "A character's relationships, from their side. With asOf, those in force.";

@Resolver(() => Character)
export class CharacterRelationshipsResolver {
  constructor(private readonly service: RelationshipsService) {}

  @QueryField(() => CharacterRelationshipPage, DESCRIPTION, { allow: 'readers', asOf: true })
  characterRelationships(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: CharacterRelationshipQuery,
  ): Promise<Page<CharacterRelationship>> {
    return this.service.listOfCharacter(scope, character, query);
  }

  @ResolveField('relationships', () => CharacterRelationshipPage, { description: DESCRIPTION })
  relationshipsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: CharacterRelationshipQuery,
  ): Promise<Page<CharacterRelationship> | undefined> {
    return loadPage(scope, 'relationships', id, query, (ids) =>
      this.service.listByCharacters(scope, ids, query),
    );
  }
}
