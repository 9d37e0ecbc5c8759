import { toDateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import type { EntrySummary } from '../chronicles/entries/entries.repository.js';
import type { Hit } from './hit.dto.js';
import type { SearchRow } from './search.repository.js';
import { countMatches, makeSnippet } from './text/snippet.js';

/** An alias is the snippet if it has more of the words than the name, and as many as the text. */
export function toSearchHit({ viewer }: Scope, row: SearchRow, words: readonly string[]): Hit {
  const { type, id, slug, title, text, date, aliases, chronicleId } = row;
  let snippet = makeSnippet(text, words);
  let best = Math.max(countMatches(title, words), countMatches(snippet ?? '', words) - 1);
  for (const { name, visibility } of aliases ?? []) {
    const matches = viewer.sees(visibility) ? countMatches(name, words) : 0;
    if (matches > best) [snippet, best] = [name, matches];
  }
  return { type, id, slug, title, snippet, date: toDateView(date), chronicleId };
}

export function toEntryHit({ id, title, body, date, chronicleId }: EntrySummary): Hit {
  const snippet = makeSnippet(body);
  return { type: 'entry', id, slug: null, title, snippet, date: toDateView(date), chronicleId };
}
