import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ROLES } from '../../core/visibility/viewer.js';
import type { RecordType } from '../../modules/changes/feed-subjects.sql.js';

export const WEBHOOK_ROLES = [...ROLES, 'public'] as const;
export type WebhookRole = (typeof WEBHOOK_ROLES)[number];

export const WEBHOOK_FORMATS = ['standard', 'discord'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Like keys, webhooks are kept out of the log, so that a restored archive posts to nobody. */
@Entity('webhooks')
export class WebhookEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') url!: string;
  @Column('text') role!: WebhookRole;
  @Column('json', { nullable: true }) types!: RecordType[] | null;
  @Column('text') format!: WebhookFormat;
  @Column('boolean') enabled!: boolean;
  /** Signing needs the secret itself, so a hash will not do. */
  @Column('text') secret!: string;
  /** How far its role's feed has been turned into deliveries. */
  @Column('text') cursor!: string;
  /** How far the log had come when the cursor last reached the feed's end. */
  @Column('bigint') sequence!: number;
  /** When its first pending delivery is to be tried; null if there is none. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  /** Attempts that have failed in a row. */
  @Column('integer', { default: 0 }) failures!: number;
  /** The instance that is delivering for it. */
  @Column('uuid', { nullable: true }) holder!: string | null;
  @Column('timestamptz') leasedUntil!: Date;
}
