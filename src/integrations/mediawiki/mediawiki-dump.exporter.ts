import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { fragment } from 'xmlbuilder2';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { Exporter } from '../import-export/file-formats.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { toWikitext } from '../wiki-pages/writers/wikitext.js';
import { SUMMARY, toSection } from './wiki-section.js';

type XMLBuilder = ReturnType<typeof fragment>;

const BATCH_CHARACTERS = 250_000;
/**
 * Fifty years. A loaded revision replaces a page's text only if it is the newest, so a dump that is
 * dated before MediaWiki existed replaces an earlier dump, but never a person's edit.
 */
const BACKDATE_MS = 50 * 365.25 * 24 * 60 * 60 * 1000;
const DUMP_START =
  '<?xml version="1.0" encoding="UTF-8"?>\n' +
  '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n';
const DUMP_END = '</mediawiki>\n';
const CONTRIBUTOR = { username: 'Quickening', id: 0 };
const FILE_NAMESPACE = 6;

/** Exports every page as `quickening sync mediawiki` would write it. */
@Injectable()
export class MediawikiDumpExporter extends Exporter {
  readonly format = 'mediawiki';
  readonly mediaType = 'application/xml';
  readonly extension = 'xml';
  /** A dump is made to be loaded into a wiki, whose history keeps a secret for good. */
  override readonly defaultAudience = 'public';

  constructor(private readonly pages: PagesService) {
    super();
  }

  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const campaign = scope.campaign.id;
    // The time and the ids are not taken from the log, where they would reveal hidden writes.
    const time = new Date(Date.now() - BACKDATE_MS).toISOString().replace(/\.\d+/, '');
    const portraits = new Set<string>();
    let id = 0;
    let batch = DUMP_START;
    for await (const page of this.pages.all(scope)) {
      const text = toSection(campaign, { ...page, text: toWikitext(page) });
      batch += toXml(pageElement(++id, page.title, text, time));
      if (page.portrait && !portraits.has(page.portrait.file)) {
        portraits.add(page.portrait.file);
        const image = await this.pages.readPortrait(scope, page);
        if (image) batch += toXml(fileElement(++id, page.portrait.file, image, time));
      }
      if (batch.length < BATCH_CHARACTERS) continue;
      await file.write(batch);
      batch = '';
    }
    await file.write(batch + DUMP_END);
  }
}

/** A page with one revision. The schema requires `id`, though a wiki assigns its own on import. */
function pageElement(
  id: number,
  title: string,
  text: string,
  timestamp: string,
  ns = 0,
): XMLBuilder {
  const revision = {
    id,
    timestamp,
    contributor: CONTRIBUTOR,
    origin: id,
    model: 'wikitext',
    format: 'text/x-wiki',
  };
  const page = fragment().ele('page');
  // Text is added with `txt`, since xmlbuilder2 decodes the entities in an object's strings.
  page.ele('title').txt(escapeAmpersands(title)).up().ele({ ns, id });
  const element = page.ele({ revision });
  element.ele('text', { 'xml:space': 'preserve' }).txt(escapeAmpersands(text));
  element.ele('sha1').txt(sha1Base36(text));
  return page;
}

/** A file's page with its image, which `importDump.php --uploads` stores. */
function fileElement(id: number, filename: string, image: Buffer, timestamp: string): XMLBuilder {
  const page = pageElement(id, `File:${filename}`, SUMMARY, timestamp, FILE_NAMESPACE);
  const upload = {
    timestamp,
    contributor: CONTRIBUTOR,
    comment: SUMMARY,
    filename,
    src: filename,
    size: image.length,
  };
  page.ele({ upload }).ele('contents', { encoding: 'base64' }).txt(image.toString('base64'));
  return page;
}

function toXml(element: XMLBuilder): string {
  return `${element.toString({ prettyPrint: true })}\n`;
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
