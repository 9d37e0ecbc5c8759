import { replaceRanges } from '../../../domain/prose/links.js';
import type { PageLink, Prose } from '../page-model.js';

// Unicode reserves this noncharacter for a program's own use, and Markdown reads it as a letter.
const EDGE = '\uFDD0';

/** The Markdown with each `[[link]]` replaced by its number, so that the parser leaves it whole. */
export function withNumberedLinks({ markdown, links = [] }: Prose): string {
  return replaceRanges(
    markdown.replaceAll(EDGE, '\uFFFD'),
    links,
    (_link, index) => EDGE + index + EDGE,
  );
}

/** Turns the numbers in a parsed text back into links. */
export function splitAtLinks(text: string, { links = [] }: Prose): (string | PageLink)[] {
  return text.split(EDGE).flatMap((piece, index) => {
    const shown = index % 2 === 1 ? links[Number(piece)]?.shown : piece;
    return shown === undefined || shown === '' ? [] : shown;
  });
}
