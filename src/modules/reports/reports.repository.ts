import sql, { raw, type Sql } from 'sql-template-tag';
import { visibleTotal } from '../../core/records/records.js';
import type { Scope } from '../../core/auth/scope.js';
import type { ReportStatus } from './report.dto.js';

/** The columns of the report `r` that make a `ReportRecord`. It forgets a retracted deed. */
export const REPORT = sql`r.id, r.entry, r.victim_id, r.victor_id, r.victor_unknown, r.partners,
  r.bystanders, r.date, r.place_id, ${deedIn('after')} AS after, r.holy_ground, r.backstory,
  r.ranged, r.notes, r.seed, r.rolls, r.choices, r.override, r.author_id, r.confidence, r.sources,
  r.visibility, r.victor_visibility, r.rejected, ${deedIn('beheading_id')} AS beheading_id`;

export function visibleIn({ campaign, viewer }: Scope): Sql {
  return sql`r.campaign_id = ${campaign.id} AND ${viewer.seesReport('r')}`;
}

export function hasStatus({ viewer }: Scope, status: ReportStatus): Sql {
  if (status === 'rejected') return sql`r.rejected`;
  const deed = deedIn('beheading_id', viewer.seesDeed('d'));
  return status === 'open'
    ? sql`NOT r.rejected AND (r.beheading_id IS NULL OR ${deed} IS NULL)`
    : sql`r.beheading_id IS NOT NULL AND ${deed} IS NOT NULL`;
}

export function hasVictor({ viewer }: Scope, victor: string): Sql {
  return sql`r.victor_id = ${victor} AND ${viewer.seesVictorIn('r')}`;
}

/** From the tallies, less the reports that are hidden only because their victim is. */
export async function totalOf(scope: Scope): Promise<number> {
  const { db, campaign, viewer } = scope;
  const hidden = await db.count(sql`
    SELECT count(*) FROM characters c, LATERAL (
      SELECT visibility FROM reports WHERE campaign_id = c.campaign_id AND victim_id = c.id OFFSET 0) r
    WHERE c.campaign_id = ${campaign.id} AND ${viewer.isHidden('c')} AND ${viewer.seesRow('r')}`);
  return (await visibleTotal(scope, 'report')) - hidden;
}

function deedIn(column: 'after' | 'beheading_id', condition = sql`TRUE`): Sql {
  return sql`(SELECT d.id FROM deeds d
    WHERE d.campaign_id = r.campaign_id AND d.id = r.${raw(column)} AND ${condition})`;
}
