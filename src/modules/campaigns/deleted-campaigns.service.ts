import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Caller, Scope } from '../../core/auth/scope.js';
import { CampaignDeletion } from '../../core/event-store/campaign-deletion.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { CampaignOwnership } from './campaign-ownership.js';
import { CampaignSlugs } from './campaign-slugs.js';
import type { Campaign } from './campaign.dto.js';
import { settingsOf, type CampaignEvent } from './campaign.events.js';
import { toCampaignView } from './campaign.view.js';
import { CampaignsRepository } from './campaigns.repository.js';
import type {
  DeleteCampaignQuery,
  DeletedCampaign,
  RestoreCampaignInput,
} from './deleted-campaign.dto.js';

/** Deletes campaigns, and lists and restores the deleted ones. */
@Injectable()
export class DeletedCampaignsService {
  constructor(
    private readonly repository: CampaignsRepository,
    private readonly eventStore: EventStore,
    private readonly deletion: CampaignDeletion,
    private readonly ownership: CampaignOwnership,
    private readonly slugs: CampaignSlugs,
  ) {}

  async list(caller: Caller, query: PageQuery): Promise<Page<DeletedCampaign>> {
    const page = await this.repository.listDeleted(caller, query);
    return page.map(({ id, slug, name, deletedAt, restorableUntil }) => ({
      id,
      slug,
      name,
      deletedAt: deletedAt.toISOString(),
      restorableUntil: restorableUntil.toISOString(),
    }));
  }

  async delete(scope: Scope, { erase }: DeleteCampaignQuery): Promise<void> {
    const assertMatches = ({ write, campaign }: Scope): Promise<void> =>
      assertUnchanged({ write }, () =>
        toCampaignView(campaign.id, campaign, scope.viewer.reads('secretFields')),
      );
    if (erase) {
      await assertMatches(scope);
      if (await this.deletion.eraseIfDeleted(scope.db, scope.campaign.id)) return;
    }
    // Idempotency is turned off, since a retry finds no campaign to hold the stored reply.
    const write = { ...scope.write, idempotency: undefined };
    return this.eventStore.write({ ...scope, write }, async (tx) => {
      await assertMatches(tx);
      await (erase ? this.deletion.erase(tx) : this.deletion.delete(tx));
    });
  }

  restore(scope: Scope, input: RestoreCampaignInput): Promise<Campaign> {
    return this.deletion.restore(scope, async (tx) => {
      const { id } = tx.campaign;
      const settings = settingsOf(tx.campaign);
      await this.ownership.reclaim(tx.db, id);
      const slug = input.slug
        ? await this.slugs.choose(tx.db, tx, id, { name: settings.name, slug: input.slug })
        : await this.slugs.regain(tx.db, tx, id, settings.slug);
      const data = { ...settings, slug };
      if (slug !== settings.slug)
        await tx.append([{ type: 'campaign.updated', data } satisfies CampaignEvent]);
      return toCampaignView(id, data, scope.viewer.reads('secretFields'));
    });
  }
}
