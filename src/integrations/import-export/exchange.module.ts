import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ArchiveModule } from '../archive/archive.module.js';
import { ExchangeController } from './exchange.controller.js';
import { ExchangeService } from './exchange.service.js';
import { KankaModule } from '../kanka/kanka.module.js';
import { SpreadsheetExportModule } from '../spreadsheets/exporting/spreadsheet-export.module.js';
import { SpreadsheetImportModule } from '../spreadsheets/importing/spreadsheet-import.module.js';

@Module({
  imports: [
    DiscoveryModule,
    ArchiveModule,
    KankaModule,
    SpreadsheetImportModule,
    SpreadsheetExportModule,
  ],
  controllers: [ExchangeController],
  providers: [ExchangeService],
})
export class ExchangeModule {}
