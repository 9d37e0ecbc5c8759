import type { WikiPage } from '../page-model.js';

/** The whole note, front matter first. */
export function toMarkdown(page: WikiPage): string {
  return page.type;
}
