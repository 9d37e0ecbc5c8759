import { getOrAdd } from '../objects.js';
import { Alignment, tokenize } from './align.js';
import { findCode, type Range } from './code.js';
import { bindHead, BRACKETS, findLinks, replaceRanges, type Link } from './links.js';
import type { ShownLink, ShownText } from './show-links.js';

/** How many occurrences of its first word are tried for a plain link that has moved. */
const MAX_TRIES = 20;

interface Replacement extends Range {
  readonly head: string;
  readonly rest: string;
}

/**
 * Turns an edit of a shown text into the text to store. A link that was shown, in brackets or as
 * plain words, keeps its binding and the name that was first typed. `bind` gives a new link's head.
 */
export function keepLinks(shown: ShownText, edited: string, bind: (link: Link) => string): string {
  const alignment = shown.links.length > 0 ? new Alignment(shown.text, edited) : undefined;
  const replacements = [
    ...keepBracketed(shown, edited, alignment, bind),
    ...keepPlain(shown, edited, alignment),
  ].sort((a, b) => a.start - b.start);
  return replaceRanges(edited, replacements, ({ head, rest }) => `[[${head}${rest}]]`);
}

function keepBracketed(
  shown: ShownText,
  edited: string,
  alignment: Alignment | undefined,
  bind: (link: Link) => string,
): Replacement[] {
  const inPlace = new Map<number, ShownLink>();
  const byName = new Map<string, ShownLink>();
  const movedByName = new Map<string, ShownLink[]>();
  for (const link of shown.links.filter(({ isPlain }) => !isPlain).reverse()) {
    const name = link.resolution?.name ?? link.stored.name;
    const start = alignment?.find(link);
    byName.set(name, link);
    if (start !== undefined) inPlace.set(start, link);
    else getOrAdd(movedByName, name, []).push(link);
  }
  return findLinks(edited).map((link) => {
    if (link.binding) return link;
    const old = inPlace.get(link.start) ?? movedByName.get(link.name)?.pop();
    if (old?.stored.rest === link.rest) return { ...link, head: old.stored.head };
    // A changed or further link leads where its name led, and not to a namesake. It stores the name
    // that is typed now, since the earlier one may have been behind shown text.
    const { stored, resolution } = old ?? byName.get(link.name) ?? {};
    if (!resolution || !stored?.binding) return { ...link, head: bind(link) };
    const { binding, name, head } = stored;
    return {
      ...link,
      head: name === link.name ? head : bindHead(link.head, { ...binding, via: undefined }),
    };
  });
}

function keepPlain(shown: ShownText, edited: string, alignment?: Alignment): Replacement[] {
  const plain = shown.links.filter(({ isPlain }) => isPlain);
  if (plain.length === 0) return [];
  const taken = markMarkup(edited);
  const kept: Replacement[] = [];
  const keepAt = (link: ShownLink, start: number | undefined): boolean => {
    if (start === undefined || edited[start - 1] === '\\') return false;
    const end = start + link.end - link.start;
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    kept.push({ ...link.stored, start, end });
    return true;
  };
  const moved = plain.filter((link) => !keepAt(link, alignment?.find(link)));
  const offsets = moved.length > 0 ? indexTokens(edited) : new Map<string, number[]>();
  for (const link of moved) {
    const words = shown.text.slice(link.start, link.end);
    const starts = offsets.get(tokenize(words)[0] ?? '') ?? [];
    const tries = starts.slice(-MAX_TRIES).reverse();
    const used = tries.findIndex((start) => edited.startsWith(words, start) && keepAt(link, start));
    if (used >= 0) starts.splice(-used - 1, 1);
  }
  return kept;
}

/** Marks the code and the brackets, where a link would not be one and so would show its name. */
function markMarkup(text: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const { start, end } of findCode(text)) marks.fill(1, start, end);
  for (const { index, 0: markup } of text.matchAll(BRACKETS))
    marks.fill(1, index, index + markup.length);
  return marks;
}

/** The offsets of each token, the last one first. */
function indexTokens(text: string): Map<string, number[]> {
  const offsets = new Map<string, number[]>();
  let offset = text.length;
  for (const token of tokenize(text).reverse()) {
    offset -= token.length;
    getOrAdd(offsets, token, []).push(offset);
  }
  return offsets;
}
