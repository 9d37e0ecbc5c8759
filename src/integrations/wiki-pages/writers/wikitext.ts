import { describeFolded, type Picture } from '../../pictures/picture.js';
import { link } from '../content/builders.js';
import { PORTRAIT_WIDTH, type Block, type Line, type WikiPage } from '../page-model.js';
import { escapeLineStart, escapeText, heading, proseAsWikitext } from './wikitext-prose.js';

const INFOBOX =
  'class="wikitable infobox" style="float: right; margin: 0 0 1em 1em; max-width: 24em"';

/** The result needs no template or extension on the wiki, and no upload but the portrait. */
export function toWikitext(page: WikiPage): string {
  const blocks = page.blocks.map((block) => writeBlock(page, block, 2));
  return `${[writeInfobox(page), ...blocks].join('\n\n')}\n`;
}

function writeInfobox(page: WikiPage): string {
  const rows = page.infobox.flatMap(({ label, values }) => [
    '|-',
    `! scope="row" | ${escapeText(label)}`,
    `| ${values.map((value) => writeLine(page, value)).join('<br />')}`,
  ]);
  // The file has a line to itself, which a sync leaves out if the wiki does not take the file.
  const portrait = page.portrait
    ? [
        '|-',
        `| colspan="2" | [[File:${page.portrait.file}|${PORTRAIT_WIDTH}px|center|alt=Portrait]]`,
      ]
    : [];
  return [`{| ${INFOBOX}`, `|+ ${escapeText(page.name)}`, ...portrait, ...rows, '|}'].join('\n');
}

function writeBlock(page: WikiPage, block: Block, level: number): string {
  switch (block.kind) {
    case 'paragraph':
      return escapeLineStart(writeLine(page, block.line));
    case 'list':
      return block.items.map((item) => `* ${writeLine(page, item)}`).join('\n');
    case 'table': {
      const rows = block.rows.map(
        (row) => `|-\n| ${row.map((cell) => writeLine(page, cell)).join(' || ')}`,
      );
      const head = `! ${block.columns.map(escapeText).join(' !! ')}`;
      return ['{| class="wikitable"', head, ...rows, '|}'].join('\n');
    }
    case 'prose':
      return proseAsWikitext(block, level - 1, (link) => writeLine(page, [link]));
    case 'lineage':
      return writeLineage(page, block.picture);
    case 'section': {
      const blocks = block.blocks.map((inner) => writeBlock(page, inner, level + 1));
      return [heading(level, escapeText(block.heading)), ...blocks].join('\n\n');
    }
  }
}

/** A nested list of everyone carried. A Quickening has one heir, so the links form a tree. */
function writeLineage(page: WikiPage, picture: Picture): string {
  const toItems = (index: number, marks: string, since: Line): string[] => {
    const person = picture.people[index];
    if (!person) return [];
    const more = person.foldedCount > 0 ? [`, carrying ${describeFolded(picture, person)}`] : [];
    const carried = picture.links
      .filter(({ near }) => near === index)
      .flatMap(({ far, date }) => toItems(far, `${marks}*`, date ? [` (${date.label})`] : []));
    const line = [link('character', person), ...since, ...more];
    return [`${marks} ${writeLine(page, line)}`, ...carried];
  };
  return toItems(0, '*', []).join('\n');
}

function writeLine({ titles }: WikiPage, line: Line): string {
  const pieces = line.map((piece) => {
    if (typeof piece === 'string') return escapeText(piece);
    const [title, label] = [titles.get(piece.id), escapeText(piece.name)];
    if (!title) return label;
    // The only markup that a title can hold is `''`, which would put the label in italics.
    const target = title.replaceAll("''", '&#39;&#39;');
    return title === label ? `[[${title}]]` : `[[${target}|${label}]]`;
  });
  return pieces.join('');
}
