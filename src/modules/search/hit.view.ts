import { maxBy } from 'es-toolkit';
import { toDateView, type DateView } from '../../core/api/fields/date.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { SECRET_FIELD, textsIn } from '../../core/prose/prose-kind.js';
import type { RecordReply } from '../../core/records/record-registry.js';
import { toMatchKey } from '../../domain/annotations.js';
import { withoutLinks } from '../../domain/prose/links.js';
import type { Visibility } from '../../domain/visibility.js';
import { toBacklink } from '../backlinks/backlink.view.js';
import type { EntrySummary } from '../chronicles/entries/entries.repository.js';
import { DEED_KINDS } from '../deeds/deed-kinds.js';
import type { Deed } from '../deeds/dto/deed.dto.js';
import type { StoryEventSummary } from '../story-events/story-events.repository.js';
import type { Hit } from './search.dto.js';
import {
  fieldsIn,
  linesIn,
  rolesIn,
  searchedKindOf,
  type Searched,
  type SearchedKind,
  type SearchType,
} from './searched-texts.js';
import { listMatches, makeSnippet } from './text/snippet.js';

/** The fields of a beheading, a death or a report that say who killed. */
export interface Killing {
  readonly id: string;
  readonly victor?: { readonly id: string } | null;
  readonly killer?: { readonly id: string } | null;
  readonly victorVisibility?: Visibility;
}

export interface SearchedReply extends RecordReply, Searched<{ visibility: Visibility }>, Killing {
  readonly visibility: Visibility;
  readonly date?: DateView | null;
  readonly born?: DateView | null;
  readonly place?: Reference | null;
  readonly uncertain?: boolean;
  readonly chronicle?: { readonly id: string };
}

/** Takes the reply, so that the hit holds nothing that is hidden from the viewer. */
export function toSearchHit(
  type: SearchType,
  reply: SearchedReply,
  words: readonly string[],
  secretFields: ReadonlySet<string>,
): Hit {
  const kind = searchedKindOf(type);
  return {
    ...toBacklink(kind.name, reply),
    ...chooseSnippet(kind, reply, words, secretFields),
    ...toVictorFields(reply),
    date: reply.date ?? reply.born ?? null,
    place: reply.place ?? null,
    visibility: reply.visibility,
    chronicleId: reply.chronicle?.id ?? null,
    ...(reply.date && reply.uncertain !== undefined && { uncertain: reply.uncertain }),
  };
}

/**
 * Takes the text that has the most words, of those that have one which the name lacks. If the
 * name has them all, it takes the main text.
 */
function chooseSnippet(
  kind: SearchedKind,
  reply: SearchedReply,
  words: readonly string[],
  secretFields: ReadonlySet<string>,
): Pick<Hit, 'snippet' | 'snippetVisibility'> {
  const inName = listMatches(reply.name ?? reply.title ?? '', words);
  const prose = textsIn(kind, reply).map(([field, text]) => ({
    text: withoutLinks(text),
    visibility: secretIf(field === SECRET_FIELD),
  }));
  const inOrderOfRank: { text: string; label?: string; visibility?: Visibility }[] = [
    ...(reply.aliases ?? []).map(({ name, visibility }) => ({ text: name, visibility })),
    ...prose,
    ...linesIn(kind, reply).map((text) => ({ text })),
    ...rolesIn<{ visibility: Visibility }>(kind, reply).map(({ role, visibility }) => ({
      text: role,
      visibility,
    })),
    ...fieldsIn(reply).map(([label, text]) => ({
      label,
      text,
      visibility: secretIf(secretFields.has(toMatchKey(label))),
    })),
  ];
  const matching = inOrderOfRank
    .map((one) => ({ ...one, matches: listMatches(`${one.label ?? ''} ${one.text}`, words) }))
    .filter(({ matches }) => matches.some((word) => !inName.includes(word)));
  const best = maxBy(matching, ({ matches }) => matches.length);
  const main = prose.find(({ visibility }) => visibility === 'public');
  const snippet = makeSnippet((best ?? main)?.text ?? null, words);
  const { label, visibility = 'public' } = best ?? {};
  return {
    snippet: label ? `${label}: ${snippet ?? ''}`.trim() : snippet,
    ...(visibility !== 'public' && { snippetVisibility: visibility }),
  };
}

function secretIf(isSecret: boolean): Visibility {
  return isSecret ? 'storyteller' : 'public';
}

function toVictorFields(reply: Killing): Pick<Hit, 'victorId' | 'victorVisibility'> {
  const { victor, killer, victorVisibility } = reply;
  const victorId = (victor ?? killer)?.id;
  return victorVisibility ? { ...(victorId && { victorId }), victorVisibility } : {};
}

export function toEntryHit(
  { id, title, body, date, visibility, chronicleId }: EntrySummary,
  place: Reference | null,
): Hit {
  const snippet = makeSnippet(body);
  return {
    type: 'entry',
    id,
    slug: null,
    title,
    snippet,
    date: toDateView(date),
    place,
    visibility,
    chronicleId,
  };
}

export function toStoryEventHit(
  { id, title, body, date, visibility }: StoryEventSummary,
  place: Reference | null,
): Hit {
  const snippet = makeSnippet(body);
  const type = 'story-event';
  return {
    type,
    id,
    slug: null,
    title,
    snippet,
    date: toDateView(date),
    place,
    visibility,
    chronicleId: null,
  };
}

/** Takes the deed's reply, so that the hit holds nothing that is hidden from the viewer. */
export function toDeedHit(deed: Deed): Hit {
  const { kind, id, date, place, notes, visibility } = deed;
  const title = DEED_KINDS.get(kind).title(deed);
  const snippet = makeSnippet(notes && withoutLinks(notes));
  return {
    type: kind,
    id,
    slug: null,
    title,
    snippet,
    date,
    place,
    visibility,
    chronicleId: null,
    ...toVictorFields(deed),
  };
}
