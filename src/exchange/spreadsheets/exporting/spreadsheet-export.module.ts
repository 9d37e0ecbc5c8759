import { Module } from '@nestjs/common';
import { BeheadingsModule } from '../../../beheadings/beheadings.module.js';
import { CharactersModule } from '../../../characters/characters.module.js';
import { ChroniclesModule } from '../../../chronicles/chronicles.module.js';
import { PlacesModule } from '../../../places/places.module.js';
import { SpreadsheetExporter } from './spreadsheet.exporter.js';

@Module({
  imports: [CharactersModule, BeheadingsModule, PlacesModule, ChroniclesModule],
  providers: [SpreadsheetExporter],
})
export class SpreadsheetExportModule {}
