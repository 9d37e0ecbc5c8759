import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { ID_ENDING_LENGTH, normalizeReference, isUuid } from '../../domain/text/slugs.js';
import { Db } from '../../platform/database/db.js';
import { ACROSS_REQUESTS, createMapLoader } from '../../platform/database/map-loader.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { RESTORABLE_UNTIL } from '../event-store/deleted-campaigns.repository.js';
import { hasIdOrSlug } from '../references/slugs.sql.js';
import { knowsShortName, seesDeletedCampaign } from '../visibility/key-access.js';
import { tenantOf } from './owners.sql.js';
import type { KeyHolder, OwnedCampaign } from './scope.js';

const COLUMNS = sql`c.*, ${tenantOf('c')} AS tenant_id`;

export interface FoundCampaign {
  readonly campaign: OwnedCampaign;
  /** Changes with every write, rebuild, restore and change of owner, on any instance. */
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
  ): Promise<OwnedCampaign | undefined> {
    const hasOneCampaign = holder?.admin === false && holder.campaignId !== null;
    if (!holder || !(hasOneCampaign || isUuid(idOrSlug))) return undefined;
    return this.db.row(sql`
      SELECT ${COLUMNS} FROM deleted_campaigns c
      WHERE ${hasIdOrSlug('c', idOrSlug)} AND ${seesDeletedCampaign(holder)} AND ${RESTORABLE_UNTIL} > now()`);
  }

  // `xmin` is the transaction that last wrote the row. A rebuild changes `xmin` but not `sequence`.
  private async findAll(names: readonly string[]): Promise<Map<string, FoundCampaign>> {
    const rows = await this.db.prepared.rows<OwnedCampaign & { version: string }>(sql`
      SELECT ${COLUMNS}, concat_ws(' ', id, sequence, xmin) AS version FROM campaigns c
      WHERE id = ANY(${arrayOf(names.filter(isUuid), 'uuid')}) OR slug = ANY(${arrayOf(names, 'text')})`);
    return new Map(
      rows.flatMap(({ version, ...campaign }) =>
        [campaign.slug, campaign.id].map(
          (name) => [name, { campaign, version: `${version} ${campaign.tenantId}` }] as const,
        ),
      ),
    );
  }
}

/** Reads a campaign through `db`, which may be a transaction or a snapshot. */
export function findCampaign(db: Db, idOrSlug: string): Promise<OwnedCampaign | undefined> {
  return db.row(sql`SELECT ${COLUMNS} FROM campaigns c WHERE ${hasIdOrSlug('c', idOrSlug)}`);
}

/** Finds the one campaign of the holder's whose slug is `name` and the start of its id. */
export async function findByShortName(
  db: Db,
  name: string,
  holder: KeyHolder | null,
): Promise<OwnedCampaign | undefined> {
  if (isUuid(name)) return undefined;
  const start = `${normalizeReference(name)}-`;
  // The range lets the index of slugs answer: an id starts with a hexadecimal digit.
  const rows = await db.rows<OwnedCampaign>(sql`
    SELECT ${COLUMNS} FROM campaigns c
    WHERE c.slug > ${start} AND c.slug < ${`${start}g`}
      AND c.slug = ${start} || left(c.id::text, ${ID_ENDING_LENGTH}) AND ${knowsShortName(holder)}
    LIMIT 2`);
  return rows.length === 1 ? rows[0] : undefined;
}
