import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { seenAs } from '../../core/visibility/published-as.js';
import type { Scope } from '../../core/auth/scope.js';
import { periodView } from '../characters/character-reader.js';
import { and } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { hasIdOrSlug } from '../../core/references/slugs.sql.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { listPage, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type NamedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Chronicle, ChronicleQuery } from './chronicle.dto.js';
import { CHRONICLE_RECORD, type ChronicleRecord } from './chronicle.record.js';
import { listPages } from '../../core/api/paging/list-pages.sql.js';

type Row = ChronicleRecord & { readonly subject: Reference };

/** The `Reference` of the chronicle `c`. */
export const CHRONICLE_REFERENCE = sql`json_build_object('id', c.id, 'slug', c.slug, 'name', c.title)`;

/** The `Reference` of the character in `column`, for a row that is hidden if they are. */
export function characterIn(column: `${string}.${string}`): Sql {
  return sql`(SELECT json_build_object('id', who.id, 'slug', who.slug, 'name', who.name)
    FROM ${rowByKey('characters', column)} who)`;
}

const COLUMNS = sql`${CHRONICLE_RECORD}, ${characterIn('c.subject_id')} AS subject`;

@Injectable()
export class ChronicleReader {
  constructor(private readonly references: ReferenceResolver) {}

  async list(scope: Scope, query: ChronicleQuery): Promise<Page<Chronicle>> {
    const { campaign, viewer } = scope;
    const subject =
      query.subject && (await this.references.find(scope, 'character', query.subject));
    const watcher =
      query.watcher && (await this.references.find(scope, 'character', query.watcher));
    const filters = and(
      subject && sql`c.subject_id = ${subject.id}`,
      watcher &&
        sql`c.id = ANY(ARRAY(
          SELECT chronicle_id FROM assignments a
          WHERE a.campaign_id = ${campaign.id} AND a.watcher_id = ${watcher.id} AND ${viewer.seesRow('a')}))`,
    );
    const page = await listPage<Row>(scope.db, query, listing(scope, query, filters));
    return page.map(await this.viewFor(scope, page.nodes));
  }

  about(scope: Scope, subject: string, query: NamedQuery): Promise<Page<Chronicle>> {
    const { limit, cursor, sort } = query;
    return this.list(scope, { limit, cursor, sort, subject });
  }

  async aboutEach(
    scope: Scope,
    subjects: readonly string[],
    query: NamedQuery,
  ): Promise<Map<string, Page<Chronicle>>> {
    const own = listing(scope, query, sql`c.subject_id = parent.id`);
    const pages = await listPages<Row>(scope.db, query, subjects, own);
    const view = await this.viewFor(
      scope,
      [...pages.values()].flatMap(({ nodes }) => nodes),
    );
    return new Map([...pages].map(([id, page]) => [id, page.map(view)]));
  }

  async find(scope: Scope, idOrSlug: string): Promise<Chronicle> {
    const [row] = await rowsWhere(scope, hasIdOrSlug('c', idOrSlug));
    if (!row) throw Problem.notFound('chronicle', idOrSlug);
    const view = await this.viewFor(scope, [row]);
    return view(row);
  }

  async findAll(scope: Scope, ids: readonly string[]): Promise<Chronicle[]> {
    const rows = await rowsWhere(scope, sql`c.id = ANY(${ids})`);
    return rows.map(await this.viewFor(scope, rows));
  }

  /** The whole record, with what the viewer may not see of it. */
  async record(scope: Scope, idOrSlug: string): Promise<ChronicleRecord> {
    const [record] = await rowsWhere<ChronicleRecord>(
      scope,
      hasIdOrSlug('c', idOrSlug),
      CHRONICLE_RECORD,
    );
    if (!record) throw Problem.notFound('chronicle', idOrSlug);
    return record;
  }

  /** Looks up everyone whom these rows name, and gives the way to show each row. */
  private async viewFor(scope: Scope, rows: readonly Row[]): Promise<(row: Row) => Chronicle> {
    const named = rows.flatMap(({ watchers }) => watchers.map(({ character }) => character));
    const people = await this.references.lookUp(scope, 'character', named);
    return ({ id, slug, title, subject, watchers, visibility }) => ({
      id,
      slug,
      title,
      subject,
      watchers: watchers.flatMap((watch) => {
        const character = scope.viewer.sees(watch.visibility) && people.get(watch.character);
        return character ? { character, ...periodView(watch) } : [];
      }),
      visibility,
    });
  }
}

/** True for a chronicle `c` that the viewer sees. */
export function chronicleIn({ campaign, viewer }: Scope): Sql {
  return sql`c.campaign_id = ${campaign.id} AND ${viewer.seesChronicle('c')}`;
}

function listing(scope: Scope, { sort = 'entry' }: NamedQuery, which: Sql): KeysetQuery {
  const entry = ['c.entry', 'number'] as const;
  return {
    sort,
    by: sortFieldOf(sort) === 'name' ? [['c.sort_name', 'text'], entry] : [entry],
    select: COLUMNS,
    from: sql`chronicles c`,
    where: and(chronicleIn(scope), which),
  };
}

// A Watcher may have taken the slug of a hidden chronicle. For a Storyteller it keeps its meaning.
function rowsWhere<Found = Row>(scope: Scope, which: Sql, columns = COLUMNS): Promise<Found[]> {
  return scope.db.rows(sql`
    SELECT ${columns} FROM chronicles c WHERE ${and(chronicleIn(scope), which)}
    ORDER BY ${seenAs(scope, 'watchers').viewer.seesChronicle('c')}, c.entry`);
}
