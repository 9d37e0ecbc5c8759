import { parseProse, type ProseNode } from '../../../wiki-pages/writers/prose.js';
import { html, type Content } from '../../html.js';

/** A snippet is cut from Markdown, whose marks would only clutter a list. */
export function excerpt(snippet: string | null): Content {
  return snippet && html`<p>${parseProse({ markdown: snippet }, 1).map(textOf)}</p>`;
}

function textOf(node: ProseNode): Content {
  return typeof node === 'string' ? node : node.children.map(textOf);
}
