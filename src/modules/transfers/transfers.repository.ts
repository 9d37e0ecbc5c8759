import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { DeedReader } from '../deeds/deed-reader.js';
import type { VisibleDeed } from '../deeds/visible-deed.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Transfer } from './transfer.dto.js';

/** The ledger of a lesser role: the transfers of the verdicts that they are given. */
@Injectable()
export class KnownLedger {
  constructor(private readonly deeds: DeedReader) {}

  /**
   * Rows `t` to filter and sort, each with its deed's `position` and `entry`. Where someone is
   * concealed even who gives to whom is retold, so those rows are made before a filter sees them.
   */
  async source(scope: Scope): Promise<Sql> {
    const { campaign, viewer } = scope;
    const recast = await this.deeds.asKnown(scope, await this.recast(scope));
    const lines = recast.flatMap(({ id: deed, position, entry, verdict, verdictSeen, ledger }) =>
      (verdictSeen ? verdict.transfers : []).map((transfer, index) => {
        return { ...transfer, id: ledger[index], deed, position, entry, line: index + 1 };
      }),
    );
    return sql`(
      SELECT t.id, t.deed_id, d.position, d.entry, array_position(d.ledger, t.id) AS line, t.date,
        t.from_account, t.from_character, t.to_account, t.to_character, t.reason,
        t.given_pool, t.given_amount, t.received_pool, t.received_amount, t.in_force, t.reverses
      FROM deeds d, LATERAL (
        SELECT * FROM transfers WHERE campaign_id = d.campaign_id AND deed_id = d.id AND in_force OFFSET 0) t
      WHERE d.campaign_id = ${campaign.id} AND d.id <> ALL(${recast.map(({ id }) => id)})
        AND ${viewer.seesDeed('d')} AND (d.kind <> 'birth' OR ${viewer.seesNature('d', 'subject_id')})
      UNION ALL
      SELECT id, deed, position COLLATE "C", entry, line, '{}', "from"->>'account', ("from"->>'character')::uuid,
        "to"->>'account', ("to"->>'character')::uuid, '', given->>'pool', 0, received->>'pool', 0, TRUE, NULL
      FROM json_to_recordset(${JSON.stringify(lines)}) r (id uuid, deed uuid, position text, entry bigint,
        line integer, "from" json, "to" json, given json, received json)) t`;
  }

  /** Each transfer of a page as its deed's verdict tells it, and so without hidden gains. */
  async retold(scope: Scope, page: Page<Transfer>): Promise<Page<Transfer>> {
    const ids = page.nodes.flatMap(({ deed }) => deed ?? []);
    const deeds = await this.deeds.views(
      scope,
      await this.deeds.records(scope, sql`d.id = ANY(${ids})`),
    );
    const told = new Map(
      deeds.flatMap(({ verdict }) => verdict?.transfers ?? []).map((one) => [one.id, one]),
    );
    return page.filterMap((transfer) => (transfer.deed ? told.get(transfer.id) : transfer));
  }

  private recast(scope: Scope): Promise<VisibleDeed[]> {
    const { campaign, viewer } = scope;
    return this.deeds.records(
      scope,
      sql`d.id = ANY(ARRAY(
        SELECT p.deed_id FROM characters c, LATERAL (
          SELECT deed_id FROM parts WHERE campaign_id = c.campaign_id AND character_id = c.id OFFSET 0) p
        WHERE c.campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}
        UNION
        SELECT id FROM deeds secret WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('secret')}))`,
    );
  }
}
