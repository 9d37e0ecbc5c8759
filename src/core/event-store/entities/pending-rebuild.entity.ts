import { Entity, PrimaryColumn } from 'typeorm';

/** A campaign whose projected tables a migration has left out of date. */
@Entity('pending_rebuilds')
export class PendingRebuildEntity {
  @PrimaryColumn('uuid') campaignId!: string;
}
