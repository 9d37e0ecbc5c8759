import { Module } from '@nestjs/common';
import { BeheadingsModule } from '../../modules/beheadings/beheadings.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { BatchImportModule } from '../import-export/batch/batch-import.module.js';
import { SpreadsheetExportRepository } from './exporting/spreadsheet-export.repository.js';
import { SpreadsheetExporter } from './exporting/spreadsheet.exporter.js';
import { SpreadsheetImporter } from './importing/spreadsheet.importer.js';

@Module({
  imports: [BatchImportModule, CharactersModule, BeheadingsModule, PlacesModule, ChroniclesModule],
  providers: [SpreadsheetImporter, SpreadsheetExporter, SpreadsheetExportRepository],
})
export class SpreadsheetsModule {}
