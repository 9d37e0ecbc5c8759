import type { Scope } from '../../core/auth/scope.js';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { ExportQuery, ImportQuery, ImportReport } from './import-export.dto.js';

/** Takes in one format of file. Any provider of this class is found and used. */
export abstract class Importer {
  abstract readonly format: NonNullable<ImportQuery['format']>;
  abstract readonly maxBytes: number;
  /** The parameters that it reads, besides `format`. Any other is refused. */
  abstract readonly parameters: readonly (keyof ImportQuery)[];
  /** Stores the file in one write. `encoding` falls back on the request's charset. */
  abstract import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport>;
}

/** Writes out what the viewer sees in one format. Any provider of this class is found and used. */
export abstract class Exporter {
  abstract readonly format: NonNullable<ExportQuery['format']>;
  abstract readonly mediaType: string;
  abstract readonly extension: string;
  /** The scope's `db` is one snapshot, and its `campaign` was read in it. */
  abstract export(scope: Scope, file: ScratchFile, query: ExportQuery): Promise<void>;
}
