import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { Exporter } from '../import-export/exporter.js';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import { toRecordKey, wrapInMarkers } from '../wiki-pages/marked-section.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { toWikitext } from '../wiki-pages/writers/wikitext.js';
import { DUMP_END, DUMP_START, pageElement } from './dump.js';
import { toSectionBody } from './wiki-section.js';

const BATCH_CHARACTERS = 250_000;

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
      batch += pageElement({ id: ++id, title, text, time });
      if (batch.length < BATCH_CHARACTERS) continue;
      await file.write(batch);
      batch = '';
    }
    await file.write(batch + DUMP_END);
  }
}
