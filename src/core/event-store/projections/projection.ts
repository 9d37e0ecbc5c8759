import type { Type } from '@nestjs/common';
import type { StoredEvent, NewEvent } from '../event.js';
import type { RowChanges } from './row-changes.js';

/**
 * Turns one subject's events into rows. It sees nothing but the event, and never runs a rule, so
 * a rebuild gives what the write gave. Any provider of this class is found and used.
 */
export abstract class Projection<Event extends NewEvent = NewEvent> {
  /** What its events' types start with. */
  abstract readonly subject: string;
  abstract readonly tables: readonly Type<object>[];
  /** Those that its derivations search by a secondary index. `/verify` builds no others. */
  readonly indexedTables: readonly Type<object>[] = [];
  abstract apply(event: StoredEvent<Event>, rows: RowChanges): void;
}
