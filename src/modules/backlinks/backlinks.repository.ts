import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { listPages } from '../../core/api/paging/keyset.sql.js';
import type { PageQuery } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import { selectLinksThatMayLeadTo } from '../../core/prose/links.sql.js';
import type { RecordKind } from '../../core/records/record-kind.js';
import { RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { visibleIn } from '../deeds/deed.sql.js';
import { PROSE_KINDS } from '../record-kinds.js';

/** A form of link, and the id of the record that it leads to. */
export interface LinkForm {
  readonly key: string;
  readonly head: string;
  readonly target: string;
}

export interface BacklinkRow {
  readonly type: RecordName;
  readonly id: string;
}

/** The kinds that `asOf` leaves out until their `point`. */
const DATED_KINDS: readonly RecordName[] = ['entry', 'story-event'];

@Injectable()
export class BacklinksRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** The head of each link that may lead to one of these records, for some viewer. */
  async findHeads(scope: Scope, ids: readonly string[]): Promise<string[]> {
    const rows = await scope.db.rows<{ head: string }>(
      sql`SELECT DISTINCT head FROM (${selectLinksThatMayLeadTo(scope, ids)}) l`,
    );
    return rows.map(({ head }) => head);
  }

  /** For each target, pages the records in which the viewer reads a link of one of its forms. */
  async list(
    unordered: Scope,
    targets: readonly string[],
    forms: readonly LinkForm[],
    query: PageQuery,
  ): Promise<Pages<BacklinkRow>> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { campaign, viewer } = scope;
    const cases = PROSE_KINDS.map(
      (kind) => sql`WHEN ${kind.name} THEN ${readsProseOf(scope, kind)}`,
    );
    return listPages(scope, query, targets, {
      sort: 'backlinks',
      by: [
        ['l.entry', 'number'],
        ['l.type', 'text'],
        ['l.id', 'uuid'],
      ],
      select: sql`l.type, l.id`,
      from: sql`(
        SELECT DISTINCT found.*
        FROM json_to_recordset(${JSON.stringify(forms)}) form (key text, head text, target uuid), LATERAL (
          SELECT type, id, entry FROM prose_links
          WHERE campaign_id = ${campaign.id} AND key = form.key AND head = form.head
            AND (NOT secret OR ${viewer.reads('passages')}) OFFSET 0) found
        WHERE form.target = parent.id) l`,
      where: sql`CASE l.type ${join(cases, ' ')} ELSE EXISTS (
        SELECT FROM deeds d
        WHERE d.id = l.id AND ${visibleIn(scope)} AND ${viewer.readsDeedNotes('d')} OFFSET 0) END`,
    });
  }
}

function readsProseOf({ campaign, viewer, asOf }: Scope, kind: RecordKind): Sql {
  const isDated = asOf !== null && DATED_KINDS.includes(kind.name);
  return sql`EXISTS (
    SELECT FROM ${raw(RECORD_TABLES[kind.name])} r
    WHERE r.campaign_id = ${campaign.id} AND r.id = l.id AND ${kind.isVisible(viewer, 'r')}
      AND ${kind.readsProse?.(viewer, 'r') ?? sql`TRUE`}
      AND ${isDated ? sql`r.point <= ${asOf}` : sql`TRUE`} OFFSET 0)`;
}
