import type { Db } from '../../platform/database/db.js';
import type { CampaignEntity } from './entities/campaign.entity.js';
import type { NewEvent } from './event.js';
import type { RevisionAuthor, RevisionCause } from './revisions/revision-header.js';

export interface Idempotency {
  /** The idempotency key plus the caller's API key, so that nobody else can get the reply. */
  readonly secret: string;
  /** The request's content, which a retry must repeat exactly. */
  readonly request: string;
}

/** What a write tells the request that made it, besides its reply. */
export interface WriteReceipt {
  /** The id of the revision, if the write appended events. */
  revision?: string;
  /** Whether the writer may undo that revision. */
  undoable?: boolean;
}

export interface WriteOptions {
  /** The id of the key that writes, or `admin`. */
  readonly author: string;
  /** How the revision names its author. The service's own writes have none, and are the admin's. */
  readonly signature?: RevisionAuthor;
  readonly cause?: RevisionCause;
  readonly receipt?: WriteReceipt;
  readonly dryRun?: boolean;
  readonly ifMatch?: string;
  readonly ifNoneMatch?: string;
  /** No `AppendGuard` is asked. */
  readonly unguarded?: boolean;
  readonly idempotency?: Idempotency;
  /** The write is part of a batch, whose later operations can still fail and so take it back. */
  readonly hasLaterOperations?: boolean;
}

export interface WriteContext {
  readonly db: Db;
  readonly write: WriteOptions;
}

/** A write in progress, which holds its campaign's lock. */
export interface CampaignTransaction extends WriteContext {
  /** The campaign as it was when locked, except for `sequence`, which `append` keeps current. */
  readonly campaign: CampaignEntity;
  /** Adds events to the log, and applies them to the tables. */
  append(events: Iterable<NewEvent>): Promise<void>;
}

/** The sequence number of the next event, which a new record stores as its order of entry. */
export function nextEntry({ campaign }: CampaignTransaction): number {
  return campaign.sequence + 1;
}

/** The scope for a write whose revision has this cause. */
export function withCause<Scope extends WriteContext>(scope: Scope, cause: RevisionCause): Scope {
  return { ...scope, write: { ...scope.write, cause } };
}

/** Adds an uploaded file to the idempotency fingerprint, so that a retry must send the same file. */
export function withFileDigest<Scope extends WriteContext>(scope: Scope, digest: string): Scope {
  const { idempotency } = scope.write;
  if (!idempotency) return scope;
  const request = idempotency.request + digest;
  return { ...scope, write: { ...scope.write, idempotency: { ...idempotency, request } } };
}

/** Reads a campaign just before each write. Every provider that extends this class is used. */
export abstract class WriteObserver {
  /** Called once a transaction, with the campaign locked and unchanged. Not called for a dry run. */
  abstract beforeWrite(tx: Omit<CampaignTransaction, 'append'>): Promise<void>;
}

/** Can close a campaign's log to new events. Every provider that extends this class is used. */
export abstract class AppendGuard {
  /** Throws a `Problem` if the log is closed. Called for a dry run too. */
  abstract assertOpen(campaign: CampaignEntity): void;
}
