import { toDateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import { withoutLinks } from '../../domain/prose/links.js';
import type { EntrySummary } from '../chronicles/entries/entries.repository.js';
import { DEED_KINDS } from '../deeds/deed-kinds.js';
import type { Deed } from '../deeds/dto/deed.dto.js';
import type { StoryEventSummary } from '../story-events/story-events.repository.js';
import type { Hit } from './search.dto.js';
import type { SearchRow } from './search.repository.js';
import { countMatches, makeSnippet } from './text/snippet.js';

/** An alias is the snippet if it has more of the words than the name, and as many as the text. */
export function toSearchHit({ viewer }: Scope, row: SearchRow, words: readonly string[]): Hit {
  const { type, id, slug, title, text, date, aliases, chronicleId } = row;
  let snippet = makeSnippet(text, words);
  let best = Math.max(countMatches(title, words), countMatches(snippet ?? '', words) - 1);
  for (const { name, ...secrecy } of aliases ?? []) {
    const matches = viewer.sees(secrecy) ? countMatches(name, words) : 0;
    if (matches > best) [snippet, best] = [name, matches];
  }
  return { type, id, slug, title, snippet, date: toDateView(date), chronicleId };
}

export function toEntryHit({ id, title, body, date, chronicleId }: EntrySummary): Hit {
  const snippet = makeSnippet(body);
  return { type: 'entry', id, slug: null, title, snippet, date: toDateView(date), chronicleId };
}

export function toStoryEventHit({ id, title, body, date }: StoryEventSummary): Hit {
  const snippet = makeSnippet(body);
  const type = 'story-event';
  return { type, id, slug: null, title, snippet, date: toDateView(date), chronicleId: null };
}

/** Takes the deed's reply, so that the hit holds nothing that is hidden from the viewer. */
export function toDeedHit(deed: Deed): Hit {
  const { kind, id, date, notes } = deed;
  const title = DEED_KINDS.get(kind).title(deed);
  const snippet = makeSnippet(notes && withoutLinks(notes));
  return { type: kind, id, slug: null, title, snippet, date, chronicleId: null };
}
