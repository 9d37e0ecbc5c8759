import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { and } from '../../../platform/database/db.js';
import { listPage, type KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import type { DatedQuery } from '../../../core/api/paging/sort-query.js';
import type { Page } from '../../../core/api/paging/page.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { isUuid } from '../../../domain/rules/slugs.js';
import { ChronicleReader } from '../chronicle-reader.js';
import { listPages } from '../../../core/api/paging/list-pages.sql.js';
import { spans } from '../date-spans.js';
import { contentOf, namedIn } from './entry.view.js';
import {
  entriesMentioning,
  entriesWhere,
  entryIn,
  entryTotal,
  FILED_ENTRY,
  type FiledEntry,
} from './entry.sql.js';
import type { Entry, EntryQuery } from './entry.dto.js';
import { ENTRY_RECORD, type EntryRecord } from './entry.record.js';

type Pages = Map<string, Page<Entry>>;
type View = (row: FiledEntry) => Entry;

/** Where a method takes a `chronicle`, it is an id or a slug; without one it means the campaign. */
@Injectable()
export class EntryReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly chronicles: ChronicleReader,
  ) {}

  async list(scope: Scope, query: EntryQuery, chronicle?: string): Promise<Page<Entry>> {
    const { campaign, viewer, asOf } = scope;
    const author = query.author && (await this.references.find(scope, 'character', query.author));
    const subject =
      query.subject && (await this.references.find(scope, 'character', query.subject));
    const filters = [
      await this.within(scope, chronicle),
      author &&
        sql`e.author_id = ${author.id} AND e.author_visibility = ANY(${viewer.visibilities})`,
      subject &&
        sql`e.chronicle_id = ANY(ARRAY(
          SELECT id FROM chronicles WHERE campaign_id = ${campaign.id} AND subject_id = ${subject.id}))`,
    ] as const;
    return this.page(scope, query, {
      ...entriesWhere(scope, query, and(...filters)),
      total: asOf === null && !filters.some(Boolean) && (() => entryTotal(scope)),
    });
  }

  async mentioning(scope: Scope, character: string, query: DatedQuery): Promise<Page<Entry>> {
    const { id } = await this.references.find(scope, 'character', character);
    return this.page(scope, query, entriesMentioning(scope, query, sql`${id}`));
  }

  mentioningEach(scope: Scope, characters: readonly string[], query: DatedQuery): Promise<Pages> {
    return this.pages(scope, query, characters, entriesMentioning(scope, query, sql`parent.id`));
  }

  inEach(scope: Scope, chronicles: readonly string[], query: DatedQuery): Promise<Pages> {
    const listing = entriesWhere(scope, query, sql`e.chronicle_id = parent.id`);
    return this.pages(scope, query, chronicles, listing);
  }

  async find(scope: Scope, id: string, chronicle?: string): Promise<Entry> {
    const row = await this.row<FiledEntry>(scope, FILED_ENTRY, id, chronicle);
    const view = await this.viewFor(scope, [row]);
    return view(row);
  }

  async findAll(scope: Scope, ids: readonly string[]): Promise<Entry[]> {
    const rows = await scope.db.rows<FiledEntry>(
      sql`SELECT ${FILED_ENTRY} FROM entries e WHERE ${entryIn(scope)} AND e.id = ANY(${ids})`,
    );
    return rows.map(await this.viewFor(scope, rows));
  }

  /** The whole record, with what the viewer may not see of it. */
  record(scope: Scope, id: string, chronicle: string): Promise<EntryRecord> {
    return this.row(scope, ENTRY_RECORD, id, chronicle);
  }

  private async row<Row>(scope: Scope, columns: Sql, id: string, chronicle?: string): Promise<Row> {
    const where = and(entryIn(scope), await this.within(scope, chronicle), sql`e.id = ${id}`);
    const row =
      isUuid(id) && (await scope.db.row<Row>(sql`SELECT ${columns} FROM entries e WHERE ${where}`));
    if (!row) throw Problem.notFound('entry', id);
    return row;
  }

  private async within(scope: Scope, chronicle: string | undefined): Promise<Sql | null> {
    if (chronicle === undefined) return null;
    const { id } = await this.chronicles.record(scope, chronicle);
    return sql`e.chronicle_id = ${id}`;
  }

  private async page(scope: Scope, query: DatedQuery, listing: KeysetQuery): Promise<Page<Entry>> {
    const rows = await listPage<FiledEntry>(scope.db, query, listing);
    return shown(scope, rows, await this.viewFor(scope, rows.nodes));
  }

  private async pages(
    scope: Scope,
    query: DatedQuery,
    parents: readonly string[],
    listing: KeysetQuery,
  ): Promise<Pages> {
    const pages = await listPages<FiledEntry>(scope.db, query, parents, listing);
    const view = await this.viewFor(
      scope,
      [...pages.values()].flatMap(({ nodes }) => nodes),
    );
    return new Map([...pages].map(([id, rows]) => [id, shown(scope, rows, view)]));
  }

  private async viewFor(scope: Scope, rows: readonly FiledEntry[]): Promise<View> {
    const people = await this.references.lookUp(scope, 'character', rows.flatMap(namedIn));
    return (row) => {
      const { id, chronicle, subject } = row;
      return { id, chronicle, subject, ...contentOf(scope, row, people) };
    };
  }
}

function shown({ asOf }: Scope, rows: Page<FiledEntry>, view: View): Page<Entry> {
  const page = rows.map(view);
  if (asOf !== null) page.uncertain = rows.nodes.some(({ date }) => spans(date, asOf));
  return page;
}
