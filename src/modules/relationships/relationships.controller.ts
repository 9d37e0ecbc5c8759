import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  CharacterRelationshipPage,
  CharacterRelationshipQuery,
  Relationship,
  RelationshipInput,
  RelationshipPage,
  RelationshipPatch,
  RelationshipQuery,
  type CharacterRelationship,
} from './relationship.dto.js';
import { RelationshipsService } from './relationships.service.js';

const LIST = {
  allow: 'readers',
  asOf: true,
  description: 'With `asOf`, only those in force then.',
} as const;
const WRITE = {
  ...STORYTELLER_WRITE,
  reply: Relationship,
  problems: ['unknown-reference', 'already-related'],
} as const;

@Controller('v1/campaigns/:campaign')
export class RelationshipsController {
  constructor(private readonly service: RelationshipsService) {}

  @Route('GET', 'relationships', 'List relationships', { ...LIST, reply: RelationshipPage })
  listRelationships(
    @CurrentScope() scope: Scope,
    @Query() query: RelationshipQuery,
  ): Promise<Page<Relationship>> {
    return this.service.list(scope, query);
  }

  @Route('GET', 'characters/:character/relationships', "List a character's relationships", {
    ...LIST,
    reply: CharacterRelationshipPage,
  })
  listCharacterRelationships(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: CharacterRelationshipQuery,
  ): Promise<Page<CharacterRelationship>> {
    return this.service.listOfCharacter(scope, character, query);
  }

  @Route('POST', 'relationships', 'Add a relationship', WRITE)
  createRelationship(
    @CurrentScope() scope: Scope,
    @Body() input: RelationshipInput,
  ): Promise<Relationship> {
    return this.service.create(scope, input);
  }

  @Route('GET', 'relationships/:relationship', 'Read a relationship', {
    allow: 'readers',
    reply: Relationship,
  })
  getRelationship(
    @CurrentScope() scope: Scope,
    @Param('relationship') id: string,
  ): Promise<Relationship> {
    return this.service.find(scope, id);
  }

  @Route('PUT', 'relationships/:relationship', 'Add or change a relationship', {
    ...WRITE,
    upserts: true,
  })
  putRelationship(
    @CurrentScope() scope: Scope,
    @Param('relationship') name: string,
    @Body() input: RelationshipInput,
  ): Promise<PutReply<Relationship>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', 'relationships/:relationship', 'Change a relationship', WRITE)
  updateRelationship(
    @CurrentScope() scope: Scope,
    @Param('relationship') id: string,
    @Body() patch: RelationshipPatch,
  ): Promise<Relationship> {
    return this.service.update(scope, id, patch);
  }

  @Route('DELETE', 'relationships/:relationship', 'Delete a relationship', STORYTELLER_WRITE)
  deleteRelationship(
    @CurrentScope() scope: Scope,
    @Param('relationship') id: string,
  ): Promise<void> {
    return this.service.delete(scope, id);
  }
}
