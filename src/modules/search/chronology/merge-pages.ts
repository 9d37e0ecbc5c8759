import { invalidListCursor } from '../../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf, type PageQuery } from '../../../core/api/paging/page.js';

/** Reads one page of a list, or is false for a list that is left out. */
type PageLoader<Item> = ((paging: PageQuery) => Promise<Page<Item>>) | false;

const NO_ITEMS = { edges: [], total: 0 };
const SEPARATOR = '.';

/**
 * Merges lists that are each ordered by `keyOf` into one page. Of items with equal keys, those of
 * an earlier list come first, or last if the order is descending. The page's cursor holds a cursor
 * for each list, so each list keeps its own way of paging.
 */
export async function mergePages<Item>(
  query: PageQuery,
  sources: readonly PageLoader<Item>[],
  keyOf: (item: Item) => number,
  isDescending: boolean,
): Promise<Page<Item>> {
  const cursors = query.cursor?.split(SEPARATOR) ?? sources.map(() => '');
  if (cursors.length !== sources.length) throw invalidListCursor();
  const limit = pageSizeOf(query) + 1;
  const lists: Page<Item>['edges'][] = [];
  let total = 0;
  for (const [index, load] of sources.entries()) {
    const page = load ? await load({ limit, cursor: cursors[index] || undefined }) : NO_ITEMS;
    lists.push(page.edges);
    total += page.total;
  }

  // Only each list's first item is compared, since a deed that has moved is listed where it was.
  const rows: { node: Item; cursor: string }[] = [];
  while (rows.length < limit) {
    const heads = lists.flatMap(([edge], source) => (edge ? { ...edge, source } : []));
    const next = heads.sort((a, b) => keyOf(a.node) - keyOf(b.node)).at(isDescending ? -1 : 0);
    if (!next) break;
    lists[next.source]?.shift();
    cursors[next.source] = next.cursor ?? '';
    rows.push({ node: next.node, cursor: cursors.join(SEPARATOR) });
  }
  return Page.of(query, rows, total, ({ cursor }) => cursor).map(({ node }) => node);
}
