import type { Range } from './code.js';
import { findLinks, withoutBindings, wordsOf, type Link } from './links.js';

/** Where a link leads for one reader, and the name to show between its brackets. */
export interface Resolution<Target> {
  readonly target: Target;
  readonly name: string;
}

/** A stored link, and its place in the text that is shown. */
export interface ShownLink<Target = unknown> extends Range {
  readonly stored: Link;
  /** Undefined if the link leads nowhere for the reader. */
  readonly resolution: Resolution<Target> | undefined;
  /** Whether only its words are shown, with no brackets. */
  readonly isPlain: boolean;
}

export interface ShownText<Target = unknown> {
  readonly text: string;
  readonly links: readonly ShownLink<Target>[];
}

/** Writes a stored text's links for one reader. One that leads nowhere is as it was typed. */
export function showLinks<Target>(
  source: string,
  resolve: (link: Link) => Resolution<Target> | undefined,
  deadLinks: 'bracketed' | 'plain',
): ShownText<Target> {
  const links: ShownLink<Target>[] = [];
  let [text, from] = ['', 0];
  for (const stored of findLinks(source)) {
    text += withoutBindings(source.slice(from, stored.start));
    const start = text.length;
    const resolution = resolve(stored);
    const isPlain = !resolution && deadLinks === 'plain';
    if (isPlain) text += wordsOf(stored);
    else if (resolution && resolution.name !== stored.name)
      text += `[[${resolution.name}${stored.rest}]]`;
    else text += withoutBindings(source.slice(stored.start, stored.end));
    links.push({ start, end: text.length, stored, resolution, isPlain });
    from = stored.end;
  }
  return { text: text + withoutBindings(source.slice(from)), links };
}
