import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { TimelineModule } from '../../timeline/timeline.module.js';
import { BatchWriter } from '../batch/batch-writer.js';
import { KankaImporter } from './kanka.importer.js';

@Module({ imports: [LogModule, TimelineModule], providers: [BatchWriter, KankaImporter] })
export class KankaModule {}
