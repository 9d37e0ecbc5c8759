import { Injectable } from '@nestjs/common';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { Exporter } from '../import-export/file-formats.js';
import { toRecordKey } from '../wiki-pages/marked-section.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { toMarkdown } from '../wiki-pages/writers/markdown.js';
import { withPage } from './note.js';

const OPTIONS = {
  // A zip keeps local time, so the same pages make the same bytes in every time zone.
  lastModDate: new Date(2000, 0, 1),
  extendedTimestamp: false,
  useWebWorkers: false,
};

/** The notes that a sync into an empty folder would write. */
@Injectable()
export class VaultExporter extends Exporter {
  readonly format = 'obsidian';
  readonly mediaType = 'application/zip';
  readonly extension = 'zip';

  constructor(private readonly pages: PagesService) {
    super();
  }

  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const output = new WritableStream<Uint8Array>({ write: (chunk) => file.write(chunk) });
    const zip = new ZipWriter(output, OPTIONS);
    for await (const page of this.pages.all(scope)) {
      const owner = { campaign: scope.campaign.id, record: toRecordKey(page) };
      const note = new TextEncoder().encode(withPage('', owner, toMarkdown(page))?.text);
      await zip.add(`${page.title}.md`, new Uint8ArrayReader(note));
    }
    await zip.close();
  }
}
