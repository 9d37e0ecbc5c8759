import type { Type } from '@nestjs/common';
import type { Sql } from 'sql-template-tag';
import type { AudienceRule } from './stored-audience.js';
import type { StoredEvent, NewEvent } from '../event.js';
import type { RowChanges } from './row-changes.js';

/**
 * Turns one subject's events into rows. A projection sees only the event and never runs a rule, so
 * a rebuild gives the same rows as the original write. Every provider that extends this class is
 * used.
 */
export abstract class Projection<Event extends NewEvent = NewEvent> {
  /** The part of an event's type before the dot, such as `place`. */
  abstract readonly subject: string;
  abstract readonly tables: readonly Type<object>[];
  /** The tables that derivations search by a secondary index. `/verify` indexes no others. */
  readonly indexedTables: readonly Type<object>[] = [];
  /** The rules for those of its tables that store audiences. */
  readonly audiences: readonly AudienceRule[] = [];
  /** Fills those of its tables that a trigger keeps, for `/verify`, whose tables have no triggers. */
  readonly recount?: Sql;
  abstract apply(event: StoredEvent<Event>, rows: RowChanges): void;
}
