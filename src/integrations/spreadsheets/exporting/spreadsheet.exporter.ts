import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { LIMITS } from '../../../platform/limits.js';
import { Exporter } from '../../import-export/exporter.js';
import type { ExportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import {
  createNamer,
  toBeheadingRow,
  toCharacterRow,
  toEntryRow,
  toTeacherRows,
  type ExportedCharacter,
  type ExportedEntry,
} from './export-rows.js';
import { SpreadsheetExportRepository } from './spreadsheet-export.repository.js';
import { csvLines, headerLine, type ExportRow } from './write-csv.js';

type ExportPage = Page<ExportRow<SpreadsheetType> | ExportRow<SpreadsheetType>[]>;
type PageReader = (query: PageQuery) => Promise<ExportPage>;

/** Writes CSV from the API's own services, so that the file holds only what the viewer sees. */
@Injectable()
export class SpreadsheetExporter extends Exporter {
  readonly format = 'spreadsheet';
  readonly mediaType = 'text/csv; charset=utf-8';
  readonly extension = 'csv';

  constructor(
    private readonly characters: CharactersService,
    private readonly beheadings: BeheadingsService,
    private readonly places: PlacesService,
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
    private readonly repository: SpreadsheetExportRepository,
  ) {
    super();
  }

  async export(
    scope: Scope,
    file: ScratchFile,
    { type }: ExportQuery & { type: SpreadsheetType },
  ): Promise<void> {
    await file.write(headerLine(type));
    const readPage = await this.createPageReader(scope, type);
    let cursor: string | undefined;
    do {
      const page = await readPage({ limit: LIMITS.pageSize, cursor });
      await file.write(csvLines(type, page.nodes.flat()));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  private async createPageReader(scope: Scope, type: SpreadsheetType): Promise<PageReader> {
    if (type === 'places') {
      return async (query) => (await this.places.list(scope, query)).map((place) => ({ ...place }));
    }
    const people = createNamer(await this.repository.findSharedCharacterNames(scope));
    if (type === 'entries') {
      return async (query) =>
        (await this.entryPage(scope, query)).map((entry) => toEntryRow(entry, people));
    }
    if (type === 'beheadings') {
      const places = createNamer(await this.repository.findSharedPlaceNames(scope));
      return async (query) => {
        const page = await this.beheadings.list(scope, { ...query, sort: 'date' });
        return page.map((beheading) => toBeheadingRow(beheading, people, places));
      };
    }
    const toRows = type === 'teachers' ? toTeacherRows : toCharacterRow;
    return async (query) =>
      (await this.characterPage(scope, query)).map((character) => toRows(character, people));
  }

  private async characterPage(scope: Scope, query: PageQuery): Promise<Page<ExportedCharacter>> {
    const page = await this.characters.list(scope, query);
    const ids = page.nodes.map(({ id }) => id);
    const visibilities = await this.repository.findFirstDeathVisibilities(scope, ids);
    return page.map((character) => ({
      ...character,
      firstDeathVisibility: visibilities.get(character.id) ?? 'storyteller',
    }));
  }

  private async entryPage(scope: Scope, query: PageQuery): Promise<Page<ExportedEntry>> {
    const page = await this.entries.list(scope, { ...query, sort: 'entry' });
    const ids = new Set(page.nodes.map(({ chronicle }) => chronicle.id));
    const chronicles = await this.chronicles.findByIds(scope, [...ids]);
    const visibilities = new Map(chronicles.map(({ id, visibility }) => [id, visibility]));
    const entryIds = page.nodes.map(({ id }) => id);
    const authors = await this.repository.findAuthorVisibilities(scope, entryIds);
    return page.map((entry) => ({
      ...entry,
      authorVisibility: authors.get(entry.id) ?? 'storyteller',
      chronicleVisibility: visibilities.get(entry.chronicle.id) ?? 'storyteller',
    }));
  }
}
