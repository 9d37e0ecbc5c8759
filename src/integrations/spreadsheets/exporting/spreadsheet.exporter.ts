import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { LIMITS } from '../../../platform/limits.js';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { ExportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import { Exporter } from '../../import-export/exporter.js';
import { Naming } from './spreadsheet-export.repository.js';
import {
  toBeheadingRows,
  toCharacterRow,
  toEntryRow,
  toTeacherRows,
  type ExportedCharacter,
  type ExportedEntry,
} from './export-rows.js';
import { authorLevels, firstDeathLevels } from './unshown-levels.js';
import { csvLines, headerLine, type ExportRow } from './write-csv.js';

type Batches = AsyncIterable<ExportRow<SpreadsheetType>[]>;

/** Writes CSV from the same readers as the API, so that it holds just what the viewer sees. */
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
  ) {
    super();
  }

  async export(
    scope: Scope,
    file: ScratchFile,
    { type }: ExportQuery & { type: SpreadsheetType },
  ): Promise<void> {
    await file.write(headerLine(type));
    for await (const rows of await this.readBatches(scope, type))
      await file.write(csvLines(type, rows));
  }

  private async readBatches(scope: Scope, type: SpreadsheetType): Promise<Batches> {
    if (type === 'places') {
      return mapPages(
        (page) => this.places.list(scope, page),
        (place) => ({ ...place }),
      );
    }
    const people = await Naming.ofCharacters(scope);
    if (type === 'entries') {
      return mapPages(
        (page) => this.entryPage(scope, page),
        (entry) => toEntryRow(entry, people),
      );
    }
    if (type === 'beheadings') {
      const places = await Naming.ofPlaces(scope);
      return mapPages(
        (page) => this.beheadings.list(scope, { ...page, sort: 'date' }),
        (beheading) => toBeheadingRows(beheading, people, places),
      );
    }
    return mapPages(
      (page) => this.characterPage(scope, page),
      (character) => (type === 'teachers' ? toTeacherRows : toCharacterRow)(character, people),
    );
  }

  private async characterPage(scope: Scope, query: PageQuery): Promise<Page<ExportedCharacter>> {
    const page = await this.characters.list(scope, query);
    const levels = await firstDeathLevels(scope, page.nodes);
    return page.map((character) => ({
      ...character,
      firstDeathVisibility: levels.get(character.id) ?? 'storyteller',
    }));
  }

  private async entryPage(scope: Scope, query: PageQuery): Promise<Page<ExportedEntry>> {
    const page = await this.entries.list(scope, { ...query, sort: 'entry' });
    const ids = new Set(page.nodes.map(({ chronicle }) => chronicle.id));
    const chronicles = await this.chronicles.findByIds(scope, [...ids]);
    const levels = new Map(chronicles.map(({ id, visibility }) => [id, visibility]));
    const authors = await authorLevels(scope, page.nodes);
    return page.map((entry) => ({
      ...entry,
      authorVisibility: authors.get(entry.id) ?? 'storyteller',
      chronicleVisibility: levels.get(entry.chronicle.id) ?? 'storyteller',
    }));
  }
}

async function* mapPages<Item>(
  list: (page: PageQuery) => Promise<Page<Item>>,
  toRows: (item: Item) => ExportRow<SpreadsheetType> | ExportRow<SpreadsheetType>[],
): Batches {
  let cursor: string | undefined;
  do {
    const page = await list({ limit: LIMITS.pageSize, cursor });
    yield page.nodes.flatMap(toRows);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
