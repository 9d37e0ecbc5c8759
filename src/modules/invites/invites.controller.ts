import { Body, Controller, Param, Query } from '@nestjs/common';
import { RequestOrigin } from '../../core/api/http/public-url.js';
import { Route } from '../../core/api/operations/route.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { InviteAcceptanceService } from './invite-acceptance.service.js';
import {
  AcceptedInvite,
  AcceptInviteInput,
  Invite,
  InviteInput,
  InvitePage,
  InvitePreview,
  IssuedInvite,
} from './invite.dto.js';
import { InvitesService } from './invites.service.js';

const allow = 'storyteller';
const INVITES = 'campaigns/:campaign/invites';

@Controller('v1')
export class InvitesController {
  constructor(
    private readonly invites: InvitesService,
    private readonly acceptance: InviteAcceptanceService,
  ) {}

  @Route('GET', INVITES, 'List the open invites', { allow, reply: InvitePage })
  listInvites(@CurrentScope() scope: Scope, @Query() query: PageQuery): Promise<Page<Invite>> {
    return this.invites.list(scope, query);
  }

  @Route('POST', INVITES, 'Make a link that gives a key', {
    allow,
    reply: IssuedInvite,
    problems: ['unknown-reference', 'limit-reached'],
  })
  createInvite(
    @CurrentScope() scope: Scope,
    @Body() input: InviteInput,
    @RequestOrigin() origin: string,
  ): Promise<IssuedInvite> {
    return this.invites.create(scope, input, origin);
  }

  @Route('GET', `${INVITES}/:invite`, 'Read an open invite', { allow, reply: Invite })
  getInvite(@CurrentScope() scope: Scope, @Param('invite') id: string): Promise<Invite> {
    return this.invites.find(scope, id);
  }

  @Route('DELETE', `${INVITES}/:invite`, 'Revoke an invite', { allow })
  revokeInvite(@CurrentScope() scope: Scope, @Param('invite') id: string): Promise<void> {
    return this.invites.revoke(scope, id);
  }

  @Route('POST', 'invites/preview', 'See what an invite gives', {
    description: 'It needs no key, and does not use the invite up.',
    allow: 'anyone',
    ignoresCookie: true,
    storesNothing: true,
    reply: InvitePreview,
    problems: ['not-found'],
  })
  previewInvite(
    @CurrentScope() caller: Caller,
    @Body() { token }: AcceptInviteInput,
  ): Promise<InvitePreview> {
    return this.acceptance.preview(caller, token);
  }

  @Route('POST', 'invites/accept', 'Accept an invite', {
    description: 'It needs no key, and works once.',
    allow: 'anyone',
    reply: AcceptedInvite,
    problems: ['not-found', 'limit-reached'],
  })
  acceptInvite(
    @CurrentScope() caller: Caller,
    @Body() { token }: AcceptInviteInput,
  ): Promise<AcceptedInvite> {
    return this.acceptance.accept(caller, token);
  }
}
