import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { readEventBatches } from '../../core/event-store/event-log.repository.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import { RECORD_NAMES, type RecordName } from '../../core/records/record-tables.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { Exporter } from '../import-export/file-formats.js';
import { ArchiveChecksum, FORMAT, memberFor } from './archive-format.js';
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

  /** Writes the JSON a batch at a time, with each record on its own line. */
  async export(scope: Scope, file: ScratchFile): Promise<void> {
    const checksum = new ArchiveChecksum();
    const writeList = async (member: string, batches: AsyncIterable<object[]>): Promise<void> => {
      await file.write(`,\n"${member}":[`);
      let written = 0;
      for await (const batch of batches) {
        for (const item of batch) checksum.add(member, item);
        const lines = batch.map((item) => `${written++ > 0 ? ',' : ''}\n${JSON.stringify(item)}`);
        await file.write(lines.join(''));
      }
      await file.write('\n]');
    };

    const campaign = this.campaigns.find(scope);
    checksum.add('format', FORMAT);
    checksum.add('campaign', campaign);
    await file.write(`{"format":${FORMAT},\n"campaign":${JSON.stringify(campaign)}`);
    for (const name of RECORD_NAMES)
      await writeList(memberFor(name), this.readRecords(scope, name));
    if (scope.viewer.reads('history')) await writeList('events', readEvents(scope));
    await file.write(`,\n"checksum":"${checksum.value}"}\n`);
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
    yield batch.map(({ campaignId: _campaignId, revision, ...event }) => ({
      ...(revision && { revision }),
      ...event,
    }));
  }
}
