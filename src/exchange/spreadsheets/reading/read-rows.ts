import type { ScratchFile } from '../../../platform/files/scratch-file.js';
import type { ImportQuery, SpreadsheetType } from '../../exchange.dto.js';
import type { Sheet } from './sheet.js';

/** A fault of the whole file is thrown, as `import-refused` with one problem. */
export function readRows<Type extends SpreadsheetType>(
  file: ScratchFile,
  query: ImportQuery & { type: Type },
): Promise<Sheet<Type>> {
  return Promise.reject(new Error(`Cannot yet read ${file.size} bytes of ${query.type}.`));
}
