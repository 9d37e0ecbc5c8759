import { type RecordKey, type Subject, SUBJECTS } from '../feed-subjects.js';

const BATCH_SIZE = 250;

/** A queue of the records that may have changed. One snapshot serves all, so each is read once. */
export class ChangeCandidates {
  private readonly seen = new Set<string>();
  private readonly queues = new Map(SUBJECTS.map((subject) => [subject, [] as string[]]));

  add(subject: Subject, id: string): void {
    const key = `${subject} ${id}`;
    if (!this.seen.has(key)) this.queues.get(subject)?.push(id);
    this.seen.add(key);
  }

  addAll(records: readonly RecordKey[]): void {
    for (const { subject, id } of records) this.add(subject, id);
  }

  /** Also yields the candidates that are added during the iteration. */
  *batches(): Generator<[Subject, string[]]> {
    for (;;) {
      const next = [...this.queues].find(([, ids]) => ids.length > 0);
      if (!next) return;
      yield [next[0], next[1].splice(-BATCH_SIZE)];
    }
  }
}
