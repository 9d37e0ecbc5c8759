import sql, { raw, type Sql } from 'sql-template-tag';
import type { Move } from '../../../domain/timeline/placing/place-without-secrets.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import type { Scope } from '../../auth/scope.js';

/** A scope for reads that sort deeds by date, or ask what had happened by a date. */
export interface OrderedScope extends Scope {
  readonly order: VisibleOrder;
}

/**
 * The order of deeds that one viewer reads. A secret can move a visible deed within its span, which
 * would betray the secret, so the viewer reads each deed where it would be without any. A `column`
 * holds a deed's stored position. If no deed moves, the SQL is the plain column's.
 */
export class VisibleOrder {
  static readonly STORED = new VisibleOrder([]);

  private readonly byStoredPosition: string;

  constructor(readonly moves: readonly Move[]) {
    const pairs = moves.map(({ storedPosition, deed }) => [storedPosition, deed.position]);
    this.byStoredPosition = JSON.stringify(Object.fromEntries(pairs));
  }

  position(column: string): Sql {
    if (this.moves.length === 0) return raw(column);
    // The subquery has the JSON parsed once for the statement, and not planned as a constant.
    return sql`(coalesce((SELECT ${this.byStoredPosition}::jsonb) ->> ${raw(column)}, ${raw(column)}) COLLATE "C")`;
  }

  /** The point at which the viewer reads the deed in the row `alias`. */
  point(alias: string): Sql {
    const row = raw(alias);
    if (this.moves.length === 0) return sql`${row}.point`;
    const points = Object.fromEntries(this.moves.map(({ deed }) => [deed.id, deed.point]));
    return sql`coalesce(((SELECT ${JSON.stringify(points)}::jsonb) ->> ${row}.id::text)::bigint, ${row}.point)`;
  }

  /** A table of the deeds that move, with their `id` and their visible `position`. */
  displaced(): Sql {
    const ids = this.moves.map(({ deed }) => deed.id);
    const positions = this.moves.map(({ deed }) => deed.position);
    return sql`unnest(${ids}::uuid[], ${positions}::text[]) displaced (id, position)`;
  }

  isBefore(column: string, bound: string): Sql {
    const crossing = this.moves
      .filter(({ storedPosition, deed }) => storedPosition < bound !== deed.position < bound)
      .map(({ storedPosition }) => storedPosition);
    const isStoredBefore = sql`(${raw(column)} < ${bound})`;
    if (crossing.length === 0) return isStoredBefore;
    return sql`(${isStoredBefore} <> (${raw(column)} IN (SELECT unnest(${arrayOf(crossing, 'text')}))))`;
  }
}
