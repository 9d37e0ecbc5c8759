import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { normalizeReference, isUuid } from '../../domain/text/slugs.js';
import { Db } from '../../platform/database/db.js';
import { ACROSS_REQUESTS, createMapLoader } from '../../platform/database/map-loader.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { RESTORABLE_UNTIL } from '../event-store/deleted-campaigns.repository.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import { hasIdOrSlug } from '../references/slugs.sql.js';
import { seesDeletedCampaign } from '../visibility/key-access.js';
import type { KeyHolder } from './scope.js';

export interface FoundCampaign {
  readonly campaign: CampaignEntity;
  /** Changes with every write, rebuild and restore, on any instance. */
  readonly version: string;
}

/** Finds the current row of the campaign that a request names. */
@Injectable()
export class CampaignLookupRepository {
  private readonly loader = createMapLoader((names) => this.findAll(names), ACROSS_REQUESTS);

  constructor(private readonly db: Db) {}

  find(idOrSlug: string): Promise<FoundCampaign | undefined> {
    return this.loader.load(normalizeReference(idOrSlug));
  }

  /**
   * Finds a deleted campaign that the holder can still restore. A slug names only a key's own
   * campaign: many deleted campaigns can share one, and a retried erasure must not reach another.
   */
  async findDeleted(
    idOrSlug: string,
    holder: KeyHolder | null,
  ): Promise<CampaignEntity | undefined> {
    if (!holder || (holder.admin && !isUuid(idOrSlug))) return undefined;
    return this.db.row(sql`
      SELECT * FROM deleted_campaigns c
      WHERE ${hasIdOrSlug('c', idOrSlug)} AND ${seesDeletedCampaign(holder)} AND ${RESTORABLE_UNTIL} > now()`);
  }

  // `xmin` is the transaction that last wrote the row. A rebuild changes `xmin` but not `sequence`.
  private async findAll(names: readonly string[]): Promise<Map<string, FoundCampaign>> {
    const rows = await this.db.prepared.rows<CampaignEntity & { version: string }>(sql`
      SELECT *, concat_ws(' ', id, sequence, xmin) AS version FROM campaigns
      WHERE id = ANY(${arrayOf(names.filter(isUuid), 'uuid')}) OR slug = ANY(${arrayOf(names, 'text')})`);
    return new Map(
      rows.flatMap(({ version, ...campaign }) =>
        [campaign.slug, campaign.id].map((name) => [name, { campaign, version }] as const),
      ),
    );
  }
}

/** Reads a campaign through `db`, which may be a transaction or a snapshot. */
export function findCampaign(db: Db, idOrSlug: string): Promise<CampaignEntity | undefined> {
  return db.row(sql`SELECT * FROM campaigns c WHERE ${hasIdOrSlug('c', idOrSlug)}`);
}
