import { hash } from 'node:crypto';
import { fragment } from 'xmlbuilder2';

export const DUMP_START =
  '<?xml version="1.0" encoding="UTF-8"?>\n' +
  '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n';
export const DUMP_END = '</mediawiki>\n';

export interface DumpedPage {
  /** Required by the schema, though a wiki assigns its own id on import. */
  readonly id: number;
  readonly title: string;
  readonly text: string;
  readonly time: Date;
}

/** A page with one revision, in the main namespace. */
export function pageElement({ id, title, text, time }: DumpedPage): string {
  const revision = {
    id,
    timestamp: time.toISOString().replace(/\.\d+/, ''),
    contributor: { username: 'Quickening', id: 0 },
    origin: id,
    model: 'wikitext',
    format: 'text/x-wiki',
  };
  const page = fragment().ele('page');
  // Text is added with `txt`, since xmlbuilder2 decodes the entities in an object's strings.
  page.ele('title').txt(escapeAmpersands(title)).up().ele({ ns: 0, id });
  const element = page.ele({ revision });
  element.ele('text', { 'xml:space': 'preserve' }).txt(escapeAmpersands(text));
  element.ele('sha1').txt(sha1Base36(text));
  return `${page.toString({ prettyPrint: true })}\n`;
}

/** MediaWiki's import uses this hash and the timestamp to skip a revision that it already has. */
function sha1Base36(text: string): string {
  return BigInt(`0x${hash('sha1', text)}`)
    .toString(36)
    .padStart(31, '0');
}

/** xmlbuilder2 lets what looks like an entity through, which would undo wikitext's own escapes. */
function escapeAmpersands(text: string): string {
  return text.replaceAll('&', '&amp;');
}
