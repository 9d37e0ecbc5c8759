import { Entity, PrimaryColumn } from 'typeorm';

/** A character's part in an open duel. The table lets each have only one. */
@Entity('engagements')
export class EngagementEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') duelId!: string;
  @PrimaryColumn('uuid') characterId!: string;
}
