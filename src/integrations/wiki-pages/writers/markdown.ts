import { writeMermaid } from '../../pictures/mermaid.js';
import {
  PORTRAIT_WIDTH,
  type Block,
  type Line,
  type PageLink,
  type WikiPage,
} from '../page-model.js';
import {
  codeBlock,
  escapeLineStarts,
  escapeText,
  proseAsMarkdown,
  table,
} from './markdown-prose.js';
import { toProperties, toYaml } from './properties.js';

/** The whole note, front matter first. */
export function toMarkdown(page: WikiPage): string {
  const fields = page.infobox.map(({ label, values }) => [
    `**${escapeText(label)}**`,
    values.map((value) => writeLine(page, value)).join('; '),
  ]);
  const infobox = table([[escapeText(page.name), ''], ...fields]);
  const blocks = [...page.blocks, ...(page.privateBlocks ?? [])].map((block) =>
    writeBlock(page, block, 2),
  );
  const portrait = page.portrait ? [`![[${page.portrait.file}|${PORTRAIT_WIDTH}]]`] : [];
  const frontMatter = `---\n${toYaml(toProperties(page))}---\n\n`;
  return `${frontMatter}${[...portrait, infobox, ...blocks].join('\n\n')}\n`;
}

function writeBlock(page: WikiPage, block: Block, level: number): string {
  switch (block.kind) {
    case 'paragraph':
      return escapeLineStarts(writeLine(page, block.line));
    case 'list':
      return block.items.map((item) => `- ${escapeLineStarts(writeLine(page, item))}`).join('\n');
    case 'table':
      return table([
        block.columns.map(escapeText),
        ...block.rows.map((row) => row.map((cell) => writeLine(page, cell))),
      ]);
    case 'prose':
      return proseAsMarkdown(block, level - 1, (link) => writeLink(page, link));
    case 'lineage':
      return codeBlock(writeMermaid(block.picture).trimEnd(), 'mermaid');
    case 'section': {
      const blocks = block.blocks.map((inner) => writeBlock(page, inner, level + 1));
      return [`${'#'.repeat(level)} ${escapeText(block.heading)}`, ...blocks].join('\n\n');
    }
  }
}

function writeLine(page: WikiPage, line: Line): string {
  return line
    .map((piece) => (typeof piece === 'string' ? escapeText(piece) : writeLink(page, piece)))
    .join('');
}

/** A link's label has no escapes, so a name that would need one shows as its title. */
function writeLink({ titles }: WikiPage, { id, name }: PageLink): string {
  const title = titles.get(id);
  if (!title) return escapeText(name);
  return name === title || escapeText(name) !== name ? `[[${title}]]` : `[[${title}|${name}]]`;
}
