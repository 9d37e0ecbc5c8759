import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { z } from 'zod';
import { hiddenFieldKeys, secretFieldKeys } from '../../core/annotations/secret-fields.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { LinkTargetsRepository } from '../../core/prose/link-targets.repository.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { parseHead, type LinkHead } from '../../domain/prose/links.js';
import { LIMITS } from '../../platform/limits.js';
import { toSearchHit, type SearchedReply } from './hit.view.js';
import { LINK_SOURCE } from './indexing/lexemes.js';
import type { Hit, SearchQuery } from './search.dto.js';
import { SearchRepository, type RankKey, type SearchRow } from './search.repository.js';
import { searchedKindOf } from './searched-texts.js';
import { listRespellings } from './text/typos.js';
import { listJoinedRuns, queryWords } from './text/words.js';
import { toTsQueries, type TsQueries } from './ts-queries.js';

/** A cursor holds the mode, so that every page of a search is matched in the same way. */
const modeSchema = z.enum(['typed', 'forgiving']);
const CURSOR_SCHEMAS = [modeSchema, z.int(), z.int()] as const;

@Injectable()
export class SearchService {
  constructor(
    private readonly documents: SearchRepository,
    private readonly registry: RecordRegistry,
    private readonly linkTargets: LinkTargetsRepository,
  ) {}

  /** Allows for typing errors only if the query as typed finds nothing that the viewer sees. */
  async search(scope: Scope, query: SearchQuery): Promise<Page<Hit>> {
    const key = new CursorCodec(scope, 'rank', CURSOR_SCHEMAS).decode(query);
    if (key) return this.findPage(scope, query, key[0], [key[1], key[2]]);
    const page = await this.findPage(scope, query, 'typed');
    return page.total > 0 ? page : this.findPage(scope, query, 'forgiving');
  }

  private async findPage(
    scope: Scope,
    query: SearchQuery,
    mode: z.infer<typeof modeSchema>,
    after?: RankKey,
  ): Promise<Page<Hit>> {
    const words = queryWords(query.q);
    const respellings = mode === 'typed' ? undefined : await this.findRespellings(scope, words);
    const tsQueries = toTsQueries(query.q, respellings);
    const hidden = [...hiddenFieldKeys(scope), ...(await this.findHiddenLinks(scope, tsQueries))];
    const { rows, total } = await this.documents.search(scope, query, tsQueries, hidden, after);
    const cursors = new CursorCodec(scope, 'rank', CURSOR_SCHEMAS);
    const page = Page.of(query, rows, total, ({ rank, entry }) =>
      cursors.encode([mode, rank, entry]),
    );
    const replies = await this.findReplies(scope, page.nodes);
    const sought = [...words, ...listJoinedRuns(words).map(({ word }) => word)];
    return page.filterMap(({ type, id }) => {
      const reply = replies.get(id);
      return reply && toSearchHit(type, reply, sought, secretFieldKeys(scope.campaign));
    });
  }

  /** Finds the sources that are links by whose typed name the viewer must not find a text. */
  private async findHiddenLinks(scope: Scope, tsQueries: TsQueries): Promise<string[]> {
    if (scope.viewer.seesAllRows) return [];
    const sources = await this.documents.findLinkSources(scope, tsQueries);
    const toLink = (source: string): LinkHead => parseHead(source.slice(LINK_SOURCE.length));
    const targets = await this.linkTargets.load(scope, sources.map(toLink));
    return sources.filter((source) => targets.hidesTypedName(toLink(source)));
  }

  private async findReplies(
    scope: Scope,
    rows: readonly SearchRow[],
  ): Promise<Map<string, SearchedReply>> {
    const replies = new Map<string, SearchedReply>();
    const byKind = groupBy(rows, ({ type }) => searchedKindOf(type).name);
    for (const [name, ofKind] of Object.entries(byKind)) {
      const ids = ofKind.map(({ id }) => id);
      for (const reply of await this.registry.reader(name as RecordName).findByIds(scope, ids))
        replies.set(reply.id, reply as SearchedReply);
    }
    return replies;
  }

  /** Finds each word's respellings that are in a name. A hidden name then matches nothing. */
  private async findRespellings(scope: Scope, words: string[]): Promise<Map<string, string[]>> {
    if (words.length > LIMITS.respelledWords) return new Map();
    const candidates = words.map((word) => [word, listRespellings(word)] as const);
    const spellings = candidates.flatMap(([, all]) => all);
    const known = await this.documents.findNameWords(scope, spellings);
    return new Map(candidates.map(([word, all]) => [word, all.filter((one) => known.has(one))]));
  }
}
