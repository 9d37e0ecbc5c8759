import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { registerEntities } from '../../platform/database/register-entities.js';
import { AudienceUpdater } from './projections/audience-updater.js';
import { AudiencesRepository } from './projections/audiences.repository.js';
import { CampaignDeletion } from './campaign-deletion.js';
import { CampaignCopier } from './copying/campaign-copier.js';
import { CampaignCopyRepository } from './copying/campaign-copy.repository.js';
import { DeletedCampaignsRepository } from './deleted-campaigns.repository.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { DeletedCampaignEntity } from './entities/deleted-campaign.entity.js';
import { EventEntity } from './entities/event.entity.js';
import { IdempotentReplyEntity } from './entities/idempotent-reply.entity.js';
import { PendingRebuildEntity } from './entities/pending-rebuild.entity.js';
import { TallyEntity } from './entities/tally.entity.js';
import { EventAppender } from './event-appender.js';
import { EventLogRepository } from './event-log.repository.js';
import { EventReplayer } from './event-replayer.js';
import { EventStore } from './event-store.js';
import { IdempotencyStore } from './idempotency-store.js';
import { IdempotencyRepository } from './idempotency.repository.js';
import { PendingRebuildsRepository } from './pending-rebuilds.repository.js';
import { ProjectionRepository } from './projections/projection.repository.js';
import { Projector } from './projections/projector.js';
import { OpenRevisions } from './revisions/open-revisions.js';
import { RevisionEntity } from './revisions/revision.entity.js';
import { RevisionsRepository } from './revisions/revisions.repository.js';

@Module({
  imports: [
    DiscoveryModule,
    registerEntities([
      CampaignEntity,
      DeletedCampaignEntity,
      EventEntity,
      IdempotentReplyEntity,
      PendingRebuildEntity,
      RevisionEntity,
      TallyEntity,
    ]),
  ],
  providers: [
    AudiencesRepository,
    AudienceUpdater,
    DeletedCampaignsRepository,
    CampaignCopier,
    CampaignCopyRepository,
    CampaignDeletion,
    EventAppender,
    EventLogRepository,
    IdempotencyRepository,
    PendingRebuildsRepository,
    ProjectionRepository,
    RevisionsRepository,
    OpenRevisions,
    EventStore,
    Projector,
    IdempotencyStore,
    EventReplayer,
  ],
  exports: [
    CampaignCopier,
    CampaignDeletion,
    IdempotencyStore,
    EventStore,
    EventReplayer,
    Projector,
    OpenRevisions,
    RevisionsRepository,
  ],
})
export class EventStoreModule {}
