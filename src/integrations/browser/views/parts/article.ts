import type { WikiPage } from '../../../wiki-pages/page-model.js';
import { toHtmlFragment } from '../../../wiki-pages/writers/html.js';
import { Html, html } from '../../html.js';
import type { Links, Query } from '../../links.js';

/** The page that the wikis get, linked within the archive. Its writer does the escaping. */
export function article(links: Links, page: WikiPage): Html {
  const portrait = page.portrait && { ...page.portrait, url: links.portrait(page.slug) };
  const markup = toHtmlFragment({ ...page, portrait }, ({ type, slug }) =>
    links.record(`${type}s`, slug),
  );
  return html`<article>${new Html(markup)}</article>`;
}

/** The way from a character or a place to its deeds and their verdicts. */
export function historyLinks(links: Links, filter: Query): Html {
  return html`<p class="see-also">
    <a href="${links.section('beheadings', filter)}">Beheadings and verdicts</a> ·
    ${filter.character && html`<a href="${links.section('duels', filter)}">Duels</a> ·`}
    <a href="${links.section('timeline', filter)}">Timeline</a>
  </p>`;
}
