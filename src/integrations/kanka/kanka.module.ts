import { Module } from '@nestjs/common';
import { LogModule } from '../../core/event-store/log.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { BatchWriter } from '../import-export/batch/batch-writer.js';
import { KankaImporter } from './kanka.importer.js';

@Module({ imports: [LogModule, TimelineModule], providers: [BatchWriter, KankaImporter] })
export class KankaModule {}
