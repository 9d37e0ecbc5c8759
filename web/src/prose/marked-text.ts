import type { Schemas } from '../api/types';

type LinkPosition = Pick<Schemas['ProseLink'], 'start' | 'end'>;

/** The parts of an HTML syntax tree that this file reads and makes. */
export interface HtmlNode {
  type: string;
  value?: string;
  tagName?: string;
  properties?: Record<string, unknown>;
  children?: HtmlNode[];
}

// Unicode keeps these characters for a program's own use, and Markdown passes them through as text.
const [PASSAGE_START, PASSAGE_END, LINK_START, LINK_END] = ['\uFDD0', '\uFDD1', '\uFDD2', '\uFDD3'];
const ANY_MARK = /[\uFDD0-\uFDD3]/g;
const MARKED_PIECE = /(\uFDD0|\uFDD1|\uFDD2\d+\uFDD3)/;

/** Replaces a text's `[[links]]` and `%%` with marks that come through the Markdown parser unchanged. */
export function markText(text: string, links: readonly LinkPosition[]): string {
  // A mark's replacement has its length, so the links' offsets still hold.
  const clean = text.replace(ANY_MARK, '\uFFFD');
  const pieces = links.map(
    ({ start }, index) => clean.slice(links[index - 1]?.end, start) + LINK_START + index + LINK_END,
  );
  let marks = 0;
  return (pieces.join('') + clean.slice(links.at(-1)?.end)).replaceAll('%%', () =>
    marks++ % 2 === 0 ? PASSAGE_START : PASSAGE_END,
  );
}

/** Turns the marks of `markText` into `<mark>` around a passage's words, and `<data>` with a link's index. */
export function expandMarks(tree: HtmlNode): void {
  // A passage can span paragraphs, so this is kept from one text node to the next.
  let isInPassage = false;

  const expandPiece = (piece: string): HtmlNode[] => {
    if (piece === PASSAGE_START || piece === PASSAGE_END) isInPassage = piece === PASSAGE_START;
    if (piece === PASSAGE_START || piece === PASSAGE_END || piece === '') return [];
    const node = piece.startsWith(LINK_START)
      ? element('data', [], { value: piece.slice(1, -1) })
      : { type: 'text', value: piece };
    return [isInPassage && piece !== '\n' ? element('mark', [node]) : node];
  };

  const expand = (node: HtmlNode): HtmlNode[] => {
    if (node.value !== undefined) return node.value.split(MARKED_PIECE).flatMap(expandPiece);
    return [{ ...node, children: node.children?.flatMap(expand) }];
  };
  tree.children = tree.children?.flatMap(expand);
}

function element(tagName: string, children: HtmlNode[], properties = {}): HtmlNode {
  return { type: 'element', tagName, properties, children };
}
