import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Row counts, which triggers maintain for every table that has a `tally` column. */
@Entity('tallies')
export class TallyEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') tally!: string;
  @Column('bigint') count!: number;
}

/** A generated column that names the tally in which a row is counted. */
export function TallyColumn(): PropertyDecorator {
  return Column({ type: 'text', nullable: true, insert: false, update: false });
}
