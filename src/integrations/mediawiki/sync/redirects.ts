import type { Revision } from './mediawiki-page-client.js';

// Each language has its own word for REDIRECT.
const REDIRECT = /^[^[]*\[\[:?([^\]|]*)[^\]]*\]\]/;

export function redirectTo(title: string): string {
  return `#REDIRECT [[${title}]]`;
}

/** Whether a page holds nothing, or nothing but a redirect. */
export function isBare({ text, isRedirect }: Revision): boolean {
  return (isRedirect ? text.replace(REDIRECT, '') : text).trim() === '';
}

/** A redirect would hide a section. One to a page of ours is dropped, and any other is a link. */
export function unredirected({ text, isRedirect }: Revision, ours: ReadonlySet<string>): string {
  if (!isRedirect) return text;
  return text.replace(REDIRECT, (_, title: string) => (ours.has(title) ? '' : `→ [[:${title}]]`));
}
