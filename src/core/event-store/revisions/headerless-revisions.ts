import { hashedUuid } from '../../../platform/hashed-uuid.js';
import type { StoredEvent } from '../event.js';
import { ADMIN_AUTHOR, type RevisionAuthor, type RevisionHeader } from './revision-header.js';

/** The author is null if the log has only the id of their key. */
export type InferredHeader = Omit<RevisionHeader, 'author'> & { author: RevisionAuthor | null };

/** Divides the events of release 0.1.0, which wrote no headers, into revisions. */
export class HeaderlessRevisions {
  private previous: StoredEvent | undefined;
  private readonly startedAt = new Map<number, number>();

  /** Takes the log's next event, and gives a header if it starts a revision. */
  headerFor(event: StoredEvent): InferredHeader | undefined {
    const { previous } = this;
    this.previous = event;
    const time = event.recordedAt.getTime();
    if (previous?.author === event.author && previous.recordedAt.getTime() === time)
      return undefined;
    // The id must survive a restore into another campaign, and must not reveal a sequence number.
    const ordinal = this.startedAt.get(time) ?? 0;
    this.startedAt.set(time, ordinal + 1);
    const author = event.author === 'admin' ? ADMIN_AUTHOR : null;
    return { id: hashedUuid(`revision ${time} ${ordinal}`), author, cause: null };
  }
}
