import type { Page } from './page.js';

/** One page for each of several parents, by the parent's id. */
export type Pages<Item> = Map<string, Page<Item>>;

export function nodesOfPages<Item>(pages: Pages<Item>): Item[] {
  return [...pages.values()].flatMap(({ nodes }) => nodes);
}

export function mapPages<Item, Other>(
  pages: Pages<Item>,
  map: (page: Page<Item>) => Page<Other>,
): Pages<Other> {
  return new Map([...pages].map(([id, page]) => [id, map(page)]));
}
