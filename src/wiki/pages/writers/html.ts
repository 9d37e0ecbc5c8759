import type { PageLink, WikiPage } from '../page-model.js';

export type AddressOf = (link: PageLink) => string;

/** The infobox (`aside.infobox`) and the sections (from `h2` down), without the page's name. */
export function toHtmlFragment(page: WikiPage, addressOf: AddressOf): string {
  return page.type + addressOf.name;
}

/** A whole document. */
export function toHtml(page: WikiPage, addressOf: AddressOf): string {
  return toHtmlFragment(page, addressOf);
}
