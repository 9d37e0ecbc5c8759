import { Module } from '@nestjs/common';
import { BeheadingsModule } from '../../modules/beheadings/beheadings.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { SpreadsheetExporter } from './exporting/spreadsheet.exporter.js';

@Module({
  imports: [CharactersModule, BeheadingsModule, PlacesModule, ChroniclesModule],
  providers: [SpreadsheetExporter],
})
export class SpreadsheetExportModule {}
