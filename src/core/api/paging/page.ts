import { DEFAULT_PAGE_SIZE, LIMITS } from '../../../platform/limits.js';
import { OptionalProperty, Parameters } from '../fields/property.js';
import { choice, integer, text } from '../fields/types.js';

@Parameters()
export class PageQuery {
  @OptionalProperty(integer(1, LIMITS.pageSize), {
    graphqlName: 'first',
    description: `How many to give; ${DEFAULT_PAGE_SIZE} by default.`,
  })
  limit?: number;

  @OptionalProperty(text(LIMITS.cursorLength), {
    graphqlName: 'after',
    description: 'The cursor that the page before gave.',
  })
  cursor?: string;
}

export function pageSizeOf({ limit }: PageQuery): number {
  return limit ?? DEFAULT_PAGE_SIZE;
}

/** One page of a list: both REST's `{ items, nextCursor, total }` and a Relay connection. */
export class Page<Item> {
  /** Set only for an answer as of a date. */
  uncertain?: boolean;

  private constructor(
    readonly nodes: readonly Item[],
    /** Functions, since most replies need the cursor of only the last item. */
    private readonly cursors: readonly (() => string)[],
    private readonly hasNextPage: boolean,
    readonly total: number,
  ) {}

  /** `rows` holds one more than the page's size if there is a next page. */
  static of<Row>(
    query: PageQuery,
    rows: readonly Row[],
    total: number,
    cursorOf: (row: Row) => string,
  ): Page<Row> {
    const shown = rows.slice(0, pageSizeOf(query));
    const cursors = shown.map((row) => (): string => cursorOf(row));
    return new Page(shown, cursors, rows.length > shown.length, total);
  }

  map<Other>(view: (item: Item) => Other): Page<Other> {
    return this.with(this.nodes.map(view));
  }

  /** Like `map`, but drops items that map to nothing, such as rows deleted between two queries. */
  filterMap<Other>(view: (item: Item) => Other | null | undefined): Page<Other> {
    const views = this.nodes.map(view);
    const cursors = this.cursors.filter((_cursor, index) => views[index] != null);
    const nodes = views.filter((node) => node != null);
    return new Page(nodes, cursors, this.hasNextPage, this.total);
  }

  /** The same page with its items replaced, one for one. */
  with<Other>(nodes: readonly Other[]): Page<Other> {
    return new Page(nodes, this.cursors, this.hasNextPage, this.total);
  }

  get edges(): { node: Item; cursor: string | null }[] {
    return this.nodes.map((node, index) => ({ node, cursor: this.cursorAt(index) }));
  }

  get pageInfo(): object {
    const { hasNextPage } = this;
    const [startCursor, endCursor] = [this.cursorAt(0), this.cursorAt(-1)];
    return { hasNextPage, hasPreviousPage: false, startCursor, endCursor };
  }

  get nextCursor(): string | null {
    return this.hasNextPage ? this.cursorAt(-1) : null;
  }

  toJSON(): object {
    // The rest is `uncertain`, and whatever one list adds to its pages.
    const { nodes: items, cursors: _cursors, hasNextPage: _hasNextPage, total, ...rest } = this;
    return { items, nextCursor: this.nextCursor, total, ...rest };
  }

  private cursorAt(index: number): string | null {
    return this.cursors.at(index)?.() ?? null;
  }
}

const DATED_SORTS = ['date', '-date', 'entry', '-entry'] as const;
export const NAMED_SORTS = [...DATED_SORTS, 'name', '-name'] as const;

@Parameters()
export class DatedQuery extends PageQuery {
  @OptionalProperty(choice('DatedSort', DATED_SORTS))
  sort?: (typeof DATED_SORTS)[number];
}

@Parameters()
export class NamedQuery extends PageQuery {
  @OptionalProperty(choice('NamedSort', NAMED_SORTS), { description: 'By entry unless stated.' })
  sort?: (typeof NAMED_SORTS)[number];
}

/** The field that a sort such as `-date` orders by, without its direction. */
export function sortFieldOf(sort: string): string {
  return sort.replace(/^-/, '');
}
