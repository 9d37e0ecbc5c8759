import type { PageRevision } from './mediawiki-page-client.js';

// Each language has its own word for REDIRECT.
const REDIRECT = /^[^[]*\[\[:?([^\]|]*)[^\]]*\]\]/;

export function redirectTo(title: string): string {
  return `#REDIRECT [[${title}]]`;
}

export function isEmptyOrRedirect({ text, isRedirect }: PageRevision): boolean {
  return (isRedirect ? text.replace(REDIRECT, '') : text).trim() === '';
}

/** A redirect would hide the section. Drops one to a synced page, and makes any other a link. */
export function withoutRedirect(
  { text, isRedirect }: PageRevision,
  syncedTitles: ReadonlySet<string>,
): string {
  if (!isRedirect) return text;
  return text.replace(REDIRECT, (_, title: string) =>
    syncedTitles.has(title) ? '' : `→ [[:${title}]]`,
  );
}
