import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { fragment } from 'xmlbuilder2';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { Exporter } from '../import-export/file-formats.js';
import { toRecordKey, wrapInMarkers } from '../wiki-pages/marked-section.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { toWikitext } from '../wiki-pages/writers/wikitext.js';
import { toSectionBody } from './wiki-section.js';

const BATCH_CHARACTERS = 250_000;
const DUMP_START =
  '<?xml version="1.0" encoding="UTF-8"?>\n' +
  '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n';
const DUMP_END = '</mediawiki>\n';

/** Exports every page as `quickening sync mediawiki` would write it. */
@Injectable()
export class MediawikiDumpExporter extends Exporter {
  readonly format = 'mediawiki';
  readonly mediaType = 'application/xml';
  readonly extension = 'xml';

  constructor(private readonly pages: PagesService) {
    super();
  }

  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const campaign = scope.campaign.id;
    // The time and the ids are not taken from the log, where they would reveal hidden writes.
    const time = new Date();
    let id = 0;
    let batch = DUMP_START;
    for await (const page of this.pages.all(scope)) {
      const { title } = page;
      const body = toSectionBody(campaign, { title, text: toWikitext(page) });
      const text = wrapInMarkers({ campaign, record: toRecordKey(page) }, body);
      batch += pageElement(++id, title, text, time);
      if (batch.length < BATCH_CHARACTERS) continue;
      await file.write(batch);
      batch = '';
    }
    await file.write(batch + DUMP_END);
  }
}

/** A page with one revision. The schema requires `id`, though a wiki assigns its own on import. */
function pageElement(id: number, title: string, text: string, time: Date): string {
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
