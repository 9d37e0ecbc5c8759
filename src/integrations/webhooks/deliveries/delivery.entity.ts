import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FeedItem } from '../../../modules/changes/change.dto.js';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'withheld'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** A delivery only names records. Its body is built at each attempt, from what is visible then. */
@Entity('webhook_deliveries')
export class DeliveryEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') webhookId!: string;
  @Column('bigint') entry!: number;
  @Column('json') changes!: FeedItem[];
  @Column('text') status!: DeliveryStatus;
  @Column('integer') attempts!: number;
  @Column('integer', { nullable: true }) responseStatus!: number | null;
  @Column('text', { nullable: true }) error!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) attemptedAt!: Date | null;
}
