import { toRecordKey, wrapInMarkers } from '../wiki-pages/marked-section.js';

/** The link to `anchorTitle`. Release 0.1.0 put it in a `div`, with the title as its label. */
export const ANCHOR =
  /(?:<(?:p|div) [^<>]*>)?\[\[Project:Quickening\/[\w-]+\|(?:<!-- ([^<>]*) --><span><\/span>|([^[\]]*))\]\](?:<\/(?:p|div)>)?/;

/** The summary of an edit or upload names no record, since it stays visible after a take-down. */
export const SUMMARY = 'Quickening sync';

// Characters that MediaWiki replaces with U+FFFD when it saves a page, and XML cannot hold.
const UNSTORABLE = /(?![\t\n\x7F-\x9F])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/**
 * The title to which each of a campaign's sections has an empty link, so that the wiki can list the
 * sections. A category would be visible on every page. No page needs to exist under this title.
 */
export function anchorTitle(campaign: string): string {
  return `Project:Quickening/${campaign}`;
}

/** A page's section with its markers. */
export function toSection(
  campaign: string,
  page: Readonly<Record<'type' | 'id' | 'title' | 'text', string>>,
): string {
  return wrapInMarkers({ campaign, record: toRecordKey(page) }, toSectionBody(campaign, page));
}

/** What goes between the markers, exactly as the wiki will store it. */
export function toSectionBody(
  campaign: string,
  { title, text }: { readonly title: string; readonly text: string },
): string {
  // Spam filters refuse styles that hide. MediaWiki's skins hide this class, and the label is empty.
  const link = `[[${anchorTitle(campaign)}|<!-- ${title} --><span></span>]]`;
  const anchor = `<p class="mw-empty-elt">${link}</p>`;
  return `${anchor}\n${text.trim()}`
    .replace(/\r\n?/g, '\n')
    .replace(UNSTORABLE, '\uFFFD')
    .normalize();
}

/** The title that a section was written for. It differs if someone has moved the page. */
export function findOriginalTitle(body: string): string | undefined {
  const [, inComment, asLabel] = ANCHOR.exec(body) ?? [];
  return inComment ?? asLabel;
}
