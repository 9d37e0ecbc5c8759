import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { readEventBatches } from '../../core/event-store/event-log.repository.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import { RECORD_NAMES, RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { Exporter } from '../import-export/exporter.js';
import { FORMAT } from './archive-format.js';
import { ArchiveWriter } from './archive-writer.js';
import { ArchiveRepository } from './archive.repository.js';

@Injectable()
export class ArchiveExporter extends Exporter {
  readonly format = 'archive';
  readonly mediaType = 'application/json';
  readonly extension = 'json';

  constructor(
    private readonly campaigns: CampaignsService,
    private readonly registry: RecordRegistry,
    private readonly repository: ArchiveRepository,
  ) {
    super();
  }

  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const writer = new ArchiveWriter(file);
    await writer.value('format', FORMAT);
    await writer.value('campaign', this.campaigns.find(scope));
    for (const name of RECORD_NAMES)
      await writer.list(RECORD_TABLES[name], this.readRecords(scope, name));
    if (scope.viewer.reads('history')) await writer.list('events', readEvents(scope));
    await writer.end();
  }

  private async *readRecords(scope: Scope, name: RecordName): AsyncGenerator<object[]> {
    for await (const ids of this.repository.readIdBatches(scope, name)) {
      const found = await this.registry.reader(name).findByIds(scope, ids);
      const seen = new Map(found.map((record) => [record.id, record]));
      yield ids.flatMap((id) => seen.get(id) ?? []);
    }
  }
}

async function* readEvents({ db, campaign }: Scope): AsyncGenerator<object[]> {
  for await (const batch of readEventBatches(db, campaign.id)) {
    yield batch.map(({ campaignId: _campaignId, ...event }) => event);
  }
}
