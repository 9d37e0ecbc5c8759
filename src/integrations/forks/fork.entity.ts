import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A fork that a campaign's key made. It is not in the log, and lasts until the fork is erased. */
@Entity('forks')
export class ForkEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The campaign whose limit the fork counts against: the first in a chain of such forks. */
  @Column('uuid') originId!: string;
}
