import { Injectable } from '@nestjs/common';
import { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import type { StoredEvent } from '../../core/event-store/event.js';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { toSortName } from '../../domain/text/names.js';
import type { CampaignEvent } from './campaign.events.js';

@Injectable()
export class CampaignProjection extends Projection<CampaignEvent> {
  readonly subject = 'campaign';
  readonly tables = [CampaignEntity];

  apply({ campaignId: id, sequence, data }: StoredEvent<CampaignEvent>, rows: RowChanges): void {
    rows.insert(CampaignEntity, id, { ...data, id, sequence, sortName: toSortName(data.name) });
  }
}
