import { Module } from '@nestjs/common';
import { ArchiveModule } from '../archive/archive.module.js';
import { KankaModule } from '../kanka/kanka.module.js';
import { SpreadsheetsModule } from '../spreadsheets/spreadsheets.module.js';
import { ImportExportController } from './import-export.controller.js';
import { ImportExportService } from './import-export.service.js';

@Module({
  imports: [ArchiveModule, KankaModule, SpreadsheetsModule],
  controllers: [ImportExportController],
  providers: [ImportExportService],
})
export class ImportExportModule {}
