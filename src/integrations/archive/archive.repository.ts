import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import type { DuelRecord } from '../../modules/duels/duel.entity.js';
import { CONSISTENCY_CHECKS } from './importing/consistency.sql.js';

const BATCH_SIZE = 250;

@Injectable()
export class ArchiveRepository {
  /** Reads all ids through a database cursor, since each page of a list would count its total. */
  async *readIdBatches({ db, campaign }: Scope, name: RecordName): AsyncGenerator<string[]> {
    const cursor = raw(`archived_${RECORD_TABLES[name]}`);
    await db.run(sql`
      DECLARE ${cursor} NO SCROLL CURSOR FOR
      SELECT id FROM ${raw(RECORD_TABLES[name])} WHERE campaign_id = ${campaign.id}
      ORDER BY ${raw(name === 'deed' ? 'position' : 'entry')}, id`);
    for (;;) {
      const rows = await db.rows<{ id: string }>(sql`FETCH ${raw(`${BATCH_SIZE}`)} FROM ${cursor}`);
      if (rows.length === 0) return;
      yield rows.map(({ id }) => id);
    }
  }

  /** Describes the first inconsistency between the campaign's tables, if there is any. */
  async findInconsistency({ db, campaign }: Scope): Promise<string | undefined> {
    for (const { faulty, cause } of CONSISTENCY_CHECKS) {
      const query = sql`${faulty} AND t.campaign_id = ${campaign.id} LIMIT 1`;
      const row = await db.row<{ id: string }>(query);
      if (row) return cause(row.id);
    }
    return undefined;
  }

  listOpenDuels({ db, campaign }: Scope): Promise<DuelRecord[]> {
    return db.rows(sql`SELECT * FROM duels WHERE campaign_id = ${campaign.id} AND outcome IS NULL`);
  }
}
