import { Args, Resolver } from '@nestjs/graphql';
import { RequestOrigin } from '../../core/api/http/public-url.js';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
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

@Resolver()
export class InvitesResolver {
  constructor(
    private readonly service: InvitesService,
    private readonly acceptance: InviteAcceptanceService,
  ) {}

  @QueryField(() => InvitePage, 'Lists the open invites.', { allow })
  invites(@CurrentScope() scope: Scope, @Args() query: PageQuery): Promise<Page<Invite>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Invite, 'Reads an open invite, without its link.', { allow })
  invite(@CurrentScope() scope: Scope, @Id() id: string): Promise<Invite> {
    return this.service.find(scope, id);
  }

  @QueryField(() => InvitePreview, 'Says what an invite gives. It needs no key.', {
    allow: 'anyone',
  })
  previewInvite(
    @CurrentScope() caller: Caller,
    @Args('input') { token }: AcceptInviteInput,
  ): Promise<InvitePreview> {
    return this.acceptance.preview(caller, token);
  }

  @MutationField(() => IssuedInvite, 'Makes a link that gives a key.', { allow })
  createInvite(
    @CurrentScope() scope: Scope,
    @Args('input') input: InviteInput,
    @RequestOrigin() origin: string,
  ): Promise<IssuedInvite> {
    return this.service.create(scope, input, origin);
  }

  @MutationField(() => Boolean, 'Revokes an invite.', { allow, ifMatch: true })
  revokeInvite(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.revoke(scope, id).then(() => true);
  }

  @MutationField(() => AcceptedInvite, 'Accepts an invite. It needs no key.', { allow: 'anyone' })
  acceptInvite(
    @CurrentScope() caller: Caller,
    @Args('input') { token }: AcceptInviteInput,
  ): Promise<AcceptedInvite> {
    return this.acceptance.accept(caller, token);
  }
}
