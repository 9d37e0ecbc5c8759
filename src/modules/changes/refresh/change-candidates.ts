import type { Sql } from 'sql-template-tag';
import type { Db } from '../../../platform/database/db.js';
import { type Subject, SUBJECT_NAMES } from '../feed-subjects.sql.js';

const BATCH = 250;

/** The records that may have changed. All are read in one snapshot, so each is given out once. */
export class Suspects {
  private readonly known = new Set<string>();
  private readonly waiting = new Map(SUBJECT_NAMES.map((subject) => [subject, [] as string[]]));

  constructor(private readonly db: Db) {}

  add(subject: Subject, id: string): void {
    const key = `${subject} ${id}`;
    if (!this.known.has(key)) this.waiting.get(subject)?.push(id);
    this.known.add(key);
  }

  /** `query` selects a `subject` and an `id`. */
  async addAll(query: Sql): Promise<void> {
    const rows = await this.db.rows<{ subject: Subject; id: string | null }>(query);
    for (const { subject, id } of rows) if (id !== null) this.add(subject, id);
  }

  /** More may be added on the way. */
  *batches(): Generator<[Subject, string[]]> {
    for (;;) {
      const next = [...this.waiting].find(([, ids]) => ids.length > 0);
      if (!next) return;
      yield [next[0], next[1].splice(-BATCH)];
    }
  }
}
