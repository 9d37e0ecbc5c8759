import { hashedUuid } from '../../../platform/hashed-uuid.js';
import type { StoredEvent } from '../event.js';
import { continuesWrite, isImport, OldEventRun, type OldWrite } from './old-writes.js';
import { ADMIN_AUTHOR, type RevisionAuthor, type RevisionHeader } from './revision-header.js';

/** The author is null if the log has only the id of their key. */
export type InferredHeader = Omit<RevisionHeader, 'author'> & { author: RevisionAuthor | null };

/**
 * Divides the start of a log, which release 0.1.0 wrote without headers, into revisions. Gives the
 * header of each by its first sequence number. Reading stops at the first event that has a header.
 */
export async function inferHeaders(
  batches: AsyncIterable<readonly StoredEvent[]> | Iterable<readonly StoredEvent[]>,
): Promise<Map<number, InferredHeader>> {
  const headers = new Map<number, InferredHeader>();
  const startedAt = new Map<number, number>();
  for await (const write of readWrites(readRuns(batches))) {
    const [{ firstSequence, time, author }] = write;
    // The id must survive a restore into another campaign, and must not reveal a sequence number.
    const ordinal = startedAt.get(time) ?? 0;
    startedAt.set(time, ordinal + 1);
    headers.set(firstSequence, {
      id: hashedUuid(`revision ${time} ${ordinal}`),
      author: author === 'admin' ? ADMIN_AUTHOR : null,
      cause: isImport(write) ? { type: 'import' } : null,
    });
  }
  return headers;
}

async function* readRuns(
  batches: AsyncIterable<readonly StoredEvent[]> | Iterable<readonly StoredEvent[]>,
): AsyncGenerator<OldEventRun> {
  const named = new Map<string, readonly string[]>();
  let run: OldEventRun | undefined;
  for await (const batch of batches) {
    const end = batch.findIndex(({ revision }) => revision);
    for (const event of end < 0 ? batch : batch.slice(0, end)) {
      if (!run?.takes(event)) {
        if (run) yield run;
        run = new OldEventRun(event);
      }
      run.add(event, named);
    }
    if (end >= 0) break;
  }
  if (run) yield run;
}

async function* readWrites(runs: AsyncIterable<OldEventRun>): AsyncGenerator<OldWrite> {
  let write: OldWrite | undefined;
  for await (const run of runs) {
    if (write && continuesWrite(write, run)) {
      write.push(run);
      continue;
    }
    if (write) yield write;
    write = [run];
  }
  if (write) yield write;
}
