import { invalidListCursor } from '../../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf, type PageQuery } from '../../../core/api/paging/page.js';

/** Reads one page of a list, or is false for a list that is left out. */
type PageLoader<Item> = ((paging: PageQuery) => Promise<Page<Item>>) | false;

const NO_ITEMS = { edges: [], total: 0 };
const SEPARATOR = '.';

/**
 * Merges two lists that have the same order into one page. The page's cursor holds a cursor for
 * each list, so each list keeps its own way of paging.
 */
export async function mergePages<A, B>(
  query: PageQuery,
  sources: readonly [PageLoader<A>, PageLoader<B>],
  precedes: (a: A, b: B) => boolean,
): Promise<Page<A | B>> {
  const cursors = query.cursor?.split(SEPARATOR) ?? ['', ''];
  if (cursors.length !== sources.length) throw invalidListCursor();
  const limit = pageSizeOf(query) + 1;
  const paging = (side: 0 | 1): PageQuery => ({ limit, cursor: cursors[side] || undefined });
  const first = sources[0] ? await sources[0](paging(0)) : NO_ITEMS;
  const second = sources[1] ? await sources[1](paging(1)) : NO_ITEMS;
  const edges = [first.edges, second.edges] as const;

  const rows: { node: A | B; cursor: string }[] = [];
  while (rows.length < limit) {
    const [[a], [b]] = edges;
    const side = a && (!b || precedes(a.node, b.node)) ? 0 : 1;
    const edge = edges[side].shift();
    if (!edge) break;
    cursors[side] = edge.cursor ?? '';
    rows.push({ node: edge.node, cursor: cursors.join(SEPARATOR) });
  }
  return Page.of(query, rows, first.total + second.total, ({ cursor }) => cursor).map(
    ({ node }) => node,
  );
}
