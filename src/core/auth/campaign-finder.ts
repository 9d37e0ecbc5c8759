import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import { Db } from '../../platform/database/db.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { sharedLookUp } from '../../platform/database/shared-look-up.js';
import { canonical, isUuid } from '../../domain/rules/slugs.js';

export interface FoundCampaign {
  readonly campaign: CampaignEntity;
  /** It changes with every write, rebuild and restore, whichever instance made it. */
  readonly version: string;
}

/** Finds the campaign that a request names, as it is now. */
@Injectable()
export class CampaignFinder {
  private readonly lookUp = sharedLookUp((names) => this.findAll(names));

  constructor(private readonly db: Db) {}

  find(idOrSlug: string): Promise<FoundCampaign | undefined> {
    return this.lookUp(canonical(idOrSlug));
  }

  // `xmin` is the transaction that last wrote the row. A rebuild moves it, though not the sequence.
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
