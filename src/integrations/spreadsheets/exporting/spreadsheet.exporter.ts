import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Scope } from '../../../core/auth/scope.js';
import { toMatchKey } from '../../../domain/annotations.js';
import { Exporter } from '../../import-export/file-formats.js';
import type { ExportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { FieldHeader } from '../reading/field-cells.js';
import { ExportNames } from './export-names.js';
import { ExportRowReader } from './export-row-reader.js';
import { SpreadsheetExportRepository } from './spreadsheet-export.repository.js';
import { csvLines, headerLine } from './write-csv.js';

type SpreadsheetQuery = ExportQuery & { type: SpreadsheetType };

@Injectable()
export class SpreadsheetExporter extends Exporter {
  readonly format = 'spreadsheet';
  readonly mediaType = 'text/csv; charset=utf-8';
  readonly extension = 'csv';

  constructor(
    private readonly rows: ExportRowReader,
    private readonly repository: SpreadsheetExportRepository,
  ) {
    super();
  }

  async export(scope: Scope, file: ScratchFile, { type }: SpreadsheetQuery): Promise<void> {
    const names = await this.loadNames(scope);
    const optional = {
      hasHiddenNames: names.hiddenIds.size > 0,
      // An export is often shared, so it has these notes only if `as` asks for the Storyteller's view.
      hasStorytellerNotes: scope.as !== undefined && scope.viewer.reads('storytellerNotes'),
      fields: await this.listFields(scope, type, names),
    };
    await file.write(headerLine(type, optional));
    for await (const rows of this.rows.read(scope, type, names)) {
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
      await this.repository.findSecretlyPlacedIds(scope),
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
    for await (const rows of this.rows.read(scope, type, names)) {
      for (const name of uniq(rows.flatMap(({ fields = {} }) => Object.keys(fields)))) {
        const key = toMatchKey(name);
        if (!headers.has(key)) headers.set(key, { name, isSecret: secretKeys.has(key) });
      }
    }
    return [...headers.values()];
  }
}
