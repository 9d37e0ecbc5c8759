import sql, { type Sql } from 'sql-template-tag';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { showsBreach } from '../deeds/breach.sql.js';

/**
 * Selects each Rule that the viewer knows a character to have broken by the scope's date: its
 * `character_id` and `rule`, and the `id`, `kind`, `date`, `point` and `entry` of the duel or deed.
 * With `character`, an id, it reads only theirs.
 */
export function selectBreaches(
  scope: OrderedScope,
  ruleset: Ruleset | undefined,
  character?: Sql,
): Sql {
  return sql`${selectInDuels(scope, character)} UNION ALL ${selectInDeeds(scope, ruleset, character)}`;
}

/** A breach names a fighter by the id that they entered with, and a merge changes `fighter_ids`. */
function selectInDuels(scope: OrderedScope, character?: Sql): Sql {
  const isOwn = character && sql`u.fighter_ids @> ARRAY[${character}]`;
  return sql`
    SELECT fighter.id AS character_id, breach->>'rule' AS rule,
      u.id, 'duel' AS kind, u.date, u.date_from AS point, u.entry
    FROM (SELECT * FROM duels u WHERE ${and(isKnownWithBreach(scope), isOwn)} OFFSET 0) u,
      unnest(u.fighter_ids) WITH ORDINALITY fighter (id, number),
      json_array_elements(u.standing->'breaches') breach
    WHERE ${and(character && sql`fighter.id = ${character}`)}
      AND (breach->'characters')::jsonb @> (u.fighters->(fighter.number::integer - 1)->'id')::jsonb`;
}

/** If a duel and its beheading both have a breach, the duel says which of its fighters it falls on. */
function selectInDeeds(scope: OrderedScope, ruleset: Ruleset | undefined, character?: Sql): Sql {
  const { campaign, viewer, order } = scope;
  const protectsMortals = ruleset?.beheading.mortalOnHolyGround !== undefined;
  const conditions: Condition[] = [
    character && sql`p.character_id = ${character}`,
    viewer.seesDeed('d'),
    viewer.seesPart('p', 'd'),
    viewer.seesNature('p', 'character_id'),
    hasHappened(scope, 'p.position'),
    // Without the ruleset, only the Storyteller reads verdicts.
    ruleset || viewer.seesAllRows
      ? showsBreach(scope, sql`broken.rule`, protectsMortals)
      : sql`FALSE`,
  ];
  return sql`
    SELECT p.character_id, broken.rule, d.id, d.kind, d.date, ${order.point('d')}, d.entry
    FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d, LATERAL (SELECT DISTINCT unnest(p.breaches)) broken (rule)
    WHERE p.campaign_id = ${campaign.id} AND p.breaches <> '{}' AND ${and(...conditions)} AND NOT EXISTS (
      SELECT FROM (SELECT * FROM duels WHERE campaign_id = d.campaign_id AND beheading_id = d.id OFFSET 0) u,
        json_array_elements(u.standing->'breaches') breach
      WHERE ${viewer.seesAudience('u')} AND breach->>'rule' = broken.rule AND p.character_id = ANY(u.fighter_ids))`;
}

/** The second test is the condition of the indexes of duels with a breach. */
function isKnownWithBreach({ campaign, viewer, asOf }: OrderedScope): Sql {
  return and(
    sql`u.campaign_id = ${campaign.id} AND json_array_length(u.standing->'breaches') > 0`,
    viewer.seesAudience('u'),
    asOf !== null && sql`u.date_from <= ${asOf}`,
  );
}
