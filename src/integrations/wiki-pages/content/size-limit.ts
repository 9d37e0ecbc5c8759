import type { Block, Line, PageBuilder, PageContent, WikiPage } from '../page-model.js';
import { measureChecksums } from '../section-edits.js';
import { toWikitext } from '../writers/wikitext.js';
import { MAX_ROWS } from './builders.js';

/** MediaWiki allows 2 MiB. The rest is left for what people add to the page. */
const MAX_BYTES = 1_900_000;

/** Halves the page's lists until its wikitext fits. Every format then shows the same content. */
export function buildWithinSizeLimit(
  build: PageBuilder,
  titles: ReadonlyMap<string, string>,
): WikiPage {
  for (let rows = MAX_ROWS; ; rows = Math.floor(rows / 2)) {
    const content = build(rows);
    const page = { ...content, title: titles.get(content.id) ?? content.slug, titles };
    if (rows === 0 || measureSynced(toWikitext(page)) <= MAX_BYTES) return page;
  }
}

function measureSynced(wikitext: string): number {
  return Buffer.byteLength(wikitext) + measureChecksums(wikitext);
}

/** The ids of a page and of all that it links to. */
export function listLinkedIds(page: PageContent): string[] {
  const { id, infobox, blocks, privateBlocks = [] } = page;
  const lines = infobox.flatMap(({ values }) => values);
  return [id, ...linkedFrom(lines), ...[...blocks, ...privateBlocks].flatMap(idsInBlock)];
}

function idsInBlock(block: Block): string[] {
  switch (block.kind) {
    case 'paragraph':
      return linkedFrom([block.line]);
    case 'list':
      return linkedFrom(block.items);
    case 'table':
      return linkedFrom(block.rows.flat());
    case 'prose':
      return linkedFrom([(block.links ?? []).map(({ shown }) => shown)]);
    case 'lineage':
      return block.picture.people.map(({ id }) => id);
    case 'section':
      return block.blocks.flatMap(idsInBlock);
  }
}

function linkedFrom(lines: readonly Line[]): string[] {
  return lines.flat().flatMap((piece) => (typeof piece === 'string' ? [] : piece.id));
}
