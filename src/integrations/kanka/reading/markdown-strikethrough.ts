import type TurndownService from 'turndown';
import type { HtmlElement } from './html-element.js';

const TAGS = ['S', 'DEL', 'STRIKE'];
const CELLS = ['TH', 'TD', 'CAPTION'];
const TABLE_PARTS = ['TABLE', 'THEAD', 'TBODY', 'TFOOT', 'TR'];
/** The indent of a line, and the marks of the quotation, list item or heading that it starts. */
const LINE_START = /^(?:[ >]|(?:-|\d+\.|#{1,6}) )*/;
const NO_PROSE = /^(?:$|```|\* \* \*$|\| .* \|$)/;

/**
 * Strikes out the content of the three tags for it, and of any element with that style. Turndown
 * applies only one rule to an element, so this wraps the rule that it would apply.
 */
export function strikethrough({ rules }: TurndownService): void {
  const findRule = rules.forNode.bind(rules);
  /** Turndown asks for an element's rule before its children's, so parents are known first. */
  const struck = new WeakSet<HtmlElement>();
  rules.forNode = (node): TurndownService.Rule => {
    const rule = findRule(node);
    const inherits = node.parentElement !== null && struck.has(node.parentElement);
    if (!inherits && !isMarkedAsStruck(node)) return rule;
    struck.add(node);
    // Only the outermost struck-out element adds `~~` to its lines. In a table, each cell does.
    const { nodeName } = node;
    if (TABLE_PARTS.includes(nodeName) || (inherits && !CELLS.includes(nodeName))) return rule;
    return {
      ...rule,
      replacement: (content, ...rest) => rule.replacement?.(strikeLines(content), ...rest) ?? '',
    };
  };
}

function isMarkedAsStruck(node: HtmlElement): boolean {
  return TAGS.includes(node.nodeName) || /line-through/i.test(node.getAttribute('style') ?? '');
}

/** The marks cannot span blocks, and must touch the text. */
function strikeLines(markdown: string): string {
  const lines = markdown.split('\n').map((line) => {
    const start = LINE_START.exec(line)?.[0] ?? '';
    const text = line.slice(start.length).trim();
    if (NO_PROSE.test(text) || text.startsWith('~~')) return line;
    return `${start}~~${text}~~${line.slice(line.trimEnd().length)}`;
  });
  return lines.join('\n');
}
