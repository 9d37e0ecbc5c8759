import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { ArchiveController } from './archive.controller.js';
import { ArchiveExporter } from './archive.exporter.js';
import { ArchiveRepository } from './archive.repository.js';
import { ArchiveImporter } from './importing/archive.importer.js';

@Module({
  imports: [CampaignsModule],
  controllers: [ArchiveController],
  providers: [ArchiveExporter, ArchiveImporter, ArchiveRepository],
})
export class ArchiveModule {}
