const ANCHOR_LINK = /\[\[Project:Quickening\/[\w-]+\|([^\]]*)\]\]/;

// MediaWiki puts U+FFFD for these when it saves a page, and XML cannot hold them.
const UNSTORABLE = /(?![\t\n\x7F-\x9F])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/**
 * The title that each of a campaign's sections links to, unseen, so that the wiki can list them.
 * A category would do it too, but would show on every page. No page need have this title.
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

/** The title that a section was written for. If it is now elsewhere, people moved it there. */
export function findOriginalTitle(body: string): string | undefined {
  return ANCHOR_LINK.exec(body)?.[1];
}
