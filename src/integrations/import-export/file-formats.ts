import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Visibility } from '../../domain/visibility.js';
import type { ExportQuery, ImportQuery } from './import-export.dto.js';
import type { ImportReport } from './import-report.dto.js';

/** Imports one file format. Every provider that extends this class is discovered and used. */
export abstract class Importer {
  abstract readonly format: NonNullable<ImportQuery['format']>;
  abstract readonly maxBytes: number;
  /** The query parameters that the importer accepts besides `format`. Any other is refused. */
  abstract readonly parameters: readonly (keyof ImportQuery)[];
  /** Stores the file in one write. `encoding` defaults to the request's charset. */
  abstract import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport>;
}

/** Exports what the viewer sees. Every provider that extends this class is discovered and used. */
export abstract class Exporter {
  abstract readonly format: NonNullable<ExportQuery['format']>;
  abstract readonly mediaType: string;
  abstract readonly extension: string;
  /** Whose view the file holds if the request does not say. By default it is the caller's. */
  readonly defaultAudience?: Visibility;
  /** `scope.db` is a single database snapshot, in which `scope.campaign` was read. */
  abstract export(scope: Scope, file: ScratchFile, query: ExportQuery): Promise<void>;
}
