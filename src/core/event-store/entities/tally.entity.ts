import { Column, Entity, PrimaryColumn } from 'typeorm';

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
