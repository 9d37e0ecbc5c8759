import type { WikiPage } from '../page-model.js';

export function toWikitext(page: WikiPage): string {
  return page.type;
}
