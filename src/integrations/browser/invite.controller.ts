import { randomUUID } from 'node:crypto';
import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { InviteAcceptanceService } from '../../modules/invites/invite-acceptance.service.js';
import { keepKey } from './http/key-cookie.js';
import { FormRoute, PageRoute } from './http/page-route.js';
import { InviteForm } from './invite-page.dto.js';
import { acceptedView, inviteView } from './views/invite.js';
import { CurrentVisit, type Visit } from './visit.js';

@Controller('invites')
export class InvitePagesController {
  constructor(private readonly acceptance: InviteAcceptanceService) {}

  /** Chat apps fetch a pasted link for a preview, so opening it must not spend it. */
  @PageRoute(':token')
  async invitePage(
    @CurrentVisit() visit: Visit,
    @CurrentScope() caller: Caller,
    @Param('token') token: string,
  ): Promise<string> {
    const form = { token, idempotencyKey: randomUUID() };
    return inviteView(visit, await this.acceptance.preview(caller, token), form);
  }

  /** On a double click a browser drops the first reply, so the second must give the same key. */
  @FormRoute('')
  async acceptInviteForm(
    @CurrentVisit() visit: Visit,
    @CurrentScope() caller: Caller,
    @Body() { token, idempotencyKey }: InviteForm,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const write = { ...caller.write, idempotency: { secret: idempotencyKey, request: token } };
    const accepted = await this.acceptance.accept({ ...caller, write }, token);
    keepKey(reply, accepted.key);
    return acceptedView({ ...visit, key: 'in-use' }, accepted);
  }
}
