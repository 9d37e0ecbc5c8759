import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import {
  CharacterInput,
  CharacterPatch,
  MergeInput,
  WrittenCharacter,
} from './character-input.dto.js';
import { CharacterQuery } from './character-query.dto.js';
import { Character, CharacterPage } from './character.dto.js';
import { CharactersService } from './characters.service.js';

const READ = { allow: 'readers', asOf: true, cached: true } as const;
const WRITE = {
  ...DEED_WRITE,
  reply: WrittenCharacter,
  problems: ['slug-taken', ...DEED_WRITE.problems],
} as const;

@Controller('v1/campaigns/:campaign/characters')
export class CharactersController {
  constructor(private readonly service: CharactersService) {}

  @Route('GET', '', 'List characters', {
    description: '`sort=date` is by birth.',
    ...READ,
    reply: CharacterPage,
  })
  listCharacters(
    @CurrentScope() scope: Scope,
    @Query() query: CharacterQuery,
  ): Promise<Page<Character>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Add a character', WRITE)
  createCharacter(
    @CurrentScope() scope: Scope,
    @Body() input: CharacterInput,
  ): Promise<WrittenCharacter> {
    return this.service.create(scope, input);
  }

  @Route('GET', ':character', 'Read a character', { ...READ, reply: Character })
  getCharacter(@CurrentScope() scope: Scope, @Param('character') id: string): Promise<Character> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':character', 'Add or change a character', {
    ...WRITE,
    problems: [...WRITE.problems, 'merge-conflict'],
    upserts: true,
  })
  putCharacter(
    @CurrentScope() scope: Scope,
    @Param('character') name: string,
    @Body() input: CharacterInput,
  ): Promise<PutReply<WrittenCharacter>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':character', 'Change a character', {
    description: "A player's key changes only the `biography` of its own characters.",
    ...WRITE,
    allow: 'players',
  })
  updateCharacter(
    @CurrentScope() scope: Scope,
    @Param('character') id: string,
    @Body() patch: CharacterPatch,
  ): Promise<WrittenCharacter> {
    return this.service.update(scope, id, patch);
  }

  @Route('POST', ':character/merge', 'Merge a character into another', {
    description: 'The reply is the one that stays. The id and slug in the path now name it too.',
    ...WRITE,
    createsNothing: true,
    problems: ['merge-conflict', ...DEED_WRITE.problems],
  })
  mergeCharacter(
    @CurrentScope() scope: Scope,
    @Param('character') id: string,
    @Body() input: MergeInput,
  ): Promise<WrittenCharacter> {
    return this.service.merge(scope, id, input);
  }

  @Route('DELETE', ':character', 'Delete a character', {
    ...DEED_WRITE,
    problems: ['in-use', 'timeline-conflict'],
  })
  deleteCharacter(@CurrentScope() scope: Scope, @Param('character') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }
}
