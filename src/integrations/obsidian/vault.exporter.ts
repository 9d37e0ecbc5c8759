import { Injectable } from '@nestjs/common';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { Exporter } from '../import-export/file-formats.js';
import { toRecordKey } from '../wiki-pages/marked-section.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { toMarkdown } from '../wiki-pages/writers/markdown.js';
import { withPage } from './note.js';
import { PORTRAITS_FOLDER } from './portraits-folder.js';

const OPTIONS = {
  // A zip keeps local time, so the same pages make the same bytes in every time zone.
  lastModDate: new Date(2000, 0, 1),
  extendedTimestamp: false,
  useWebWorkers: false,
};

/** The notes and portraits that a sync into an empty folder would write. */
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
    const portraits = new Set<string>();
    for await (const page of this.pages.all(scope)) {
      const owner = { campaign: scope.campaign.id, record: toRecordKey(page) };
      const note = new TextEncoder().encode(withPage('', owner, toMarkdown(page))?.text);
      await zip.add(`${page.title}.md`, new Uint8ArrayReader(note));
      if (!page.portrait || portraits.has(page.portrait.file)) continue;
      portraits.add(page.portrait.file);
      const image = await this.pages.readPortrait(scope, page);
      // An image is compressed already.
      if (image)
        await zip.add(
          `${PORTRAITS_FOLDER}/${page.portrait.file}`,
          new Uint8ArrayReader(new Uint8Array(image)),
          { level: 0 },
        );
    }
    await zip.close();
  }
}
