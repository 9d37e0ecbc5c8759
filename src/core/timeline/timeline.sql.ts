import sql, { type Sql } from 'sql-template-tag';
import { charactersIn, type PlacedDeed } from '../../domain/timeline/deed.js';

/** True for the life `l` of an immortal who should have been dead when this Prize was claimed. */
export function outlives(prize: PlacedDeed): Sql {
  return sql`l.game = ANY(${prize.games}) AND l.game IS NOT NULL
    AND l.woke < ${prize.position} AND l.ended > ${prize.position}
    AND l.character_id <> ALL(${charactersIn(prize)})`;
}
