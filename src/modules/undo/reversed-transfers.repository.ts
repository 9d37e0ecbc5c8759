import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import type { ReversedTransfer } from '../../domain/timeline/timeline-edit.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';

@Injectable()
export class ReversedTransfersRepository {
  /** The transfers that were in force before the revision, that it reversed, and that still are. */
  list(
    { db, campaign }: Scope,
    { firstSequence, lastSequence }: RevisionEntity,
  ): Promise<(ReversedTransfer & { readonly deedId: string })[]> {
    return db.rows(sql`
      SELECT DISTINCT ON (t.sequence, t.line) t.id, t.deed_id, t.date, reversal.id AS reversal_id, json_build_object(
        'from', json_build_object('account', t.from_account, 'character', t.from_character),
        'to', json_build_object('account', t.to_account, 'character', t.to_character),
        'given', json_build_object('pool', t.given_pool, 'amount', t.given_amount),
        'received', json_build_object('pool', t.received_pool, 'amount', t.received_amount),
        'reason', t.reason) AS transfer
      FROM transfers reversal, ${rowByKey('transfers', 'reversal.reverses')} t
      WHERE reversal.campaign_id = ${campaign.id} AND reversal.sequence BETWEEN ${firstSequence} AND ${lastSequence}
        AND t.sequence < ${firstSequence} AND t.reverses IS NULL AND NOT t.in_force
      ORDER BY t.sequence, t.line, reversal.sequence DESC`);
  }
}
