import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { readEventBatches } from '../../core/event-store/event.repository.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { CharactersService } from '../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../modules/chronicles/entries/entries.service.js';
import { DeedReader } from '../../modules/deeds/deed-reader.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { PlacesService } from '../../modules/places/places.service.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { Exporter } from '../import-export/exporter.js';
import { FORMAT, SECTION_NAMES, SECTIONS, type Section } from './archive-format.js';
import { ArchiveWriter } from './archive-writer.js';

const BATCH = 250;

interface Reader {
  /** Those of these records that the viewer sees, in any order. */
  findByIds(scope: Scope, ids: readonly string[]): Promise<readonly { id: string }[]>;
}

@Injectable()
export class ArchiveExporter extends Exporter {
  readonly format = 'archive';
  readonly mediaType = 'application/json';
  readonly extension = 'json';
  private readonly readers: Record<Section, Reader>;

  constructor(
    private readonly campaigns: CampaignsService,
    characters: CharactersService,
    places: PlacesService,
    deeds: DeedReader,
    chronicles: ChroniclesService,
    entries: EntriesService,
    reports: ReportsService,
    duels: DuelsService,
  ) {
    super();
    this.readers = {
      characters,
      places,
      deeds: {
        findByIds: async (scope, ids) =>
          deeds.views(scope, await deeds.records(scope, sql`d.id = ANY(${ids})`)),
      },
      chronicles,
      entries,
      reports,
      duels,
    };
  }

  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const writer = new ArchiveWriter(file);
    await writer.value('format', FORMAT);
    await writer.value('campaign', this.campaigns.find(scope));
    for (const section of SECTION_NAMES) await writer.list(section, this.records(scope, section));
    if (scope.viewer.reads('history')) await writer.list('events', events(scope));
    await writer.end();
  }

  // A cursor goes through the table once, where each page of a list would count its total.
  private async *records(scope: Scope, section: Section): AsyncGenerator<object[]> {
    const { db, campaign } = scope;
    const cursor = raw(`archived_${section}`);
    await db.run(sql`
      DECLARE ${cursor} NO SCROLL CURSOR FOR
      SELECT id FROM ${raw(section)} WHERE campaign_id = ${campaign.id}
      ORDER BY ${raw(SECTIONS[section])}, id`);
    for (;;) {
      const rows = await db.rows<{ id: string }>(sql`FETCH ${raw(`${BATCH}`)} FROM ${cursor}`);
      if (rows.length === 0) return;
      const ids = rows.map(({ id }) => id);
      const found = await this.readers[section].findByIds(scope, ids);
      const seen = new Map(found.map((record) => [record.id, record]));
      yield ids.flatMap((id) => seen.get(id) ?? []);
    }
  }
}

async function* events({ db, campaign }: Scope): AsyncGenerator<object[]> {
  for await (const batch of readEventBatches(db, campaign.id)) {
    yield batch.map(({ campaignId: _campaignId, ...event }) => event);
  }
}
