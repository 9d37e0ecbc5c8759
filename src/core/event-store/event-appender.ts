import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Counter } from 'prom-client';
import type { Db } from '../../platform/database/db.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { mayUndo } from '../visibility/undo-access.js';
import { EventEntity } from './entities/event.entity.js';
import { BATCH_SIZE } from './event-batches.js';
import { EVENT_VERSION, type StoredEvent, type NewEvent } from './event.js';
import { Projector } from './projections/projector.js';
import { RowChanges } from './projections/row-changes.js';
import { isFinal } from './revisions/is-final.js';
import {
  OpenRevisions,
  startOf,
  type LogEnd,
  type OpenRevision,
} from './revisions/open-revisions.js';
import type { CampaignTransaction, WriteContext } from './write.js';

/** Statements for batches up to this size recur often enough to be worth preparing. */
const MAX_PREPARED_EVENTS = 8;

/** Numbers a write's events, and stores them with their projections. The campaign must be locked. */
@Injectable()
export class EventAppender {
  private readonly appended: Counter;
  /** The events appended in each open transaction, which are counted once it commits. */
  private readonly uncommitted = new WeakMap<object, number>();

  constructor(
    private readonly projector: Projector,
    private readonly revisions: OpenRevisions,
    metrics: MetricsRegistry,
  ) {
    this.appended = metrics.counter('events_appended_total', 'Events that writes committed.');
  }

  /** Lets `work` append to the open revision, and then names that in the receipt. */
  async inRevision<Reply>(
    context: WriteContext,
    campaign: LogEnd,
    work: (append: CampaignTransaction['append']) => Promise<Reply>,
  ): Promise<Reply> {
    const { dryRun, receipt } = context.write;
    const revision = this.revisions.join(context, campaign.id);
    startOf(revision, campaign);
    const reply = await work((events) => this.append(context, campaign, revision, events));
    const { firstSequence } = startOf(revision, campaign);
    revision.hasEvents ||= !dryRun && campaign.sequence >= firstSequence;
    if (receipt && revision.hasEvents) {
      const {
        id,
        author: { role },
        cause,
      } = revision.header;
      receipt.revision = id;
      receipt.undoable = mayUndo(role, { ...revision, firstSequence, cause, authorRole: role });
    }
    return reply;
  }

  /** Adds the events of a transaction that has committed to the metrics. */
  countCommitted(db: Db): void {
    this.appended.inc(this.uncommitted.get(db.identity) ?? 0);
  }

  private async append(
    { db, write }: WriteContext,
    campaign: LogEnd,
    revision: OpenRevision,
    events: Iterable<NewEvent>,
  ): Promise<void> {
    const { firstSequence, recordedAt } = startOf(revision, campaign);
    const metadata = {
      campaignId: campaign.id,
      version: EVENT_VERSION,
      recordedAt,
      author: write.author,
    };
    for await (const batch of inBatches(events)) {
      const stored = batch.map((event): StoredEvent => ({
        ...event,
        ...metadata,
        sequence: ++campaign.sequence,
        revision: campaign.sequence === firstSequence ? revision.header : null,
      }));
      this.uncommitted.set(db.identity, (this.uncommitted.get(db.identity) ?? 0) + batch.length);
      revision.hasFinalEvent ||= batch.some(isFinal);
      const rows = new RowChanges();
      for (const event of stored) rows.insert(EventEntity, event.sequence, event);
      revision.projector.apply(stored, rows);
      const target = batch.length <= MAX_PREPARED_EVENTS ? db.prepared : db;
      await this.projector.apply(target, campaign.id, stored, rows);
    }
  }
}

/** Splits events into batches that fit one statement, and lets other requests run in between. */
async function* inBatches(events: Iterable<NewEvent>): AsyncGenerator<NewEvent[]> {
  let batch: NewEvent[] = [];
  for (const event of events) {
    if (batch.push(event) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
    // The embedded database answers without ever returning to the event loop.
    await setImmediate();
  }
  if (batch.length > 0) yield batch;
}
