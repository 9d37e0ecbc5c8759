import { Injectable } from '@nestjs/common';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { NamedQuery, Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { completePeriods } from '../../core/records/period.js';
import { RecordService } from '../../core/records/record.service.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { SlugAssigner } from '../../core/slugs/slug-assigner.js';
import { knownToIn, resolveKnownTo } from '../../core/visibility/known-to.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { patched } from '../../domain/patch.js';
import { withImpliedVisibility, secrecyOf } from '../../domain/visibility.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import { ChronicleAuthorship } from './chronicle-authorship.js';
import { assertReadable, replaceSeenLinks } from './chronicle-rules.js';
import { findKeptSecrecy } from './chronicle-secrecy.js';
import type {
  Chronicle,
  ChronicleInput,
  ChroniclePatch,
  ChronicleQuery,
  WatchInput,
} from './chronicle.dto.js';
import {
  CHRONICLES,
  newChronicle,
  withSubject,
  type ChronicleEvent,
  type ChronicleRecord,
  type Watch,
} from './chronicle.record.js';
import { toChronicleView } from './chronicle.view.js';
import { ChroniclesRepository, type ChronicleRow } from './chronicles.repository.js';
import { EntriesRepository } from './entries/entries.repository.js';
import type { EntryEvent } from './entries/entry.record.js';

@Injectable()
export class ChroniclesService extends RecordService<ChronicleRecord, Chronicle, ChronicleRow> {
  constructor(
    private readonly chronicles: ChroniclesRepository,
    private readonly entries: EntriesRepository,
    private readonly authorship: ChronicleAuthorship,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly slugs: SlugAssigner,
    private readonly continuity: ContinuityChecker,
  ) {
    super(chronicles);
  }

  async list(scope: Scope, query: ChronicleQuery): Promise<Page<Chronicle>> {
    const subject = await this.references.findId(scope, 'character', query.subject);
    const watcher = await this.references.findId(scope, 'character', query.watcher);
    return this.toPage(scope, await this.chronicles.list(scope, { ...query, subject, watcher }));
  }

  async listBySubjects(
    scope: Scope,
    ids: readonly string[],
    query: NamedQuery,
  ): Promise<Pages<Chronicle>> {
    return this.toPages(scope, await this.chronicles.listBySubjects(scope, ids, query));
  }

  override copiedValues({ slug, title, subject }: Chronicle): unknown[] {
    return [slug, title, subject];
  }

  create(scope: Scope, input: ChronicleInput): Promise<Chronicle> {
    const { title, slug, subject, watchers = [], visibility } = withImpliedVisibility(input);
    assertReadable(scope, visibility);
    return this.eventStore.write(scope, async (tx) => {
      const chronicle = newChronicle({
        entry: nextEntry(tx),
        title,
        subjectId: await this.resolveSubject(tx, subject),
        watchers: await this.resolveWatchers(tx, watchers, []),
        slug: '',
        ...patchAnnotations(tx, NO_ANNOTATIONS, input),
        visibility,
        knownTo: await this.references.findKnownTo(tx, input),
      });
      const data = await this.withSlugs(tx, chronicle, undefined, slug);
      return this.save(tx, { type: 'chronicle.created', data });
    });
  }

  put(scope: Scope, name: string, input: ChronicleInput): Promise<PutReply<Chronicle>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, idOrSlug: string, patch: ChroniclePatch): Promise<Chronicle> {
    const { subject, watchers, ...fields } = patch;
    assertReadable(scope, patch.visibility);
    return this.eventStore.write(scope, async (tx) => {
      const chronicle = await this.findUnchanged(tx, idOrSlug);
      const knownTo = await this.references.findKnownTo(tx, patch);
      const changed = patched(chronicle, {
        ...fields,
        ...patchAnnotations(tx, chronicle, patch),
        knownTo,
        subjectId: subject && (await this.resolveSubject(tx, subject)),
        watchers: watchers && (await this.resolveWatchers(tx, watchers, chronicle.watchers)),
      });
      await this.authorship.assertMayChange(tx, chronicle, changed);
      const kept = patch.visibility ? changed : await findKeptSecrecy(tx, chronicle, changed);
      const secrecy = patched(secrecyOf(kept), { knownTo });
      const data = await this.withSlugs(tx, { ...changed, ...secrecy }, chronicle, patch.slug);
      return this.save(tx, { type: 'chronicle.updated', data }, chronicle);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.findUnchanged(tx, idOrSlug);
      const entries = await this.entries.findIdsInChronicle(tx, id);
      await tx.append([
        ...entries.map((data): EntryEvent => ({ type: 'entry.deleted', data })),
        { type: 'chronicle.deleted', data: { id } } satisfies ChronicleEvent,
      ]);
    });
  }

  protected async toViews(
    scope: Scope,
    rows: readonly ChronicleRow[],
  ): Promise<Unpresented<Chronicle>[]> {
    const named = rows.flatMap(({ watchers }) => watchers.map(({ character }) => character));
    const knownTo = knownToIn(rows.flatMap((row) => [row, ...row.watchers]));
    const people = await this.references.lookUp(scope, 'character', [...named, ...knownTo]);
    return rows.map((row) => toChronicleView(scope, row, people));
  }

  private async save(
    tx: WriteScope,
    event: ChronicleEvent,
    stored?: ChronicleRecord,
  ): Promise<Chronicle> {
    const warnings = await this.continuity.appendAndWarn(tx, event, stored);
    return { ...(await this.find(tx, event.data.id)), warnings };
  }

  private async withSlugs(
    tx: WriteScope,
    chronicle: ChronicleRecord,
    stored: ChronicleRecord | undefined,
    stated: string | undefined,
  ): Promise<ChronicleRecord> {
    const after = withSubject(
      chronicle,
      await this.chronicles.findSubjectVisibility(tx, chronicle),
    );
    const before =
      stored && withSubject(stored, await this.chronicles.findSubjectVisibility(tx, stored));
    return this.slugs.assign(tx, CHRONICLES, { ...after, before, stated });
  }

  private async resolveSubject(scope: Scope, subject: string): Promise<string> {
    return (await this.references.findRequired(scope, 'character', subject, '/subject')).id;
  }

  /** Gives the stated Watchers, and keeps the stored Watchers that the writer cannot see. */
  private async resolveWatchers(
    scope: Scope,
    stated: readonly WatchInput[],
    stored: readonly Watch[],
  ): Promise<readonly Watch[]> {
    const named = [...stated, ...stored].map(({ character }) => character);
    const people = await this.references.lookUp(scope, 'character', [
      ...named,
      ...knownToIn(stated),
    ]);
    const watches = stated.map((watch, index) => {
      const pointer = `/watchers/${index}`;
      assertReadable(scope, watch.visibility, `${pointer}/visibility`);
      const character = people.required(watch.character, pointer).id;
      return { ...watch, character, knownTo: resolveKnownTo(scope.viewer, watch, people, pointer) };
    });
    const seen = stored.filter((watch) => scope.viewer.sees(watch) && people.get(watch.character));
    return replaceSeenLinks(stored, seen, completePeriods('character', watches, seen, '/watchers'));
  }
}
