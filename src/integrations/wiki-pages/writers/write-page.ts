import { TextReply } from '../../../core/api/http/text-reply.js';
import type { Scope } from '../../../core/auth/scope.js';
import { dateAt } from '../../../domain/dates/story-date.js';
import type { WikiPage } from '../page-model.js';
import type { PageFormat, PageOptions } from '../page.dto.js';
import { toHtml, type LinkResolver } from './html.js';
import { toMarkdown } from './markdown.js';
import { toWikitext } from './wikitext.js';

const WRITERS = { mediawiki: toWikitext, markdown: toMarkdown, html: toHtml };

export const MEDIA_TYPES: Record<PageFormat, string> = {
  mediawiki: 'text/plain',
  markdown: 'text/markdown',
  html: 'text/html',
};

export function writePage(
  basePath: string,
  scope: Scope,
  page: WikiPage,
  options: PageOptions,
): TextReply {
  const { format = 'html' } = options;
  return new TextReply(WRITERS[format](page, pageRoutes(basePath, scope)), MEDIA_TYPES[format]);
}

/** Links lead to the linked page's own route, for the same audience and date. */
function pageRoutes(basePath: string, { campaign, as, asOf }: Scope): LinkResolver {
  const query = new URLSearchParams({
    format: 'html',
    ...(as && { as }),
    ...(asOf !== null && { asOf: dateAt(asOf).value }),
  }).toString();
  const base = `${basePath}/v1/campaigns/${encodeURIComponent(campaign.slug)}`;
  return ({ type, slug }) => `${base}/${type}s/${encodeURIComponent(slug)}/page?${query}`;
}
