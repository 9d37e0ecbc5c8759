import { nameKey } from '../../import-export/batch/name-index.js';
import type { HistoryRow } from '../kanka-history.repository.js';

/** What a campaign has ever held. If it no longer holds such a thing, someone removed it. */
export class KankaHistory {
  /** The ids of records, by the id in Kanka that they had. */
  private readonly recordIds = new Map<string, string[]>();
  private readonly keys = new Set<string>();
  readonly entryIds: string[] = [];

  constructor(rows: readonly HistoryRow[]) {
    for (const { kind, owner, value } of rows) {
      if (kind === 'record') this.recordIds.set(value, [...this.recordsOf(value), owner]);
      else if (kind === 'entry') this.entryIds.push(owner);
      else this.keys.add(toKey(kind, owner, value ?? ''));
    }
  }

  recordsOf(kankaId: string): readonly string[] {
    return this.recordIds.get(kankaId) ?? [];
  }

  had(kind: Exclude<HistoryRow['kind'], 'record' | 'entry'>, owner: string, value = ''): boolean {
    return this.keys.has(toKey(kind, owner, value));
  }
}

function toKey(kind: string, owner: string, value: string): string {
  return `${kind} ${owner} ${nameKey(value)}`;
}
