import { Injectable } from '@nestjs/common';
import { groupBy, omit, sumBy, uniqBy } from 'es-toolkit';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { RevisionOutline } from '../../core/event-store/revisions/revision-outline.js';
import { mayUndo } from '../../core/visibility/undo-access.js';
import { HistoryRepository, type RevisionRow } from './history.repository.js';
import type { PastRecord } from './records/past-records.repository.js';
import { RecordChangeReader } from './records/record-change-reader.js';
import { RecordFinderRepository } from './records/record-finder.repository.js';
import type { HistoryQuery, Revision, RevisionDetail } from './revision.dto.js';
import { summarize, type RevisionContent } from './summary.js';

@Injectable()
export class HistoryService {
  constructor(
    private readonly repository: HistoryRepository,
    private readonly finder: RecordFinderRepository,
    private readonly changes: RecordChangeReader,
  ) {}

  async list(scope: Scope, query: HistoryQuery): Promise<Page<Revision>> {
    const record = query.record && (await this.findRecordId(scope, query.record));
    const page = await this.repository.list(scope, { ...query, record });
    return page.with(await this.toRevisions(scope, page.nodes));
  }

  /** `query` pages the revision's records. */
  async find(scope: Scope, id: string, query: PageQuery = {}): Promise<RevisionDetail> {
    const row = await this.repository.find(scope, id);
    const [revision] = row ? await this.toRevisions(scope, [row]) : [];
    if (!row || !revision) throw Problem.notFound('revision', id);
    const page = await this.repository.listRecords(scope, row, query, revision.recordCount);
    const wanted = page.nodes.map((record) => ({ ...record, revision: row }));
    const changes = await this.changes.read(scope, wanted);
    return {
      ...revision,
      records: changes.map(({ record }) => record),
      nextCursor: page.nextCursor,
    };
  }

  /** Names a record within a sentence, as it was then or else when it was deleted. */
  async describeAt(scope: Scope, { subject, id, sequence }: PastRecord): Promise<string> {
    const revision = { id: '', firstSequence: sequence + 1, lastSequence: sequence };
    const [change] = await this.changes.read(scope, [{ subject, id, revision }]);
    return change?.phrase ?? `the ${subject} ${id}`;
  }

  private async findRecordId(scope: Scope, name: string): Promise<string> {
    const id = await this.finder.findId(scope, name);
    if (!id) throw Problem.notFound('record', name);
    return id;
  }

  private async toRevisions(scope: Scope, rows: readonly RevisionRow[]): Promise<Revision[]> {
    const undoIds = rows.filter(({ cause }) => cause !== null).map(({ id }) => id);
    const undone = await this.repository.findUndone(scope, undoIds);
    const undoneIn = groupBy(undone, ({ undoId }) => undoId);
    // A summary only counts the revisions of a batch that took back several.
    const described = undone.filter(({ undoId }) => undoneIn[undoId]?.length === 1);
    const contentOf = await this.loadContents(
      scope,
      uniqBy([...rows, ...described], ({ id }) => id),
    );
    const { viewer } = scope;
    const lesserIds = viewer.may('undoAnything') ? [] : rows.map(({ id }) => id);
    const final = await this.repository.findFinal(scope, lesserIds);
    return rows.map((row) => {
      const { id, undoneBy } = row;
      const content = contentOf(row);
      const originals = undoneIn[id] ?? [];
      const taken = originals.map((one) => ({ ...contentOf(one), depth: one.depth }));
      return {
        id,
        recordedAt: row.recordedAt.toISOString(),
        author: { name: row.authorName, role: row.authorRole, actingFor: row.actingFor },
        summary: summarize(content, taken),
        undoes: originals.length === 1 ? (originals[0]?.targetId ?? null) : null,
        undoneBy,
        undoable:
          undoneBy === null && mayUndo(viewer.role, { ...row, hasFinalEvent: final.has(id) }),
        recordCount: sumBy(content.outline, ({ count }) => count),
        records: content.changes.map(({ record }) => omit(record, ['fields'])),
      };
    });
  }

  /** Loads the first few changes of each revision, and gives the function that finds them. */
  private async loadContents(
    scope: Scope,
    rows: readonly RevisionRow[],
  ): Promise<(row: RevisionRow) => RevisionContent> {
    const visible = scope.viewer.reads('history')
      ? rows
      : await this.withVisibleOutlines(scope, rows);
    const wanted = visible.flatMap((revision) =>
      revision.outline.flatMap(({ subject, ids }) => ids.map((id) => ({ subject, id, revision }))),
    );
    const changes = groupBy(await this.changes.read(scope, wanted), ({ revisionId }) => revisionId);
    const outlines = new Map(visible.map(({ id, outline }) => [id, outline]));
    return ({ id, cause, outline: [asked] }) => ({
      cause,
      // Authors know what they asked to delete. What went with it may have been hidden from them.
      deletedType: !cause && asked?.action === 'deleted' ? asked.type : undefined,
      outline: outlines.get(id) ?? [],
      changes: changes[id] ?? [],
    });
  }

  /** The stored outline counts hidden records, so a lesser role's is made from the events. */
  private async withVisibleOutlines(
    scope: Scope,
    rows: readonly RevisionRow[],
  ): Promise<RevisionRow[]> {
    const sketches = await this.repository.listSketches(scope, rows);
    const byRevision = groupBy(sketches, ({ revisionId }) => revisionId);
    return rows.map((row) => {
      const outline = new RevisionOutline();
      for (const sketch of byRevision[row.id] ?? []) outline.add(sketch);
      return { ...row, outline: outline.toGroups() };
    });
  }
}
