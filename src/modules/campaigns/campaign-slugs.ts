import { Injectable } from '@nestjs/common';
import type { Caller } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { freeSlug } from '../../core/references/free-slug.js';
import { seesEveryCampaign } from '../../core/visibility/key-access.js';
import { slugify, withIdEnding } from '../../domain/text/slugs.js';
import type { Db } from '../../platform/database/db.js';
import { CampaignsRepository } from './campaigns.repository.js';

type Writer = Pick<Caller, 'holder'>;

/**
 * Chooses campaigns' slugs, which are unique across the service. A number or a refusal would tell of
 * a campaign that has the slug already, so only the admin gets either. Anyone else's slug ends in a
 * part of the campaign's random id, and so depends on no other campaign.
 */
@Injectable()
export class CampaignSlugs {
  constructor(
    private readonly repository: CampaignsRepository,
    private readonly eventStore: EventStore,
  ) {}

  /** Returns the slug for the campaign `id`, from the one that was stated or else from the name. */
  async choose(
    db: Db,
    { holder }: Writer,
    id: string,
    wanted: { name: string; slug?: string },
  ): Promise<string> {
    await this.eventStore.lockCampaignSlugs(db);
    const taken = this.repository.takenSlugs(db, id);
    if (seesEveryCampaign(holder)) return freeSlug(taken, wanted);
    const slug = withIdEnding(wanted.slug ?? slugify(wanted.name, taken.noun), id);
    // The slug is taken only by chance, or if the admin has stated it for another campaign.
    return (await taken.has(slug)) ? freeSlug(taken, { name: slug }) : slug;
  }

  /** Returns the slug for a campaign that goes back to one that it had, which may be taken by now. */
  async regain(db: Db, writer: Writer, id: string, slug: string): Promise<string> {
    await this.eventStore.lockCampaignSlugs(db);
    const isNumbered =
      seesEveryCampaign(writer.holder) && (await this.repository.takenSlugs(db, id).has(slug));
    return this.choose(db, writer, id, { name: slug, slug: isNumbered ? undefined : slug });
  }
}
