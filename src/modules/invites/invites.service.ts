import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { toPublicUrl } from '../../core/api/http/public-url.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import { assertBelowLimit, Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { createSecret } from '../../core/auth/secrets.js';
import { EventStore } from '../../core/event-store/event-store.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { Config } from '../../platform/config.js';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { LIMITS } from '../../platform/limits.js';
import { KeyCharacterResolver } from '../keys/key-character-resolver.js';
import { chooseExpiries } from './invite-rules.js';
import type { Invite, InviteInput, IssuedInvite } from './invite.dto.js';
import type { InviteEntity } from './invite.entity.js';
import { InvitesRepository } from './invites.repository.js';

/** Makes, lists and revokes a campaign's invites. One that is accepted or expired is gone. */
@Injectable()
export class InvitesService {
  constructor(
    private readonly repository: InvitesRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly characters: KeyCharacterResolver,
    private readonly config: Config,
    db: Db,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => repository.deleteExpired(db));
  }

  async list(scope: Scope, query: PageQuery): Promise<Page<Invite>> {
    const page = await this.repository.listOpen(scope, query);
    const characters = page.nodes.flatMap((invite) => invite.characters);
    const references = await this.references.lookUp(scope, 'character', characters);
    return page.map((invite) => toInviteView(invite, references));
  }

  async find(scope: Scope, id: string): Promise<Invite> {
    const invite = await this.repository.findOpen(scope, id);
    if (!invite) throw Problem.notFound('invite', id);
    return this.toView(scope, invite);
  }

  create(scope: Scope, input: InviteInput, requestOrigin: string): Promise<IssuedInvite> {
    return this.eventStore.write(scope, async (tx) => {
      assertBelowLimit(
        await this.repository.countOpen(tx),
        LIMITS.invitesInCampaign,
        'open invites',
      );
      const { role, name = `Invited ${role}` } = input;
      const { secret: token, hash } = createSecret('invite');
      const invite: InviteEntity = {
        campaignId: tx.campaign.id,
        id: randomUUID(),
        hash,
        name,
        role,
        characters: await this.characters.resolve(tx, input.characters ?? [], role),
        createdAt: new Date().toISOString(),
        ...chooseExpiries(tx, input),
        isAccepted: false,
      };
      await this.repository.insert(tx, invite);
      const url = toPublicUrl(this.config, requestOrigin, `/invites/${token}`);
      return { ...(await this.toView(tx, invite)), url, token };
    });
  }

  revoke(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const invite = await this.find(tx, id);
      await assertUnchanged(tx, () => invite);
      await this.repository.delete(tx, invite.id);
    });
  }

  private async toView(scope: Scope, invite: InviteEntity): Promise<Invite> {
    return toInviteView(
      invite,
      await this.references.lookUp(scope, 'character', invite.characters),
    );
  }
}

function toInviteView(invite: InviteEntity, references: ReferenceMap): Invite {
  return {
    id: invite.id,
    name: invite.name,
    role: invite.role,
    characters: references.all(invite.characters),
    expiresAt: invite.expiresAt.toISOString(),
    keyExpiresAt: invite.keyExpiresAt?.toISOString() ?? null,
  };
}
