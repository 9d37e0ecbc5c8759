import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../../core/api/http/etag.js';
import type { PutReply } from '../../../core/api/http/put-reply.js';
import type { DatedQuery, Page } from '../../../core/api/paging/page.js';
import type { Pages } from '../../../core/api/paging/pages.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Scope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { upgradeEvent } from '../../../core/event-store/event.js';
import { nextEntry } from '../../../core/event-store/write.js';
import type { Unpresented } from '../../../core/prose/prose-link.dto.js';
import { assertMayPublish } from '../../../core/records/authorship.js';
import { dateSpans } from '../../../core/records/period.js';
import { RecordService } from '../../../core/records/record.service.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Point } from '../../../domain/dates/point.js';
import { isMoreOpen } from '../../../domain/visibility.js';
import { ChroniclesService } from '../chronicles.service.js';
import { EntriesRepository, type EntryRow } from './entries.repository.js';
import { lookUpEntryReferences } from './entry-references.js';
import {
  assertMayChange,
  assertWriter,
  isInParent,
  placeEntry,
  type EntryParent,
} from './entry-rules.js';
import { EntryWriter } from './entry-writer.js';
import type { Entry, EntryInput, EntryPatch, EntryQuery, EntryVersion } from './entry.dto.js';
import { ENTRIES, newEntry, type EntryRecord } from './entry.record.js';
import { toEntryContent, toEntryView, toVersionPage } from './entry.view.js';

/** A chronicle's id or slug, or the diary of the character with this id or slug. */
type ParentName = string | { readonly diaryOf: string };

/** The entries of chronicles and of diaries. If a `parent` is left out, all of them are meant. */
@Injectable()
export class EntriesService extends RecordService<EntryRecord, Entry, EntryRow> {
  constructor(
    private readonly entries: EntriesRepository,
    private readonly chronicles: ChroniclesService,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly writer: EntryWriter,
  ) {
    super(entries);
  }

  async list(scope: Scope, query: EntryQuery, parent?: ParentName): Promise<Page<Entry>> {
    const author = await this.references.findId(scope, 'character', query.author);
    const subject = await this.references.findId(scope, 'character', query.subject);
    const place = await this.references.findId(scope, 'place', query.place);
    const within = parent === undefined ? undefined : await this.findParent(scope, parent);
    const rows = await this.entries.list(scope, { ...query, author, subject, place }, within);
    return this.toPage(scope, rows);
  }

  async listMentions(scope: Scope, character: string, query: DatedQuery): Promise<Page<Entry>> {
    const { id } = await this.references.find(scope, 'character', character);
    return this.toPage(scope, await this.entries.listMentions(scope, id, query));
  }

  async listMentionsByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<Entry>> {
    return this.toPages(scope, await this.entries.listMentionsByCharacters(scope, ids, query));
  }

  async listByChronicles(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<Entry>> {
    return this.toPages(scope, await this.entries.listByChronicles(scope, ids, query));
  }

  async listByDiarists(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<Entry>> {
    return this.toPages(scope, await this.entries.listByDiarists(scope, ids, query));
  }

  async listByPlaces(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<Entry>> {
    return this.toPages(scope, await this.entries.listByPlaces(scope, ids, query));
  }

  async listVersions(
    scope: Scope,
    parent: ParentName,
    id: string,
    query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    const entry = await this.findIn(scope, id, parent);
    assertWriter(scope.viewer, entry);
    const versions = (await this.entries.findVersionEvents(scope, entry.id))
      .map((event) => ({ ...(upgradeEvent(event).data as EntryRecord), at: event.recordedAt }))
      .filter((version) => scope.viewer.sees(version));
    const named = await lookUpEntryReferences(this.references, scope, versions);
    const saved = versions.map((one) => ({ ...toEntryContent(scope, one, named), at: one.at }));
    return toVersionPage(scope, query, await this.proseReader.present(scope, ENTRIES, saved));
  }

  override async find(scope: Scope, id: string, parent?: ParentName): Promise<Entry> {
    return super.find(scope, parent === undefined ? id : (await this.findIn(scope, id, parent)).id);
  }

  create(scope: Scope, parent: ParentName, input: EntryInput): Promise<Entry> {
    return this.eventStore.write(scope, async (tx) => {
      const placed = placeEntry(tx.viewer, await this.findParent(tx, parent));
      const { title, body } = input;
      const entry = newEntry({ entry: nextEntry(tx), title, body, ...placed });
      assertWriter(tx.viewer, entry);
      const accepted = await this.acceptProse(tx, input);
      const warnings = await this.writer.save(tx, 'entry.created', entry, accepted);
      return { ...(await this.find(tx, entry.id)), warnings };
    });
  }

  put(scope: Scope, parent: ParentName, name: string, input: EntryInput): Promise<PutReply<Entry>> {
    return this.upsert(scope, name, input, {
      // Only where a new entry would go, so that a diary's entry cannot take a chronicle's text.
      findStored: async (tx) => {
        const { chronicleId, diaristId = null } = placeEntry(
          tx.viewer,
          await this.findParent(tx, parent),
        );
        return this.entries.findAmong(tx, name, chronicleId, diaristId);
      },
      create: (tx, named) => this.create(tx, parent, named),
      update: (tx, id, patch) => this.update(tx, parent, id, patch),
    });
  }

  update(scope: Scope, parent: ParentName, id: string, patch: EntryPatch): Promise<Entry> {
    return this.eventStore.write(scope, async (tx) => {
      const entry = await this.findIn(tx, id, parent);
      assertMayChange(tx.viewer, entry);
      await assertUnchanged(tx, () => this.find(tx, entry.id));
      if (!entry.diaristId && patch.visibility && isMoreOpen(patch.visibility, entry.visibility))
        await assertMayPublish(tx, 'entry', entry, '/visibility');
      const accepted = await this.acceptProse(tx, patch, entry);
      const warnings = await this.writer.save(tx, 'entry.updated', entry, accepted);
      return { ...(await this.find(tx, entry.id)), warnings };
    });
  }

  delete(scope: Scope, parent: ParentName, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const entry = await this.findIn(tx, id, parent);
      assertMayChange(tx.viewer, entry);
      await assertUnchanged(tx, () => this.find(tx, entry.id));
      await this.writer.delete(tx, entry);
    });
  }

  protected async toViews(scope: Scope, rows: readonly EntryRow[]): Promise<Unpresented<Entry>[]> {
    const references = await lookUpEntryReferences(this.references, scope, rows);
    return rows.map((row) => toEntryView(scope, row, references));
  }

  protected override isUncertain({ date }: EntryRow, asOf: Point): boolean {
    return dateSpans(date, asOf);
  }

  private async findIn(scope: Scope, id: string, name: ParentName): Promise<EntryRecord> {
    const parent = await this.findParent(scope, name);
    const entry = await this.entries.findAmong(scope, id, parent.chronicleId, parent.subjectId);
    if (!entry || !isInParent(entry, parent)) throw Problem.notFound('entry', id);
    return entry;
  }

  private async findParent(scope: Scope, name: ParentName): Promise<EntryParent> {
    if (typeof name !== 'string') {
      const { id } = await this.references.find(scope, 'character', name.diaryOf);
      return { chronicleId: null, subjectId: id };
    }
    const { id, subjectId } = await this.chronicles.findRecord(scope, name);
    return { chronicleId: id, subjectId };
  }
}
