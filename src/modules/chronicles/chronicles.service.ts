import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { NamedQuery, Page } from '../../core/api/paging/page.js';
import { mapPages, nodesOfPages, type Pages } from '../../core/api/paging/pages.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { toPeriod } from '../../core/records/period.js';
import { RecordReader } from '../../core/records/record-registry.js';
import { assertSlugFree, freeSlug } from '../../core/references/free-slug.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { patched } from '../../domain/patch.js';
import { assertReadable, distinctLinks } from './chronicle-rules.js';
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
  type ChronicleEvent,
  type ChronicleRecord,
  type Watch,
} from './chronicle.record.js';
import { toChronicleView } from './chronicle.view.js';
import { ChroniclesRepository, type ChronicleRow } from './chronicles.repository.js';
import { EntriesRepository } from './entries/entries.repository.js';
import type { EntryEvent } from './entries/entry.record.js';

@Injectable()
export class ChroniclesService extends RecordReader<Chronicle> {
  readonly recordName = CHRONICLES.name;

  constructor(
    private readonly chronicles: ChroniclesRepository,
    private readonly entries: EntriesRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
  ) {
    super();
  }

  async list(scope: Scope, query: ChronicleQuery): Promise<Page<Chronicle>> {
    const subject = await this.references.findId(scope, 'character', query.subject);
    const watcher = await this.references.findId(scope, 'character', query.watcher);
    const page = await this.chronicles.list(scope, { ...query, subject, watcher });
    return page.map(await this.loadViewMapper(scope, page.nodes));
  }

  async listBySubjects(
    scope: Scope,
    ids: readonly string[],
    query: NamedQuery,
  ): Promise<Pages<Chronicle>> {
    const pages = await this.chronicles.listBySubjects(scope, ids, query);
    const toView = await this.loadViewMapper(scope, nodesOfPages(pages));
    return mapPages(pages, (page) => page.map(toView));
  }

  async find(scope: Scope, idOrSlug: string): Promise<Chronicle> {
    const row = await this.chronicles.findRow(scope, idOrSlug);
    if (!row) throw Problem.notFound('chronicle', idOrSlug);
    const toView = await this.loadViewMapper(scope, [row]);
    return toView(row);
  }

  async findByIds(scope: Scope, ids: readonly string[]): Promise<Chronicle[]> {
    const rows = await this.chronicles.findRows(scope, ids);
    return rows.map(await this.loadViewMapper(scope, rows));
  }

  /** Gives the stored record, which includes the Watchers that are hidden from the viewer. */
  async findRecord(scope: Scope, idOrSlug: string): Promise<ChronicleRecord> {
    const chronicle = await this.chronicles.find(scope, idOrSlug);
    if (!chronicle) throw Problem.notFound('chronicle', idOrSlug);
    return chronicle;
  }

  override copiedValues({ slug, title, subject }: Chronicle): unknown[] {
    return [slug, title, subject];
  }

  create(scope: Scope, input: ChronicleInput): Promise<Chronicle> {
    const { title, slug, subject, watchers = [], visibility } = input;
    assertReadable(scope, visibility);
    return this.eventStore.write(scope, async (tx) => {
      const data = newChronicle({
        entry: nextEntry(tx),
        title,
        subjectId: await this.resolveSubject(tx, subject),
        watchers: await this.resolveWatchers(tx, watchers, []),
        slug: await freeSlug(this.chronicles.takenSlugs(tx), { name: title, slug }),
        visibility,
      });
      await tx.append([{ type: 'chronicle.created', data } satisfies ChronicleEvent]);
      return this.find(tx, data.id);
    });
  }

  update(scope: Scope, idOrSlug: string, patch: ChroniclePatch): Promise<Chronicle> {
    const { subject, watchers, ...fields } = patch;
    assertReadable(scope, patch.visibility);
    return this.eventStore.write(scope, async (tx) => {
      const chronicle = await this.findRecord(tx, idOrSlug);
      await assertUnchanged(tx, () => this.find(tx, chronicle.id));
      const data = patched(chronicle, {
        ...fields,
        subjectId: subject && (await this.resolveSubject(tx, subject)),
        watchers: watchers && (await this.resolveWatchers(tx, watchers, chronicle.watchers)),
      });
      if (data.slug !== chronicle.slug)
        await assertSlugFree(this.chronicles.takenSlugs(tx), data.slug);
      await tx.append([{ type: 'chronicle.updated', data } satisfies ChronicleEvent]);
      return this.find(tx, data.id);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.findRecord(tx, idOrSlug);
      await assertUnchanged(tx, () => this.find(tx, id));
      const entries = await this.entries.findIdsInChronicle(tx, id);
      await tx.append([
        ...entries.map((data): EntryEvent => ({ type: 'entry.deleted', data })),
        { type: 'chronicle.deleted', data: { id } } satisfies ChronicleEvent,
      ]);
    });
  }

  private async resolveSubject(scope: Scope, subject: string): Promise<string> {
    const people = await this.references.lookUp(scope, 'character', [subject]);
    return people.required(subject, '/subject').id;
  }

  /** Gives the stated Watchers, and keeps the stored Watchers that the writer cannot see. */
  private async resolveWatchers(
    scope: Scope,
    stated: readonly WatchInput[],
    stored: readonly Watch[],
  ): Promise<Watch[]> {
    const named = [...stated, ...stored].map(({ character }) => character);
    const people = await this.references.lookUp(scope, 'character', named);
    const watches = stated.map((watch, index) => {
      const pointer = `/watchers/${index}`;
      assertReadable(scope, watch.visibility, `${pointer}/visibility`);
      return {
        character: people.required(watch.character, pointer).id,
        ...toPeriod(watch, pointer),
      };
    });
    const hidden = stored.filter(
      ({ character, visibility }) => !scope.viewer.sees(visibility) || !people.get(character),
    );
    return distinctLinks([...watches, ...hidden]);
  }

  /** Looks up the Watchers of all the rows at once, and gives the function that maps each row. */
  private async loadViewMapper(
    scope: Scope,
    rows: readonly ChronicleRow[],
  ): Promise<(row: ChronicleRow) => Chronicle> {
    const named = rows.flatMap(({ watchers }) => watchers.map(({ character }) => character));
    const people = await this.references.lookUp(scope, 'character', named);
    return (row) => toChronicleView(scope, row, people);
  }
}
