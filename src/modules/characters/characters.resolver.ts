import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { WARNINGS } from '../../core/records/warnings.dto.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Rejudged, REJUDGED } from '../deeds/dto/deed.dto.js';
import {
  CharacterInput,
  CharacterPatch,
  MergeInput,
  type WrittenCharacter,
} from './character-input.dto.js';
import { CharacterQuery } from './character-query.dto.js';
import { Character, CharacterPage, Finding, FINDINGS } from './character.dto.js';
import { CharactersService } from './characters.service.js';

const READ = { allow: 'readers', asOf: true, cached: true } as const;

@Resolver(() => Character)
export class CharactersResolver {
  constructor(private readonly service: CharactersService) {}

  @QueryField(() => CharacterPage, 'Lists characters.', READ)
  characters(
    @CurrentScope() scope: Scope,
    @Args() query: CharacterQuery,
  ): Promise<Page<Character>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Character, 'Reads a character.', READ)
  character(@CurrentScope() scope: Scope, @Id() id: string): Promise<Character> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Character, 'Adds a character.', DEED_WRITE)
  createCharacter(
    @CurrentScope() scope: Scope,
    @Args('input') input: CharacterInput,
  ): Promise<Character> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Character, 'Adds or changes a character.', { ...DEED_WRITE, upserts: true })
  async putCharacter(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: CharacterInput,
  ): Promise<Character> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(
    () => Character,
    'Changes a character. A player changes only their own biography.',
    { ...DEED_WRITE, allow: 'players', ifMatch: true },
  )
  updateCharacter(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: CharacterPatch,
  ): Promise<Character> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Character, 'Merges a character into another.', DEED_WRITE)
  mergeCharacter(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: MergeInput,
  ): Promise<Character> {
    return this.service.merge(scope, character, input);
  }

  @MutationField(() => Boolean, 'Deletes a character whom no beheading names.', {
    ...DEED_WRITE,
    ifMatch: true,
  })
  deleteCharacter(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }

  @ResolveField(() => [Rejudged], { nullable: true, description: REJUDGED })
  rejudged(@Parent() { rejudged }: Partial<WrittenCharacter>): Rejudged[] | undefined {
    return rejudged;
  }

  @ResolveField(() => [Finding], {
    nullable: true,
    description: `In the reply to a write. ${FINDINGS}`,
  })
  findings(@Parent() { findings }: Partial<WrittenCharacter>): Finding[] | undefined {
    return findings;
  }

  @ResolveField(() => [String], { nullable: true, description: WARNINGS })
  warnings(@Parent() { warnings }: Partial<WrittenCharacter>): readonly string[] | undefined {
    return warnings;
  }
}
