import { Injectable } from '@nestjs/common';
import type { Logged } from '../log/event.js';
import { Projection } from '../log/projecting/projection.js';
import type { RowChanges } from '../log/projecting/row-changes.js';
import { CampaignRow } from '../log/tables/campaign.table.js';

/** The id is the log's own, so that a log can be played into another campaign. */
export type CampaignSettings = Omit<CampaignRow, 'id' | 'sequence'>;

export interface CampaignEvent {
  readonly type: 'campaign.created' | 'campaign.updated';
  readonly data: CampaignSettings;
}

@Injectable()
export class CampaignProjection extends Projection<CampaignEvent> {
  readonly subject = 'campaign';
  readonly tables = [CampaignRow];

  apply({ campaignId: id, sequence, data }: Logged<CampaignEvent>, rows: RowChanges): void {
    rows.insert(CampaignRow, id, { ...data, id, sequence });
  }
}
