import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { DuelsModule } from '../../modules/duels/duels.module.js';
import { KeysModule } from '../../modules/keys/keys.module.js';
import { PortraitsModule } from '../../modules/portraits/portraits.module.js';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ForkAdmission } from './fork-admission.js';
import { ForkEntity } from './fork.entity.js';
import { ForksController } from './forks.controller.js';
import { ForksRepository } from './forks.repository.js';
import { ForksResolver } from './forks.resolver.js';
import { ForksService } from './forks.service.js';
import { LaterSecrets } from './reading/later-secrets.js';
import { StoryReader } from './reading/story-reader.js';
import { StoryRepository } from './reading/story.repository.js';
import { StoryRewriter } from './story-rewriter.js';
import { StoryWriter } from './story-writer.js';

@Module({
  imports: [
    registerEntities([ForkEntity]),
    CampaignsModule,
    DeedsModule,
    DuelsModule,
    KeysModule,
    PortraitsModule,
  ],
  controllers: [ForksController],
  providers: [
    ForkAdmission,
    ForksRepository,
    ForksService,
    ForksResolver,
    LaterSecrets,
    StoryReader,
    StoryRepository,
    StoryRewriter,
    StoryWriter,
  ],
})
export class ForksModule {}
