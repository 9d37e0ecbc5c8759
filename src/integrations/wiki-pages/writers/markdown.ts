import { stringify } from 'yaml';
import { writeMermaid } from '../../pictures/mermaid.js';
import type { Block, Fact, Line, PageLink, WikiPage } from '../page-model.js';
import { asParagraph, escaped, fenced, proseAsMarkdown, table } from './markdown-prose.js';

/** The whole note, front matter first. */
export function toMarkdown(page: WikiPage): string {
  const facts = page.infobox.map(({ label, values }) => [
    `**${escaped(label)}**`,
    values.map((value) => lineOf(page, value)).join('; '),
  ]);
  const infobox = table([[escaped(page.name), ''], ...facts]);
  const blocks = page.blocks.map((block) => blockOf(page, block, 2));
  return `${frontMatter(page)}${[infobox, ...blocks].join('\n\n')}\n`;
}

function frontMatter(page: WikiPage): string {
  const { type, slug, name, title, infobox } = page;
  const aliases = [...new Set([name, ...page.aliases])].filter((alias) => alias !== title);
  const facts = infobox.map((fact) => [keyOf(fact), propertyOf(page, fact)] as const);
  const properties = { name, type, slug, ...Object.fromEntries(facts), aliases };
  const yaml = stringify(properties, {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  // Every value is in quotes, where an escape keeps a name from passing for a sync's marker.
  const unsafe = /[<\u007F-\u009F\u2028\u2029\uFFFE\uFFFF]/g;
  return `---\n${yaml.replace(unsafe, yamlEscape)}---\n\n`;
}

function keyOf({ label }: Fact): string {
  return label.toLowerCase().replaceAll(' ', '-');
}

/** Obsidian follows a link only if it is the whole of a value. */
function propertyOf({ titles }: WikiPage, { values }: Fact): string | string[] {
  const links = values.flatMap(([first]) => {
    const title = typeof first === 'object' && titles.get(first.id);
    return title ? `[[${title}]]` : [];
  });
  const plain = (line: Line): string =>
    line.map((piece) => (typeof piece === 'string' ? piece : piece.name)).join('');
  return links.length > 0 ? [...new Set(links)] : values.map(plain).join('; ');
}

function yamlEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function blockOf(page: WikiPage, block: Block, level: number): string {
  switch (block.kind) {
    case 'paragraph':
      return asParagraph(lineOf(page, block.line));
    case 'list':
      return block.items.map((item) => `- ${asParagraph(lineOf(page, item))}`).join('\n');
    case 'table':
      return table([
        block.columns.map(escaped),
        ...block.rows.map((row) => row.map((cell) => lineOf(page, cell))),
      ]);
    case 'prose':
      return proseAsMarkdown(block.markdown, level - 1);
    case 'lineage':
      return fenced(writeMermaid(block.picture).trimEnd(), 'mermaid');
    case 'section': {
      const blocks = block.blocks.map((inner) => blockOf(page, inner, level + 1));
      return [`${'#'.repeat(level)} ${escaped(block.heading)}`, ...blocks].join('\n\n');
    }
  }
}

function lineOf(page: WikiPage, line: Line): string {
  return line
    .map((piece) => (typeof piece === 'string' ? escaped(piece) : linkOf(page, piece)))
    .join('');
}

/** A link's label has no escapes, so a name that would need one shows as its title. */
function linkOf({ titles }: WikiPage, { id, name }: PageLink): string {
  const title = titles.get(id);
  if (!title) return escaped(name);
  return name === title || escaped(name) !== name ? `[[${title}]]` : `[[${title}|${name}]]`;
}
