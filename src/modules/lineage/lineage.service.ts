import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { toDateView } from '../../core/api/fields/date.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { compareText } from '../../domain/text/compare-text.js';
import { countCarried } from './count-carried.js';
import type { Holder, LineageEntry, LineageQuery } from './lineage.dto.js';
import { LineageRepository } from './lineage.repository.js';
import { findReachable, groupByNear, type Relative } from './link-search.js';
import { toTie } from './link.js';

export type Lineage = Page<LineageEntry>;

@Injectable()
export class LineageService {
  constructor(
    private readonly repository: LineageRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async findLineage(scope: Scope, idOrSlug: string, query: LineageQuery): Promise<Lineage> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    return (await this.findLineages(scope, [id], query)).get(id) as Lineage;
  }

  async findLineages(
    scope: Scope,
    roots: readonly string[],
    query: LineageQuery,
  ): Promise<Map<string, Lineage>> {
    const { depth } = query;
    const tie = toTie(query);
    // A character can carry thousands, so the dates of those deaths are loaded for one page only.
    // Each of the dead has a single heir, and so a single link to look up.
    const withDates = tie !== 'carries';
    const links = await this.repository.findLinks(scope, tie, roots, { depth, withDates });
    const linksByNear = groupByNear(links);
    const lineages = roots.map((root) => {
      const reached = findReachable(root, linksByNear, depth);
      const uncertain = reached.some(({ link }) => link.uncertain);
      return { root, page: paginate(scope, reached, query), uncertain };
    });

    const shown = lineages.flatMap(({ page }) => page.nodes);
    const namedIds = shown.flatMap(({ id, via }) => [id, ...via]);
    const people = await this.references.lookUp(scope, 'character', namedIds);
    const shownIds = shown.map(({ id }) => id);
    const deaths = withDates
      ? []
      : await this.repository.findLinks(scope, 'carried-by', shownIds, { depth: 1 });
    const deathDates = new Map(deaths.map(({ near, date }) => [near, date]));
    return new Map(
      lineages.map(({ root, page, uncertain }) => {
        const entries = page.filterMap(({ id, via, depth, link }) => {
          const character = people.get(id);
          const date = toDateView(deathDates.get(id) ?? link.date);
          return (
            character && {
              character,
              via: people.all([...via]),
              depth,
              date,
              ...(scope.asOf !== null && { uncertain: link.uncertain }),
            }
          );
        });
        if (scope.asOf !== null) entries.uncertain = uncertain;
        return [root, entries];
      }),
    );
  }

  /** The `total` of each root's lineage, from one walk however much the lineages overlap. */
  async countCarried(scope: Scope, roots: readonly string[]): Promise<Map<string, number>> {
    const links = await this.repository.findLinks(scope, 'carries', roots, { withDates: false });
    const counts = countCarried(new Map(links.map(({ near, far }) => [far, near])));
    return new Map(roots.map((root) => [root, counts.get(root) ?? 0]));
  }

  async findHolder(scope: Scope, idOrSlug: string): Promise<Holder> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    return (await this.findHolders(scope, [id])).get(id) as Holder;
  }

  async findHolders(scope: Scope, roots: readonly string[]): Promise<Map<string, Holder>> {
    const links = await this.repository.findLinks(scope, 'carried-by', roots, { withDates: false });
    const linksByNear = groupByNear(links);
    const chains = roots.map((root) => {
      const heirs = findReachable(root, linksByNear);
      const ids = [root, ...heirs.map(({ id }) => id)];
      return { root, heirs, ids, lastId: ids.at(-1) ?? root };
    });
    const lastIds = chains.map(({ lastId }) => lastId);
    const accounts = await this.repository.findAccounts(scope, lastIds);
    const namedIds = chains.flatMap(({ ids }) => ids);
    const people = await this.references.lookUp(scope, 'character', namedIds);

    return new Map(
      chains.map(({ root, heirs, ids, lastId }) => {
        const { account = null, uncertain = false } = accounts.get(lastId) ?? {};
        const character = account === 'character' ? people.get(lastId) : null;
        const holder: Holder = { account, character, path: account ? people.all(ids) : [] };
        if (scope.asOf !== null)
          holder.uncertain = uncertain || heirs.some(({ link }) => link.uncertain);
        return [root, holder];
      }),
    );
  }
}

function paginate(scope: Scope, reached: readonly Relative[], query: LineageQuery): Page<Relative> {
  const { sort = 'depth' } = query;
  const sign = sort === '-date' ? -1 : 1;
  const keyed = reached.map((entry) => {
    const depth = sort === 'depth' ? String(entry.depth).padStart(10, '0') : '';
    return { entry, key: `${depth}${entry.link.rank} ${entry.id}` };
  });
  const cursors = new CursorCodec(scope, `lineage by ${sort}`, [z.string()]);
  const [cursorKey] = cursors.decode(query) ?? [];
  const rows = keyed
    .filter(({ key }) => cursorKey === undefined || sign * compareText(key, cursorKey) > 0)
    .sort((a, b) => sign * compareText(a.key, b.key))
    .slice(0, pageSizeOf(query) + 1);
  return Page.of(query, rows, reached.length, ({ key }) => cursors.encode([key])).map(
    ({ entry }) => entry,
  );
}
