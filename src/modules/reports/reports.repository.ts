import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { recordColumns, visibleTotal } from '../../core/records/record.sql.js';
import { selectPlacesWithin } from '../../core/references/places.sql.js';
import type { Condition } from '../../platform/database/db.js';
import type { ReportQuery, ReportStatus } from './report.dto.js';
import { REPORTS, type ReportRecord } from './report.record.js';

@Injectable()
export class ReportsRepository extends RecordRepository<ReportRecord> {
  /** The id of a deed that has since been retracted reads as null. */
  protected override readonly columns = recordColumns(REPORTS, 'r', {
    after: existingDeedId('after'),
    beheadingId: existingDeedId('beheading_id'),
  });

  constructor() {
    super(REPORTS, 'r', { date: ['r.date_from', 'number'] });
  }

  /** The query's `victim`, `victor`, `place` and `beheading` must be ids. */
  list(scope: Scope, query: ReportQuery): Promise<Page<ReportRecord>> {
    const { victim, victor, place, status, underReview, beheading } = query;
    const isReached = scope.asOf === null ? sql`TRUE` : sql`r.date_from <= ${scope.asOf}`;
    const isOpen = sql`${hasStatus(scope, 'open')} AND ${isReached}`;
    const openVictims = super.select(scope, isOpen, sql`r.victim_id`);
    const filters: Condition[] = [
      victim && sql`r.victim_id = ${victim}`,
      victor && sql`r.victor_id = ${victor} AND ${scope.viewer.seesVictorIn('r')}`,
      place && sql`r.named && ARRAY(${selectPlacesWithin(scope, place)})`,
      status && hasStatus(scope, status),
      typeof underReview === 'boolean' && sql`(r.victim_id IN (${openVictims})) = ${underReview}`,
      beheading && sql`r.beheading_id = ${beheading}`,
      scope.asOf !== null && isReached,
    ];
    return listPage(scope, query, this.keyset(scope, query, filters));
  }

  findByBeheadings(scope: Scope, ids: readonly string[]): Promise<ReportRecord[]> {
    return this.findRecordsWhere(scope, sql`r.beheading_id = ANY(${ids})`);
  }

  /** Finds the reports that name a character or a place. */
  findNaming(scope: Scope, id: string): Promise<ReportRecord[]> {
    return this.findRecordsWhere(scope, sql`r.named @> ARRAY[${id}::uuid]`);
  }

  async findVisibleDeedIds({ db, campaign, viewer }: Scope, ids: string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const deeds = await db.rows<{ id: string }>(sql`
      SELECT d.id FROM deeds d WHERE d.campaign_id = ${campaign.id} AND d.id = ANY(${ids})
        AND d.kind <> 'birth' AND ${viewer.seesDeed('d')}`);
    return new Set(deeds.map(({ id }) => id));
  }

  protected override select(scope: Scope, condition: Sql, columns: Sql): Sql {
    return sql`${super.select(scope, condition, columns)} ORDER BY r.entry`;
  }

  /** A report's annotations are withheld along with its victor. */
  protected override showsAnnotations({ viewer }: Scope): Sql {
    return sql`${viewer.seesVictorIn('r')}
      AND (r.victor_id IS NULL OR ${viewer.seesCharacter('r', 'victor_id')})`;
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'report');
  }
}

/** A report whose beheading is hidden from the viewer counts as open. */
function hasStatus({ viewer }: Scope, status: ReportStatus): Sql {
  if (status === 'rejected') return sql`r.rejected`;
  const deed = existingDeedId('beheading_id', viewer.seesDeed('d'));
  return status === 'open'
    ? sql`NOT r.rejected AND (r.beheading_id IS NULL OR ${deed} IS NULL)`
    : sql`r.beheading_id IS NOT NULL AND ${deed} IS NOT NULL`;
}

function existingDeedId(column: 'after' | 'beheading_id', condition = sql`TRUE`): Sql {
  return sql`(SELECT d.id FROM deeds d
    WHERE d.campaign_id = r.campaign_id AND d.id = r.${raw(column)} AND ${condition})`;
}
