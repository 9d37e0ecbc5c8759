import sql, { type Sql } from 'sql-template-tag';
import { asOfPosition, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Verdict } from '../../domain/rules/verdict.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { PLACED_DEED } from '../../core/timeline/timeline.sql.js';

/** A deed with its verdict, and what one viewer may know of it. */
export interface VisibleDeed extends PlacedDeed {
  readonly verdict: Verdict;
  readonly ledger: readonly string[];
  readonly rulesetVersion: number;
  readonly verdictSeen: boolean;
  readonly afterSeen: boolean;
  /** Those of its people whom the viewer does not see, or takes for mortals. */
  readonly concealed: Readonly<Record<string, 'hidden' | 'disguised'>> | null;
  readonly uncertain: boolean;
}

export function deedColumns(scope: Scope): Sql {
  const { viewer } = scope;
  const concealed = sql`(
    SELECT json_object_agg(c.id, CASE WHEN ${viewer.isHidden('c')} THEN 'hidden' ELSE 'disguised' END)
    FROM parts p, ${rowByKey('characters', 'p.character_id')} c
    WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id AND ${viewer.isConcealed('c')})`;
  return sql`${PLACED_DEED}, d.verdict, d.ledger, d.ruleset_version,
    ${viewer.seesAllRows ? sql`NULL` : concealed} AS concealed,
    ${viewer.readsVerdictOf('d')} AS verdict_seen, ${isUncertainAsOf(scope, 'd')} AS uncertain,
    d.after IS NOT NULL AND EXISTS (
      SELECT FROM deeds earlier WHERE earlier.campaign_id = d.campaign_id AND earlier.id = d.after
        AND ${viewer.seesDeed('earlier')} OFFSET 0) AS after_seen`;
}

/** True for the deeds `d` that the viewer sees, and that have happened as of the scope's date. */
export function visibleIn(scope: Scope): Sql {
  const happened = scope.asOf === null ? sql`TRUE` : sql`d.position < ${asOfPosition(scope)}`;
  return sql`d.campaign_id = ${scope.campaign.id} AND d.kind <> 'birth'
    AND ${scope.viewer.seesDeed('d')} AND ${happened}`;
}
