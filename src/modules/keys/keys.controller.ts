import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Route } from '../../core/api/operations/route.js';
import { DatedQuery, type Page } from '../../core/api/paging/page.js';
import { toAuthorId } from '../../core/auth/authenticator.js';
import { KeyCookie } from '../../core/auth/key-cookie.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { IssuedKey, Key, KeyInput, KeyPage, KeyPatch, RotatedKey } from './key.dto.js';
import { KeysService } from './keys.service.js';

const allow = 'storyteller';
const WRITE = { allow, batchable: true } as const;

@Controller('v1/campaigns/:campaign/keys')
export class KeysController {
  constructor(
    private readonly keys: KeysService,
    private readonly cookie: KeyCookie,
  ) {}

  @Route('GET', '', 'List keys', { allow, reply: KeyPage })
  listKeys(@CurrentScope() scope: Scope, @Query() query: DatedQuery): Promise<Page<Key>> {
    return this.keys.list(scope, query);
  }

  @Route('POST', '', 'Issue a key', {
    ...WRITE,
    reply: IssuedKey,
    problems: ['unknown-reference', 'limit-reached'],
  })
  issueKey(@CurrentScope() scope: Scope, @Body() input: KeyInput): Promise<IssuedKey> {
    return this.keys.issue(scope, input);
  }

  @Route('GET', ':key', 'Read a key', { allow, reply: Key })
  getKey(@CurrentScope() scope: Scope, @Param('key') id: string): Promise<Key> {
    return this.keys.find(scope, id);
  }

  @Route('PATCH', ':key', 'Change a key', { ...WRITE, reply: Key, problems: ['unknown-reference'] })
  updateKey(
    @CurrentScope() scope: Scope,
    @Param('key') id: string,
    @Body() patch: KeyPatch,
  ): Promise<Key> {
    return this.keys.update(scope, id, patch);
  }

  @Route('POST', ':key/rotate', "Replace a key's secret", {
    description:
      'The old secret stops working at once. Any key may rotate itself, and a Storyteller any key.',
    allow: 'keys',
    createsNothing: true,
    reply: RotatedKey,
  })
  async rotateKey(
    @CurrentScope() scope: Scope,
    @Param('key') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RotatedKey> {
    const { key, ...rotated } = await this.keys.rotate(scope, id);
    const isOwn = scope.holder !== null && toAuthorId(scope.holder) === rotated.id;
    if (!isOwn || !this.cookie.isUsedBy(reply.request)) return { ...rotated, key };
    // The page's scripts read the body, and must not learn the key that the browser holds.
    this.cookie.set(reply, key);
    return rotated;
  }

  @Route('DELETE', ':key', 'Revoke a key', WRITE)
  revokeKey(@CurrentScope() scope: Scope, @Param('key') id: string): Promise<void> {
    return this.keys.revoke(scope, id);
  }
}
