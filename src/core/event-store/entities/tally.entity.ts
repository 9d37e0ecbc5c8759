import sql from 'sql-template-tag';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../../../platform/database/db.js';

/** Triggers keep these counts, for every table that has a `tally` column. */
@Entity('tallies')
export class TallyEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') tally!: string;
  @Column('bigint') count!: number;
}

/** The database works this column out from the rest of the row. */
export function TallyColumn(): PropertyDecorator {
  return Column({ type: 'text', nullable: true, insert: false, update: false });
}

export function tallied(
  scope: { db: Db; campaign: { id: string } },
  tallies: string[],
): Promise<number> {
  return scope.db.count(sql`
    SELECT sum(count) FROM tallies
    WHERE campaign_id = ${scope.campaign.id} AND tally = ANY(${tallies})`);
}
