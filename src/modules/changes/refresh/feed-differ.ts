import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { FeedRecordsRepository } from '../feed-records.repository.js';
import { type Subject, SUBJECTS } from '../feed-subjects.js';
import type { FeedContext, FeedEntity, FeedRecord } from '../feed.entity.js';
import { ChangeCandidateFinder } from './change-candidate-finder.js';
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
    private readonly finder: ChangeCandidateFinder,
    private readonly repository: ChangeCandidatesRepository,
    private readonly feedRecords: FeedRecordsRepository,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** Call in a snapshot or under the campaign's lock. The result is in order of entry. */
  async diff(scope: Scope, feed: FeedEntity, context: FeedContext): Promise<RecordDiff[]> {
    const diffs = await (feed.lens?.sight === context.sight
      ? this.diffSinceLastRefresh(scope, feed, feed.lens, context)
      : this.diffEverything(scope, feed));
    return diffs.sort((a, b) => a.entry - b.entry);
  }

  private async diffEverything(scope: Scope, feed: FeedEntity): Promise<RecordDiff[]> {
    const candidates = new ChangeCandidates();
    for (const subject of SUBJECTS)
      candidates.addAll(await this.repository.listAll(scope, subject));
    candidates.addAll(await this.feedRecords.listVisible(scope.db, feed));

    const diffs: RecordDiff[] = [];
    for (const [subject, ids] of candidates.batches())
      diffs.push(...(await this.compare(scope, feed, subject, ids)));
    return diffs;
  }

  private async diffSinceLastRefresh(
    scope: Scope,
    feed: FeedEntity,
    before: FeedContext,
    after: FeedContext,
  ): Promise<RecordDiff[]> {
    const candidates = new ChangeCandidates();
    const search = { scope, candidates, secrets: before.secrets || after.secrets };
    if (before.now !== after.now && this.rulesets.rulesOf(scope.campaign).ruleset.derive)
      candidates.addAll(await this.repository.listAll(scope, 'character'));
    if (before.secrets !== after.secrets)
      candidates.addAll(await this.repository.listDelayedDeeds(scope));
    await this.finder.addFromLog(search, feed.sequence);

    const diffs: RecordDiff[] = [];
    for (const [subject, ids] of candidates.batches()) {
      const found = await this.compare(scope, feed, subject, ids);
      diffs.push(...found);
      const copiedChanged = found.filter((diff) => diff.copiedChanged).map(({ id }) => id);
      await this.finder.addReferrers(search, subject, { ids, copiedChanged });
    }
    return diffs;
  }

  private async compare(
    scope: Scope,
    feed: FeedEntity,
    subject: Subject,
    ids: string[],
  ): Promise<RecordDiff[]> {
    const stored = await this.feedRecords.findByIds(scope.db, feed, subject, ids);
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
