import { Module } from '@nestjs/common';
import { BatchImportModule } from '../import-export/batch/batch-import.module.js';
import { KankaImporter } from './kanka.importer.js';

@Module({ imports: [BatchImportModule], providers: [KankaImporter] })
export class KankaModule {}
