import { Injectable } from '@nestjs/common';
import { chunk, pick, union } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { BATCH_SIZE } from '../../../core/event-store/event-batches.js';
import { readEventBatches } from '../../../core/event-store/event-log.repository.js';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { Projector } from '../../../core/event-store/projections/projector.js';
import { RowChanges } from '../../../core/event-store/projections/row-changes.js';
import { DEED_PROSE } from '../../../core/prose/prose-kind.js';
import type { BaseRecord, RecordKind } from '../../../core/records/record-kind.js';
import { DeedEntity, LifeEntity } from '../../../core/timeline/entities/deed.entity.js';
import { livesIn, type Deed } from '../../../domain/timeline/deed.js';
import { seenByAll, type Secrecy } from '../../../domain/visibility.js';
import { DeedsRepository } from '../../../modules/deeds/deeds.repository.js';
import { DuelEntity } from '../../../modules/duels/duel.entity.js';
import { DuelsRepository } from '../../../modules/duels/duels.repository.js';
import { RECORD_KINDS } from '../../../modules/record-kinds.js';
import { keepLaterSecrets } from './keep-later-secrets.js';
import { StoryRepository } from './story.repository.js';

/** The last state of each thing that was saved after a revision, by id, even if it is deleted now. */
interface LaterStates {
  readonly records: Map<string, StoredEvent>;
  readonly deeds: Map<string, Deed>;
  readonly duels: Map<string, Secrecy>;
}

const DEED_SECRETS = ['visibility', 'victorVisibility', 'knownTo', 'notes'] as const;

/** Hides, in a copy of a campaign's earlier state, what the campaign has hidden since. */
@Injectable()
export class LaterSecrets {
  constructor(
    private readonly projector: Projector,
    private readonly repository: StoryRepository,
    private readonly deeds: DeedsRepository,
    private readonly duels: DuelsRepository,
  ) {}

  /** Changes the copy's tables and not its log, so its transaction must be rolled back. */
  async hide(copy: Scope, source: Scope['campaign']): Promise<Scope> {
    const { campaign } = copy;
    const later = await readLaterStates(copy, source.id);
    await this.hideInRecords(copy, later);
    await this.hideInDeeds(copy, later);
    await this.hideDuels(copy, later);
    const openSheets = campaign.openSheets && source.openSheets;
    const secretFields = union(campaign.secretFields, source.secretFields);
    return { ...copy, campaign: { ...campaign, openSheets, secretFields } };
  }

  private async hideInRecords(copy: Scope, later: LaterStates): Promise<void> {
    const records = await this.repository.listRecords(copy);
    const events = RECORD_KINDS.flatMap((kind) =>
      records[kind.name].flatMap((record: BaseRecord) => {
        const event = later.records.get(record.id);
        if (!event) return [];
        const data = keepLaterSecrets(kind, record, event.data as BaseRecord);
        return { ...event, type: `${kind.name}.updated`, data };
      }),
    );
    for (const batch of chunk(events, BATCH_SIZE))
      await this.projector.apply(copy.db, copy.campaign.id, batch);
  }

  private async hideInDeeds(copy: Scope, later: LaterStates): Promise<void> {
    for (const ids of chunk([...later.deeds.keys()], BATCH_SIZE)) {
      const rows = new RowChanges();
      for (const deed of await this.deeds.findByIds(copy, ids)) {
        const kept = keepLaterSecrets<Deed>(DEED_PROSE, deed, later.deeds.get(deed.id) ?? deed);
        rows.patch(DeedEntity, deed.id, pick(kept, DEED_SECRETS));
        rows.updateAudiences(LifeEntity, livesIn(deed));
      }
      await this.projector.apply(copy.db, copy.campaign.id, [], rows);
    }
  }

  private async hideDuels(copy: Scope, later: LaterStates): Promise<void> {
    for (const ids of chunk([...later.duels.keys()], BATCH_SIZE)) {
      const rows = new RowChanges();
      for (const duel of await this.duels.findByIds(copy, ids))
        rows.patch(DuelEntity, duel.id, seenByAll(duel, later.duels.get(duel.id) ?? duel));
      await this.projector.apply(copy.db, copy.campaign.id, [], rows);
    }
  }
}

async function readLaterStates({ db, campaign }: Scope, sourceId: string): Promise<LaterStates> {
  const saves = new Set(RECORD_KINDS.flatMap(({ saveEvents }: RecordKind) => saveEvents));
  const later: LaterStates = { records: new Map(), deeds: new Map(), duels: new Map() };
  for await (const events of readEventBatches(db, sourceId, campaign.sequence)) {
    for (const event of events) {
      const { type } = event;
      const data = event.data as { id: string; deed?: Deed } & Partial<Secrecy>;
      const { id, deed, visibility, knownTo = [] } = data;
      if (saves.has(type)) later.records.set(id, event);
      else if (type.startsWith('deed.') && deed) later.deeds.set(id, deed);
      else if (type.startsWith('duel.') && visibility) later.duels.set(id, { visibility, knownTo });
    }
  }
  return later;
}
