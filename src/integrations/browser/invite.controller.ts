import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { InviteAcceptanceService } from '../../modules/invites/invite-acceptance.service.js';
import { AcceptInviteInput } from '../../modules/invites/invite.dto.js';
import { keepKey } from './http/key-cookie.js';
import { FormRoute, PageRoute } from './http/page-route.js';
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
    return inviteView(visit, await this.acceptance.preview(caller, token), token);
  }

  @FormRoute('')
  async acceptInviteForm(
    @CurrentVisit() visit: Visit,
    @CurrentScope() caller: Caller,
    @Body() { token }: AcceptInviteInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const accepted = await this.acceptance.accept(caller, token);
    keepKey(reply, accepted.key);
    return acceptedView({ ...visit, key: 'in-use' }, accepted);
  }
}
