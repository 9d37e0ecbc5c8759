import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { SUBJECTS } from '../feed-subjects.js';
import type { FeedContext, FeedEntity, FeedRecord } from '../feed.entity.js';
import { FeedsRepository } from '../feeds.repository.js';
import { ChangeCandidates } from './change-candidates.js';
import { ChangeCandidatesRepository } from './change-candidates.repository.js';
import { FeedRecordReader } from './feed-record-reader.js';

export interface RecordDiff extends FeedRecord {
  /** False if only the values that other records copy have changed; no feed item is sent then. */
  readonly replyChanged: boolean;
  readonly copiedChanged: boolean;
}

/** Finds the records that an audience now reads differently from what its feed has stored. */
@Injectable()
export class FeedDiffer {
  constructor(
    private readonly reader: FeedRecordReader,
    private readonly repository: ChangeCandidatesRepository,
    private readonly feeds: FeedsRepository,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** Call in a snapshot or under the campaign's lock. The result is in order of entry. */
  async diff(scope: OrderedScope, feed: FeedEntity, context: FeedContext): Promise<RecordDiff[]> {
    const ruleset = this.rulesets.findRules(scope.campaign)?.ruleset;
    // Every record is compared if the feed is new, or a setting that affects them all has changed.
    const previous = feed.lens?.sight === context.sight ? feed.lens : null;
    const hasSecrets = context.secrets || previous?.secrets === true;
    const candidates = new ChangeCandidates(this.repository, scope, ruleset, hasSecrets);
    if (previous) {
      if (previous.now !== context.now && ruleset?.derive)
        candidates.addAll(await this.repository.listAll(scope, 'character'));
      await candidates.addReordered(previous.positions ?? {}, context.positions ?? {});
      await candidates.addFromLog(feed.sequence);
    } else {
      for (const subject of SUBJECTS)
        candidates.addAll(await this.repository.listAll(scope, subject));
      candidates.addAll(await this.feeds.listVisibleRecords(scope.db, feed));
    }

    const diffs: RecordDiff[] = [];
    for (const [subject, ids] of candidates.batches()) {
      const found = await this.compare(scope, feed, subject, ids);
      diffs.push(...found);
      const copiedChanged = found.filter((diff) => diff.copiedChanged).map(({ id }) => id);
      if (!previous) continue;
      await candidates.addReferrers(subject, ids, copiedChanged);
      await candidates.addLinking(
        subject,
        found.map(({ id }) => id),
      );
    }
    return diffs.sort((a, b) => a.entry - b.entry);
  }

  private async compare(
    scope: Scope,
    feed: FeedEntity,
    subject: Subject,
    ids: string[],
  ): Promise<RecordDiff[]> {
    const stored = await this.feeds.findRecords(scope.db, feed, subject, ids);
    const before = new Map(stored.map((record) => [record.id, record]));
    // A stored record counts as gone unless the viewer still reads it.
    const after = new Map<string, FeedRecord>(
      stored.map((record) => [record.id, { ...record, fingerprint: null, face: null }]),
    );
    for (const record of await this.reader.read(scope, subject, ids)) after.set(record.id, record);

    return [...after.values()].flatMap((record) => {
      const previous = before.get(record.id);
      const copiedChanged = previous?.face !== record.face;
      const replyChanged = previous?.fingerprint !== record.fingerprint;
      return copiedChanged || replyChanged ? { ...record, replyChanged, copiedChanged } : [];
    });
  }
}
