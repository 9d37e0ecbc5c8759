import type { Db } from '../../platform/database/db.js';
import type { NewEvent } from './event.js';
import type { CampaignEntity } from './entities/campaign.entity.js';

export interface Idempotency {
  /** The client's key, with the caller's own credential, so that nobody else can replay it. */
  readonly secret: string;
  /** What was asked. A retry must ask the same. */
  readonly request: string;
}

export interface WriteOptions {
  /** The id of the key that writes, or `admin`. */
  readonly author: string;
  readonly dryRun?: boolean;
  readonly ifMatch?: string;
  readonly idempotency?: Idempotency;
}

export interface WriteContext {
  readonly db: Db;
  readonly write: WriteOptions;
}

/** A write in progress, which holds its campaign's lock. */
export interface CampaignTransaction extends WriteContext {
  /** As it stood when locked, but for `sequence`, which `append` keeps current. */
  readonly campaign: CampaignEntity;
  /** Adds events to the log, and applies them to the tables. */
  append(events: Iterable<NewEvent>): Promise<void>;
}

/** A number for the order of entry: that of the event which is about to be appended. */
export function nextEntry({ campaign }: CampaignTransaction): number {
  return campaign.sequence + 1;
}
