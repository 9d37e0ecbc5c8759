import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { upgradeEvent, type StoredEvent } from '../../../core/event-store/event.js';
import type { DatedQuery } from '../../../core/api/paging/sort-query.js';
import { decodeCursor, Page } from '../../../core/api/paging/page.js';
import { contentOf, namedIn } from './entry.view.js';
import { EntryReader } from './entry-reader.js';
import type { EntryVersion } from './entry.dto.js';
import type { EntryRecord } from './entry.record.js';

@Injectable()
export class VersionReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly entries: EntryReader,
  ) {}

  async list(
    scope: Scope,
    chronicle: string,
    entry: string,
    query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    const { sort = 'entry' } = query;
    const { id } = await this.entries.record(scope, entry, chronicle);
    const [after] = decodeCursor(query, sort, [z.int()]) ?? [];
    const versions = await this.earlier(scope, id);
    const rest = sort.startsWith('-')
      ? versions.filter(({ version }) => version < (after ?? Infinity)).reverse()
      : versions.filter(({ version }) => version > (after ?? 0));
    return Page.of(query, rest, versions.length, ({ version }) => [sort, version]);
  }

  private async earlier(scope: Scope, entry: string): Promise<EntryVersion[]> {
    const { db, campaign, viewer } = scope;
    const events = await db.rows<StoredEvent>(sql`
      SELECT event.* FROM entry_versions v, LATERAL (
        SELECT * FROM events WHERE campaign_id = v.campaign_id AND sequence = v.sequence LIMIT 1) event
      WHERE v.campaign_id = ${campaign.id} AND v.entry_id = ${entry} ORDER BY v.sequence`);
    const written = events
      .map((event) => ({ record: upgradeEvent(event).data as EntryRecord, at: event.recordedAt }))
      .filter(({ record }) => viewer.sees(record.visibility));
    const named = written.flatMap(({ record }) => namedIn(record));
    const people = await this.references.lookUp(scope, 'character', named);
    // A write that changed nothing in this viewer's sight makes no version, or it would betray itself.
    return written
      .map(({ record, at }) => ({ content: contentOf(scope, record, people), at }))
      .filter(({ content }, index, all) => !isDeepStrictEqual(content, all[index - 1]?.content))
      .slice(0, -1)
      .map(({ content, at }, index) => ({
        version: index + 1,
        recordedAt: at.toISOString(),
        ...content,
      }));
  }
}
