import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { RecordRegistry, type RecordReply } from '../../../core/records/record-registry.js';
import { toCampaignView } from '../../campaigns/campaign.view.js';
import type { Deed } from '../../deeds/dto/deed.dto.js';
import type { FeedRecord } from '../feed.entity.js';
import { ChangeCandidatesRepository } from './change-candidates.repository.js';

/** Reads records as their own routes do, so that a feed needs no rules of its own about secrets. */
@Injectable()
export class FeedRecordReader {
  constructor(
    private readonly registry: RecordRegistry,
    private readonly repository: ChangeCandidatesRepository,
  ) {}

  /** Fingerprints those of the records that the viewer sees. */
  async read(scope: Scope, subject: Subject, ids: string[]): Promise<FeedRecord[]> {
    const reader = subject === 'campaign' ? null : this.registry.reader(subject);
    // A disguise counts as a copied value, since it decides which deeds and duels are visible.
    const disguised = subject === 'character' && (await this.repository.findDisguised(scope, ids));
    const replies: RecordReply[] = reader
      ? await reader.findByIds(scope, ids)
      : [toCampaignView(scope.campaign.id, scope.campaign, scope.viewer.reads('secretFields'))];
    if (replies.length === 0) return [];
    const entries = await this.repository.findEntries(scope, subject, ids);
    return replies.map((reply) => {
      const copied = reader?.copiedValues?.(reply).concat(disguised ? disguised.has(reply.id) : []);
      return {
        subject,
        id: reply.id,
        type: subject === 'deed' ? (reply as Deed).kind : subject,
        slug: reply.slug ?? null,
        entry: entries.get(reply.id) ?? 0,
        fingerprint: fingerprint(reply),
        face: copied ? fingerprint(copied) : '',
      };
    });
  }
}

function fingerprint(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}
