import { LIMITS } from '../../../platform/limits.js';
import type { ImportReport } from '../import-report.dto.js';
import type { ImportDraft } from './import-draft.js';
import type { NamedRecord, NameIndex } from './name-index.js';

export type NewNames = Pick<ImportReport, 'newNames' | 'newNameCount'>;

/** Lists the records that a file makes only by naming them, which no count of its rows shows. */
export function listNewNames({ characters, places, groups, origins }: ImportDraft): NewNames {
  const namesIn = ({ changed, stored }: NameIndex<NamedRecord>): string[] =>
    [...changed.values()]
      .filter(({ id }) => !stored.has(id) && origins.get(id)?.isOwnItem === false)
      .map(({ name }) => name);
  const all = [
    ...namesIn(characters).map((name) => ({ kind: 'character' as const, name })),
    ...namesIn(places).map((name) => ({ kind: 'place' as const, name })),
    ...namesIn(groups).map((name) => ({ kind: 'group' as const, name })),
  ];
  return { newNameCount: all.length, newNames: all.slice(0, LIMITS.importChanges) };
}
