import type { Point } from '../../domain/dates/point.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import type { CampaignTransaction, WriteContext } from '../event-store/write.js';
import type { Viewer } from '../visibility/viewer.js';
import type { Role } from '../visibility/roles.js';

export interface CampaignKey {
  readonly id: string;
  readonly campaignId: string;
  readonly role: Role;
  readonly characters: readonly string[];
}

/** Whom a valid key belongs to. */
export type KeyHolder = { readonly admin: true } | ({ readonly admin: false } & CampaignKey);

/** The context of a request that does not refer to a single campaign. */
export interface Caller extends WriteContext {
  readonly holder: KeyHolder | null;
}

/** The context that every service takes first: which campaign, who asks, and as of when. */
export interface Scope extends Caller {
  readonly campaign: CampaignEntity;
  readonly viewer: Viewer;
  /** Null for the end of all recorded time. */
  readonly asOf: Point | null;
}

export type WriteScope = Scope & CampaignTransaction;
