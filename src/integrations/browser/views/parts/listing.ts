import type { Page } from '../../../../core/api/paging/page.js';
import { formatCount } from '../../../../domain/text/format.js';
import { html, type Content, type Html } from '../../html.js';
import { withQuery } from '../../links.js';
import type { Visit } from '../../visit.js';

interface Listing<Item> {
  readonly style: 'cards' | 'annals';
  readonly noun: readonly [one: string, many?: string];
  readonly item: (item: Item) => Content;
}

/** One page of a list, with its total and the way to the next. */
export function listing<Item>(visit: Visit, page: Page<Item>, how: Listing<Item>): Html {
  const [one, many = `${one}s`] = how.noun;
  if (page.total === 0) return html`<p class="empty">The archive shows no ${many} here.</p>`;

  return html`<p class="total">
      ${formatCount(page.total, one, many)}${page.uncertain && ', though some may fall after this date'}
    </p>
    <ol class="${how.style}">
      ${page.nodes.map((item) => html`<li>${how.item(item)}</li>`)}
    </ol>
    ${pager(visit, page.nextCursor)}`;
}

function pager({ path, query }: Visit, next: string | null): Content {
  const at = (cursor?: string): string => withQuery(path, { ...query, cursor });
  return (
    (query.cursor ?? next) &&
    html`<nav class="pager" aria-label="Pages">
      ${query.cursor && html`<a href="${at()}">First page</a>`}
      ${next && html`<a href="${at(next)}" rel="next">Next page</a>`}
    </nav>`
  );
}
