import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ROLES } from '../../core/visibility/roles.js';
import type { RecordType } from '../../modules/changes/feed-subjects.js';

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
  /** Stored unhashed, since signing needs the secret itself. */
  @Column('text') secret!: string;
  /** The secret that the last rotation replaced, which signs too until `overlapEndsAt`. */
  @Column('text', { nullable: true }) previousSecret!: string | null;
  @Column('timestamptz', { nullable: true }) overlapEndsAt!: Date | null;
  /** The position in the role's feed up to which deliveries have been queued. */
  @Column('text') cursor!: string;
  /** The log's last event when the cursor last reached the end of the feed. */
  @Column('bigint') sequence!: number;
  /** When to try the first pending delivery; null if none is pending. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  /** Attempts that have failed in a row. */
  @Column('integer', { default: 0 }) failures!: number;
  /** The instance that holds the webhook's lease. */
  @Column('uuid', { nullable: true }) holder!: string | null;
  @Column('timestamptz') leasedUntil!: Date;
}

export type WebhookKey = Pick<WebhookEntity, 'campaignId' | 'id'>;
export type FeedProgress = Pick<WebhookEntity, 'cursor' | 'sequence'>;
/** The exclusive right of one instance to send a webhook's deliveries. */
export type WebhookLease = WebhookKey & { readonly holder: string };
