import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { WriteContext } from '../write.js';
import { ADMIN_AUTHOR, type RevisionHeader } from './revision-header.js';
import { RevisionProjector } from './revision-projector.js';

/** A campaign's id, and the sequence number of its last event. */
export interface LogEnd {
  readonly id: string;
  sequence: number;
}

export interface RevisionStart {
  readonly firstSequence: number;
  readonly recordedAt: Date;
}

/** The revision that an open transaction adds to one campaign. */
export interface OpenRevision {
  readonly header: RevisionHeader;
  readonly projector: RevisionProjector;
  /**
   * Set once the campaign is locked. The header goes on whichever event gets the number
   * `firstSequence`, so it is written again if a nested write that wrote it was rolled back.
   */
  start?: RevisionStart;
  /** Whether a write that appended to it has succeeded. */
  hasEvents: boolean;
  /** Whether it has an event that only a Storyteller may take back. */
  hasFinalEvent: boolean;
}

/** Where and when the revision starts. The first call, with the campaign locked, decides. */
export function startOf(revision: OpenRevision, { sequence }: LogEnd): RevisionStart {
  return (revision.start ??= { firstSequence: sequence + 1, recordedAt: new Date() });
}

/** Gives a write, and all the writes that it contains, one revision. */
@Injectable()
export class OpenRevisions {
  private readonly byTransaction = new WeakMap<object, Map<string, OpenRevision>>();

  /** The first caller in a transaction decides the author, and the first to state one the cause. */
  join({ db, write }: WriteContext, campaignId: string): OpenRevision {
    const open = this.byTransaction.get(db.identity) ?? new Map<string, OpenRevision>();
    const revision = open.get(campaignId) ?? {
      header: { id: randomUUID(), author: write.signature ?? ADMIN_AUTHOR, cause: null },
      projector: new RevisionProjector(),
      hasEvents: false,
      hasFinalEvent: false,
    };
    if (!revision.hasEvents) revision.header.cause ??= write.cause ?? null;
    this.byTransaction.set(db.identity, open.set(campaignId, revision));
    return revision;
  }

  /** Runs `work` and then closes its revision, unless an outer write had opened that revision. */
  async endingAfter<Result>(
    { db }: WriteContext,
    campaignId: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (this.byTransaction.get(db.identity)?.has(campaignId)) return work();
    return work().finally(() => this.byTransaction.get(db.identity)?.delete(campaignId));
  }

  /** Starts the revision again after the campaign's log was replaced. */
  restart(context: WriteContext, campaign: LogEnd): void {
    const revision = this.join(context, campaign.id);
    revision.start = undefined;
    revision.hasEvents = false;
    startOf(revision, campaign);
  }
}
