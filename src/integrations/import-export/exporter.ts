import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import type { ExportQuery } from './import-export.dto.js';

/** Exports what the viewer sees. Every provider that extends this class is discovered and used. */
export abstract class Exporter {
  abstract readonly format: NonNullable<ExportQuery['format']>;
  abstract readonly mediaType: string;
  abstract readonly extension: string;
  /** `scope.db` is a single database snapshot, in which `scope.campaign` was read. */
  abstract export(scope: Scope, file: ScratchFile, query: ExportQuery): Promise<void>;
}
