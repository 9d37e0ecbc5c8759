import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ArchiveModule } from '../archive/archive.module.js';
import { ImportExportController } from './import-export.controller.js';
import { ImportExportService } from './import-export.service.js';
import { KankaModule } from '../kanka/kanka.module.js';
import { SpreadsheetExportModule } from '../spreadsheets/spreadsheets.module.js';
import { SpreadsheetImportModule } from './batch/batch-import.module.js';

@Module({
  imports: [
    DiscoveryModule,
    ArchiveModule,
    KankaModule,
    SpreadsheetImportModule,
    SpreadsheetExportModule,
  ],
  controllers: [ImportExportController],
  providers: [ImportExportService],
})
export class ImportExportModule {}
