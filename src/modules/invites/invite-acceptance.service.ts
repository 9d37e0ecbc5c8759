import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller, Scope } from '../../core/auth/scope.js';
import { hashSecret } from '../../core/auth/secrets.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { IdentityService } from '../identity/identity.service.js';
import { KeysService } from '../keys/keys.service.js';
import type { AcceptedInvite, InvitePreview } from './invite.dto.js';
import type { InviteEntity } from './invite.entity.js';
import { InvitesRepository } from './invites.repository.js';

/** Turns an invite's token into a key. */
@Injectable()
export class InviteAcceptanceService {
  constructor(
    private readonly repository: InvitesRepository,
    private readonly eventStore: EventStore,
    private readonly keys: KeysService,
    private readonly identity: IdentityService,
    private readonly kinds: DeedKindRegistry,
  ) {}

  async preview(caller: Caller, token: string): Promise<InvitePreview> {
    const { scope, id } = await this.locate(caller, token);
    const invite = await this.findOpen(scope, id);
    const played = await this.identity.findPlayed(scope, invite);
    const characterNames = played.map(({ name }) => name);
    return { campaignName: scope.campaign.name, role: invite.role, characterNames };
  }

  /** The campaign's lock lets only the first of several requests find the invite open. */
  async accept(caller: Caller, token: string): Promise<AcceptedInvite> {
    const { scope, id } = await this.locate(withTokenAsSecret(caller, token), token);
    return this.eventStore.write(scope, async (tx) => {
      const { name, role, characters, keyExpiresAt } = await this.findOpen(tx, id);
      await this.repository.markAccepted(tx, id);
      const issued = await this.keys.add(
        tx,
        { name, role, characters, expiresAt: keyExpiresAt },
        id,
      );
      return { ...(await this.identity.describe(tx, issued)), key: issued.key };
    });
  }

  /** The token is the authority here, so the campaign is opened whatever key the caller has. */
  private async locate(caller: Caller, token: string): Promise<{ scope: Scope; id: string }> {
    const invite = await this.repository.findByHash(caller.db, hashSecret(token));
    if (!invite) throw noSuchInvite();
    const service: Caller = { ...caller, holder: { admin: true } };
    return {
      scope: await loadCampaignScope(this.kinds, service, invite.campaignId),
      id: invite.id,
    };
  }

  private async findOpen(scope: Scope, id: string): Promise<InviteEntity> {
    const invite = await this.repository.findOpen(scope, id);
    if (!invite) throw noSuchInvite();
    return invite;
  }
}

function noSuchInvite(): Problem {
  const detail =
    'This invite has been used, has expired or was revoked. Ask your Storyteller for another.';
  return new Problem('not-found', detail);
}

/** A caller may have no key, so the token is what keeps the stored reply from everyone else. */
function withTokenAsSecret(caller: Caller, token: string): Caller {
  const { idempotency } = caller.write;
  if (!idempotency) return caller;
  const secret = `${token} ${idempotency.secret}`;
  return { ...caller, write: { ...caller.write, idempotency: { ...idempotency, secret } } };
}
