const ANCHOR_LINK = /\[\[Project:Quickening\/[\w-]+\|([^\]]*)\]\]/;

// Characters that MediaWiki replaces with U+FFFD when it saves a page, and XML cannot hold.
const UNSTORABLE = /(?![\t\n\x7F-\x9F])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/**
 * The title to which each of a campaign's sections has a hidden link, so that the wiki can list the
 * sections. A category would be visible on every page. No page needs to exist under this title.
 */
export function anchorTitle(campaign: string): string {
  return `Project:Quickening/${campaign}`;
}

/** What goes between the markers, exactly as the wiki will store it. */
export function toSectionBody(
  campaign: string,
  { title, text }: { readonly title: string; readonly text: string },
): string {
  const anchor = `<div style="display: none">[[${anchorTitle(campaign)}|${title}]]</div>`;
  return `${anchor}\n${text.trim()}`
    .replace(/\r\n?/g, '\n')
    .replace(UNSTORABLE, '\uFFFD')
    .normalize();
}

/** The title that a section was written for. It differs if someone has moved the page. */
export function findOriginalTitle(body: string): string | undefined {
  return ANCHOR_LINK.exec(body)?.[1];
}
