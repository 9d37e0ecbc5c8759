import { Inject } from '@nestjs/common';
import type { Point } from '../../domain/dates/point.js';
import { isUuid } from '../../domain/text/slugs.js';
import { assertUnchanged } from '../api/http/etag.js';
import type { PutReply } from '../api/http/put-reply.js';
import type { Page } from '../api/paging/page.js';
import { mapPages, nodesOfPages, type Pages } from '../api/paging/pages.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope, WriteScope } from '../auth/scope.js';
import type { Unpresented } from '../prose/prose-link.dto.js';
import { ProseReader } from '../prose/prose-reader.js';
import { ProseWriter } from '../prose/prose-writer.js';
import { withPlayerSlugs } from '../slugs/player-slugs.repository.js';
import type { PutInput } from './put-name.js';
import type { BaseRecord } from './record-kind.js';
import { RecordReader, type RecordReply } from './record-registry.js';
import type { RecordName } from './record-tables.js';
import { RecordUpserter, type PutTarget, type PutWrites } from './record-upserter.js';
import type { RecordRepository } from './record.repository.js';
import { toTimestamps, type Timestamped } from './timestamps.dto.js';

/** The reads that every kind of record has. A kind supplies `toViews`, its lists and its writes. */
export abstract class RecordService<
  Data extends BaseRecord,
  Reply extends RecordReply,
  Row = Data,
> extends RecordReader<Reply> {
  readonly recordName: RecordName;
  @Inject() protected readonly proseReader!: ProseReader;
  @Inject() private readonly proseWriter!: ProseWriter;
  @Inject() private readonly upserter!: RecordUpserter;

  constructor(private readonly repository: RecordRepository<Data, Row>) {
    super();
    this.recordName = repository.kind.name;
  }

  /**
   * Gives one reply for each row, in order, without what is hidden from the viewer. Its prose
   * is left as it is stored.
   */
  protected abstract toViews(
    scope: Scope,
    rows: readonly Row[],
  ): Promise<Unpresented<Reply>[]> | Unpresented<Reply>[];

  /** Whether the row's date could be either side of `asOf`, for a kind that is read as of a date. */
  protected isUncertain?(row: Row, asOf: Point): boolean;

  async find(scope: Scope, idOrSlug: string): Promise<Reply> {
    const row = await this.repository.find(scope, idOrSlug);
    const [reply] = row ? await this.toReplies(scope, [row]) : [];
    return reply ?? this.find(scope, await this.findNewId(scope, idOrSlug));
  }

  async findByIds(scope: Scope, ids: readonly string[]): Promise<Reply[]> {
    return this.toReplies(scope, await this.repository.findByIds(scope, ids));
  }

  /** Gives the stored record, including the values that are hidden from the viewer. */
  async findRecord(scope: Scope, idOrSlug: string): Promise<Data> {
    const record = await this.repository.findRecord(scope, idOrSlug);
    return record ?? this.findRecord(scope, await this.findNewId(scope, idOrSlug));
  }

  /** Runs a PUT as one of the kind's own writes. A kind that has a parent gives `findStored`. */
  protected upsert<Input extends PutInput, Written extends object>(
    scope: Scope,
    name: string,
    input: Input,
    writes: PutWrites<Input, Written> & Partial<Pick<PutTarget<Input, Written>, 'findStored'>>,
  ): Promise<PutReply<Written>> {
    return this.upserter.put(scope, name, input, {
      noun: this.recordName,
      hasSlugs: 'slug' in this.repository.kind.schema.shape,
      findStored: (tx) => (isUuid(name) ? this : this.repository).findRecord(tx, name),
      read: (tx, id) => this.find(tx, id),
      ...writes,
    });
  }

  /** Finds a record to change, and checks the request's `If-Match` against it. */
  protected async findUnchanged(tx: WriteScope, idOrSlug: string): Promise<Data> {
    const record = await this.findRecord(tx, idOrSlug);
    await assertUnchanged(tx, () => this.find(tx, record.id));
    return record;
  }

  /** Gives the request with its prose as it is to be stored. `before` is the record to change. */
  protected acceptProse<Patch extends object>(
    tx: WriteScope,
    patch: Patch,
    before?: Data,
  ): Promise<Patch> {
    return this.proseWriter.accept(tx, this.repository.kind, patch, before);
  }

  /** Refuses an id or slug that no record has. A kind that can be merged follows the merge. */
  protected findNewId(_scope: Scope, idOrSlug: string): Promise<string> {
    throw Problem.notFound(this.recordName, idOrSlug);
  }

  protected async toPage(scope: Scope, rows: Page<Row>): Promise<Page<Reply>> {
    return this.withViews(scope, rows, await this.toReplies(scope, rows.nodes));
  }

  /** Maps the rows of all the pages at once, so that each look-up is made only once. */
  protected async toPages(scope: Scope, pages: Pages<Row>): Promise<Pages<Reply>> {
    const views = await this.toReplies(scope, nodesOfPages(pages));
    return mapPages(pages, (rows) =>
      this.withViews(scope, rows, views.splice(0, rows.nodes.length)),
    );
  }

  private async toReplies(scope: Scope, rows: readonly Row[]): Promise<Reply[]> {
    const { kind } = this.repository;
    const views = await this.toViews(scope, rows);
    views.forEach((view, index) => Object.assign(view, toTimestamps(rows[index] as Timestamped)));
    const { asOf } = scope;
    if (asOf !== null && this.isUncertain)
      rows.forEach((row, index) =>
        Object.assign(views[index] ?? {}, { uncertain: this.isUncertain?.(row, asOf) }),
      );
    const replies =
      kind.prose.length > 0 ? await this.proseReader.present(scope, kind, views) : views;
    return withPlayerSlugs(scope, kind, replies as Reply[]);
  }

  private withViews({ asOf }: Scope, rows: Page<Row>, views: Reply[]): Page<Reply> {
    const page = rows.with(views);
    if (asOf !== null && this.isUncertain)
      page.uncertain = rows.nodes.some((row) => this.isUncertain?.(row, asOf));
    return page;
  }
}
