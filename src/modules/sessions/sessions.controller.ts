import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { isCrossOrigin } from '../../core/api/http/same-origin.js';
import { Route } from '../../core/api/operations/route.js';
import { Problem } from '../../core/api/problems/problem.js';
import { KeyCookie } from '../../core/auth/key-cookie.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { Config } from '../../platform/config.js';
import { Identity } from '../identity/identity.dto.js';
import { SessionInput } from './session.dto.js';
import { SessionsService } from './sessions.service.js';

const OPEN = { allow: 'anyone', ignoresCookie: true } as const;

/** GraphQL has no such operations, since it ignores the cookie. */
@ApiTags('Keys')
@Controller('v1/session')
export class SessionsController {
  constructor(
    private readonly sessions: SessionsService,
    private readonly cookie: KeyCookie,
    private readonly config: Config,
  ) {}

  @Route('POST', '', 'Sign a browser in', {
    ...OPEN,
    description:
      "It puts the key in an `HttpOnly` cookie, which REST honours only from the service's own origin.",
    createsNothing: true,
    reply: Identity,
    problems: ['forbidden', 'not-found', 'limit-reached'],
  })
  async signIn(
    @CurrentScope() caller: Caller,
    @Body() input: SessionInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Identity> {
    this.assertSameOrigin(reply);
    const { key, ...identity } = await this.sessions.signIn(caller, input);
    this.cookie.set(reply, key);
    return identity;
  }

  @Route('DELETE', '', 'Sign a browser out', {
    ...OPEN,
    description: 'It clears the cookie. The key itself stays valid.',
    storesNothing: true,
    problems: ['forbidden'],
  })
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    this.assertSameOrigin(reply);
    // First, so that the browser is signed out even if the database does not answer.
    this.cookie.clear(reply);
    const key = this.cookie.read(reply.request);
    if (key) await this.sessions.signOut(key);
  }

  private assertSameOrigin({ request }: FastifyReply): void {
    if (!isCrossOrigin(request, this.config.publicOrigin)) return;
    const detail =
      "Only the service's own pages may sign in or out. If a proxy changes the Host header, set PUBLIC_ORIGIN.";
    throw new Problem('forbidden', detail);
  }
}
