import sql, { raw, type Sql } from 'sql-template-tag';
import { charactersIn, type PlacedDeed } from '../../domain/timeline/deed.js';

/** True for the life `l` of an immortal who should have been dead when this Prize was claimed. */
export function outlives(prize: PlacedDeed): Sql {
  return sql`l.game = ANY(${prize.games}) AND l.game IS NOT NULL
    AND l.woke < ${prize.position} AND l.ended > ${prize.position}
    AND l.character_id <> ALL(${charactersIn(prize)})`;
}

/** The columns of the deed `d` that make a `PlacedDeed`. */
export const PLACED_DEED = sql`
  d.id, d.entry, d.facts, d.date, d.not_before, d.after, d.place, d.seed, d.rolls, d.slugs,
  d.visibility, d.known_to, d.victor_visibility, d.override, d.notes, d.tags, d.sources, d.fields,
  d.external_ids, d.dies, d.games,
  d.latest, d.point, d.position`;

/** A subquery for a character's state just before a position; null before birth. */
export function stateBefore(campaign: string, character: Sql, position: Sql): Sql {
  return sql`(
    SELECT s.state FROM parts s
    WHERE s.campaign_id = ${campaign} AND s.character_id = ${character} AND s.position < ${position}
    ORDER BY s.position DESC LIMIT 1)`;
}

/** `IN` with constants of the code. Unlike parameters, literals let a plan use a partial index. */
export function inLiterals(values: readonly string[]): Sql {
  return raw(`IN (${values.map((value) => `'${value}'`).join(', ')})`);
}

/** Selects `PlacedDeed`s. The lateral limit makes each id one look-up by key, whatever the statistics say. */
export function selectDeeds(campaign: string, ids: Sql, moreColumns = sql``): Sql {
  return sql`
    SELECT ${PLACED_DEED} ${moreColumns} FROM (${ids}) wanted (id), LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaign} AND id = wanted.id LIMIT 1) d`;
}

/** Selects the `deed_id` of each of the character's parts `p`. Ends in a WHERE clause, to be extended. */
export function partsOf(campaign: string, character: Sql): Sql {
  return sql`SELECT p.deed_id FROM parts p
    WHERE p.campaign_id = ${campaign} AND p.character_id = ${character}`;
}
