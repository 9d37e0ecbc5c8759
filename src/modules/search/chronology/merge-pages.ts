import { z } from 'zod';
import {
  decodeCursor,
  Page,
  pageSizeOf,
  type PageQuery,
  type SortKey,
} from '../../../core/api/paging/page.js';

/** Reads one page of a list, or is false for a list that is left out. */
type PageLoader<Item> = ((paging: PageQuery) => Promise<Page<Item>>) | false;

/**
 * Merges two lists that have the same order into one page. The page's cursor holds a cursor for
 * each list, so each list keeps its own way of paging.
 */
export async function mergePages<A, B>(
  query: PageQuery,
  order: string,
  sources: readonly [PageLoader<A>, PageLoader<B>],
  precedes: (a: A, b: B) => boolean,
): Promise<Page<A | B>> {
  const cursors = decodeCursor(query, order, [z.string(), z.string()]) ?? ['', ''];
  const limit = pageSizeOf(query) + 1;
  const read = async <Item>(
    source: PageLoader<Item>,
    cursor: string,
  ): Promise<Pick<Page<Item>, 'edges' | 'total'>> => {
    const page = source && (await source({ limit, cursor: cursor || undefined }));
    return page ? { edges: page.edges, total: page.total } : { edges: [], total: 0 };
  };
  const first = await read(sources[0], cursors[0]);
  const second = await read(sources[1], cursors[1]);

  const rows: { node: A | B; key: SortKey }[] = [];
  while (rows.length < limit) {
    const [[a], [b]] = [first.edges, second.edges];
    const side = a && (!b || precedes(a.node, b.node)) ? 0 : 1;
    const edge = (side === 0 ? first : second).edges.shift();
    if (!edge) break;
    cursors[side] = edge.cursor ?? '';
    rows.push({ node: edge.node, key: [order, ...cursors] });
  }
  return Page.of(query, rows, first.total + second.total, ({ key }) => key).map(({ node }) => node);
}
