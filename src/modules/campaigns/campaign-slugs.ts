import { Injectable } from '@nestjs/common';
import type { Caller } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { freeSlug } from '../../core/references/free-slug.js';
import { slugify, withIdEnding } from '../../domain/text/slugs.js';
import type { Db } from '../../platform/database/db.js';
import { CampaignOwnersRepository } from './campaign-owners.repository.js';
import { CampaignsRepository } from './campaigns.repository.js';

type Writer = Pick<Caller, 'holder'>;

/**
 * Chooses campaigns' slugs, which are unique across the service. A number or a refusal would tell a
 * tenant of a campaign that has the slug already. So its slugs, and those of forks, end in a part of
 * the campaign's random id, and depend on no other campaign.
 */
@Injectable()
export class CampaignSlugs {
  constructor(
    private readonly repository: CampaignsRepository,
    private readonly owners: CampaignOwnersRepository,
    private readonly eventStore: EventStore,
  ) {}

  /** Returns the slug for the campaign `id`, from the one that was stated or else from the name. */
  async choose(
    db: Db,
    writer: Writer,
    id: string,
    wanted: { name: string; slug?: string },
  ): Promise<string> {
    await this.eventStore.lockCampaignSlugs(db);
    const taken = this.repository.takenSlugs(db, id);
    if (await this.isExact(db, writer, id)) return freeSlug(taken, wanted);
    const slug = withIdEnding(wanted.slug ?? slugify(wanted.name, taken.noun), id);
    // The slug is taken only by chance, or if the admin has stated it for another campaign.
    return (await taken.has(slug)) ? freeSlug(taken, { name: slug }) : slug;
  }

  /** Returns the slug for a campaign that goes back to one that it had, which may be taken by now. */
  async regain(db: Db, writer: Writer, id: string, slug: string): Promise<string> {
    await this.eventStore.lockCampaignSlugs(db);
    const isNumbered =
      (await this.isExact(db, writer, id)) && (await this.repository.takenSlugs(db, id).has(slug));
    return this.choose(db, writer, id, { name: slug, slug: isNumbered ? undefined : slug });
  }

  /** Whether the slug gets no ending: for the admin, and for the own keys of a campaign of the admin's. */
  private async isExact(db: Db, { holder }: Writer, id: string): Promise<boolean> {
    if (holder?.admin) return true;
    return holder?.campaignId === id && !(await this.owners.findTenantId(db, id));
  }
}
