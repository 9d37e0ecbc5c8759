import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { DatedQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { IssuedKey, Key, KeyInput, KeyPage, KeyPatch } from './key.dto.js';
import { KeysService } from './keys.service.js';

const allow = 'storyteller';
const WRITE = { allow, batchable: true } as const;

@Resolver()
export class KeysResolver {
  constructor(private readonly service: KeysService) {}

  @QueryField(() => KeyPage, 'Lists keys.', { allow })
  keys(@CurrentScope() scope: Scope, @Args() query: DatedQuery): Promise<Page<Key>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Key, 'Reads a key, without its secret.', { allow })
  key(@CurrentScope() scope: Scope, @Id() id: string): Promise<Key> {
    return this.service.find(scope, id);
  }

  @MutationField(() => IssuedKey, 'Issues a key.', WRITE)
  issueKey(@CurrentScope() scope: Scope, @Args('input') input: KeyInput): Promise<IssuedKey> {
    return this.service.issue(scope, input);
  }

  @MutationField(() => Key, 'Changes a key.', { ...WRITE, ifMatch: true })
  updateKey(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: KeyPatch,
  ): Promise<Key> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => IssuedKey, "Replaces a key's secret. Any key may rotate itself.", {
    allow: 'keys',
  })
  rotateKey(@CurrentScope() scope: Scope, @Id('key') id: string): Promise<IssuedKey> {
    return this.service.rotate(scope, id);
  }

  @MutationField(() => Boolean, 'Revokes a key.', { ...WRITE, ifMatch: true })
  revokeKey(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.revoke(scope, id).then(() => true);
  }
}
