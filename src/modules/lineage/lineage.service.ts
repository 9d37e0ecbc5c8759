import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { toDateView } from '../../core/api/fields/date.js';
import { decodeCursor, Page, pageSizeOf } from '../../core/api/paging/page.js';
import { compareText } from '../../domain/rules/words.js';
import { descend, indexed, type Reached } from './link-search.js';
import type { LineageEntry, LineageQuery } from './lineage.dto.js';
import { linksFrom } from './links.sql.js';
import { tieOf } from './lineage-options.js';

@Injectable()
export class LineageService {
  constructor(private readonly references: ReferenceResolver) {}

  async of(
    scope: Scope,
    idOrSlug: string,
    query: LineageQuery,
  ): Promise<Page<LineageEntry> | undefined> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    return (await this.ofAll(scope, [id], query)).get(id);
  }

  async ofAll(
    scope: Scope,
    roots: readonly string[],
    query: LineageQuery,
  ): Promise<Map<string, Page<LineageEntry>>> {
    const { depth } = query;
    const tie = tieOf(query);
    // Those carried can be many, and each has one heir, so their dates are read for the page alone.
    const dated = tie !== 'carries';
    const links = indexed(await linksFrom(scope, tie, roots, { depth, dated }));
    const lineages = roots.map((root) => {
      const reached = descend(root, links, depth);
      return {
        root,
        page: pageOf(reached, query),
        uncertain: reached.some(({ link }) => link.uncertain),
      };
    });

    const shown = lineages.flatMap(({ page }) => page.nodes.flatMap(({ id, via }) => [id, ...via]));
    const people = await this.references.lookUp(scope, 'character', shown);
    const paged = lineages.flatMap(({ page }) => page.nodes.map(({ id }) => id));
    const deaths = dated ? [] : await linksFrom(scope, 'carried-by', paged, { depth: 1 });
    const dates = new Map(deaths.map(({ near, date }) => [near, date]));
    return new Map(
      lineages.map(({ root, page, uncertain }) => {
        const entries = page.filterMap(({ id, via, depth, link }) => {
          const character = people.get(id);
          return (
            character && {
              character,
              via: people.all([...via]),
              depth,
              date: toDateView(dates.get(id) ?? link.date),
            }
          );
        });
        if (scope.asOf !== null) entries.uncertain = uncertain;
        return [root, entries];
      }),
    );
  }
}

function pageOf(reached: readonly Reached[], query: LineageQuery): Page<Reached> {
  const { sort = 'depth' } = query;
  const sign = sort === '-date' ? -1 : 1;
  const keyed = reached.map((entry) => {
    const depth = sort === 'depth' ? String(entry.depth).padStart(10, '0') : '';
    return { entry, key: `${depth}${entry.link.rank} ${entry.id}` };
  });
  const [last] = decodeCursor(query, sort, [z.string()]) ?? [];
  const rest = keyed
    .filter(({ key }) => last === undefined || sign * compareText(key, last) > 0)
    .sort((a, b) => sign * compareText(a.key, b.key))
    .slice(0, pageSizeOf(query) + 1);
  return Page.of(query, rest, reached.length, ({ key }) => [sort, key]).map(({ entry }) => entry);
}
