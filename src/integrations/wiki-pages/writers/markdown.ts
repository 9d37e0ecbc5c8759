import { stringify } from 'yaml';
import { writeMermaid } from '../../pictures/mermaid.js';
import type { Block, InfoboxField, Line, PageLink, WikiPage } from '../page-model.js';
import {
  codeBlock,
  escapeLineStarts,
  escapeText,
  proseAsMarkdown,
  table,
} from './markdown-prose.js';

/** The whole note, front matter first. */
export function toMarkdown(page: WikiPage): string {
  const fields = page.infobox.map(({ label, values }) => [
    `**${escapeText(label)}**`,
    values.map((value) => writeLine(page, value)).join('; '),
  ]);
  const infobox = table([[escapeText(page.name), ''], ...fields]);
  const blocks = page.blocks.map((block) => writeBlock(page, block, 2));
  return `${frontMatter(page)}${[infobox, ...blocks].join('\n\n')}\n`;
}

function frontMatter(page: WikiPage): string {
  const { type, slug, name, title, infobox } = page;
  const aliases = [...new Set([name, ...page.aliases])].filter((alias) => alias !== title);
  const fields = infobox.map((field) => {
    const key = field.label.toLowerCase().replaceAll(' ', '-');
    return [key, propertyValue(page, field)] as const;
  });
  const properties = { name, type, slug, ...Object.fromEntries(fields), aliases };
  return `---\n${toYaml(properties)}---\n\n`;
}

/** Obsidian follows a link only if it is the whole of a value. */
function propertyValue({ titles }: WikiPage, { values }: InfoboxField): string | string[] {
  const links = values.flatMap(([first]) => {
    const title = typeof first === 'object' && titles.get(first.id);
    return title ? `[[${title}]]` : [];
  });
  const plain = (line: Line): string =>
    line.map((piece) => (typeof piece === 'string' ? piece : piece.name)).join('');
  return links.length > 0 ? [...new Set(links)] : values.map(plain).join('; ');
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

/** Quotes every text, and escapes what could pass for a sync's marker or the end of a line. */
export function toYaml(properties: object): string {
  const yaml = stringify(properties, {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  return yaml.replace(
    /[<\u007F-\u009F\u2028\u2029\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
