import { Injectable } from '@nestjs/common';
import { keyBy, uniq } from 'es-toolkit';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { toMatchKey } from '../../../domain/annotations.js';
import { mostSecret } from '../../../domain/visibility.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { GroupsService } from '../../../modules/groups/groups.service.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { RelationshipsService } from '../../../modules/relationships/relationships.service.js';
import { StoryEventsService } from '../../../modules/story-events/story-events.service.js';
import { LIMITS } from '../../../platform/limits.js';
import { Exporter } from '../../import-export/file-formats.js';
import type { ExportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { FieldHeader } from '../reading/field-cells.js';
import { ExportNames } from './export-names.js';
import {
  toBeheadingRows,
  toCharacterRow,
  toEntryRow,
  toGroupRows,
  toPlaceRow,
  toRelationshipRow,
  toStoryEventRows,
  toTeacherRows,
} from './export-rows.js';
import { SpreadsheetExportRepository } from './spreadsheet-export.repository.js';
import { csvLines, headerLine, type AnyRow } from './write-csv.js';

/** The rows for one page of records. A record may have no row, or several. */
type Rows = Promise<Page<AnyRow | AnyRow[]>>;
type RowReader = (query: PageQuery) => Rows;
type SpreadsheetQuery = ExportQuery & { type: SpreadsheetType };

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
    private readonly relationships: RelationshipsService,
    private readonly storyEvents: StoryEventsService,
    private readonly groups: GroupsService,
    private readonly repository: SpreadsheetExportRepository,
  ) {
    super();
  }

  async export(scope: Scope, file: ScratchFile, { type }: SpreadsheetQuery): Promise<void> {
    const names = await this.loadNames(scope);
    const optional = {
      hasHiddenNames: names.hiddenIds.size > 0,
      fields: await this.listFields(scope, type, names),
    };
    await file.write(headerLine(type, optional));
    for await (const rows of this.readPages(scope, type, names)) {
      await file.write(csvLines(type, rows, optional));
    }
  }

  private async loadNames(scope: Scope): Promise<ExportNames> {
    const names = {
      characters: await this.repository.listCharacterNames(scope),
      places: await this.repository.listPlaceNames(scope),
      groups: await this.repository.listGroupNames(scope),
    };
    return new ExportNames(
      names,
      await this.repository.findHiddenIds(scope),
      scope.viewer.reads('knownTo'),
    );
  }

  /** Takes the fields' names from the viewer's own rows, so that no header tells of a hidden one. */
  private async listFields(
    scope: Scope,
    type: SpreadsheetType,
    names: ExportNames,
  ): Promise<FieldHeader[]> {
    if (!(await this.repository.hasFields(scope, type))) return [];
    const secretKeys = new Set(scope.campaign.secretFields.map(toMatchKey));
    const headers = new Map<string, FieldHeader>();
    for await (const rows of this.readPages(scope, type, names)) {
      for (const name of uniq(rows.flatMap(({ fields = {} }) => Object.keys(fields)))) {
        const key = toMatchKey(name);
        if (!headers.has(key)) headers.set(key, { name, isSecret: secretKeys.has(key) });
      }
    }
    return [...headers.values()];
  }

  private async *readPages(
    scope: Scope,
    type: SpreadsheetType,
    names: ExportNames,
  ): AsyncGenerator<AnyRow[]> {
    const readRows = this.createRowReaders(scope, names)[type];
    let cursor: string | undefined;
    do {
      const page = await readRows({ limit: LIMITS.pageSize, cursor });
      yield page.nodes.flat();
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  private createRowReaders(scope: Scope, names: ExportNames): Record<SpreadsheetType, RowReader> {
    let eventKey = 0;
    return {
      characters: (query) => this.characterRows(scope, query, names),
      beheadings: async (query) =>
        (await this.beheadings.list(scope, { ...query, sort: 'date' })).map((deed) =>
          toBeheadingRows(deed, names),
        ),
      teachers: async (query) =>
        (await this.characters.list(scope, query)).map((pupil) => toTeacherRows(pupil, names)),
      places: async (query) =>
        (await this.places.list(scope, query)).map((place) => toPlaceRow(place, names)),
      entries: (query) => this.entryRows(scope, query, names),
      relationships: async (query) =>
        (await this.relationships.list(scope, query)).map((one) => toRelationshipRow(one, names)),
      'story-events': async (query) =>
        (await this.storyEvents.list(scope, query)).map((event) =>
          toStoryEventRows(event, names, ++eventKey),
        ),
      groups: async (query) =>
        (await this.groups.list(scope, query)).map((group) => toGroupRows(group, names)),
    };
  }

  private async characterRows(scope: Scope, query: PageQuery, names: ExportNames): Rows {
    const page = await this.characters.list(scope, query);
    const ids = page.nodes.flatMap(({ died }) => (died?.kind === 'death' ? died.id : []));
    const deaths = await this.repository.findDeedSecrecy(scope, ids);
    return page.map((character) =>
      toCharacterRow(character, names, deaths.get(character.died?.id ?? '')),
    );
  }

  private async entryRows(scope: Scope, query: PageQuery, names: ExportNames): Rows {
    const all = await this.entries.list(scope, { ...query, sort: 'entry' });
    // A diary's entries are left out, since an import would put them in a chronicle.
    const page = all.filterMap(({ chronicle, ...entry }) => chronicle && { ...entry, chronicle });
    const chronicleIds = uniq(page.nodes.map(({ chronicle }) => chronicle.id));
    const chronicles = keyBy(await this.chronicles.findByIds(scope, chronicleIds), ({ id }) => id);
    const ids = page.nodes.map(({ id }) => id);
    const authors = await this.repository.findAuthorVisibilities(scope, ids);
    return page.map((entry) =>
      toEntryRow(entry, names, {
        // The file has no chronicles, so an entry takes its chronicle's visibility if more secret.
        visibility: mostSecret(
          entry.visibility,
          chronicles[entry.chronicle.id]?.visibility ?? 'storyteller',
        ),
        authorVisibility: authors.get(entry.id) ?? 'storyteller',
      }),
    );
  }
}
