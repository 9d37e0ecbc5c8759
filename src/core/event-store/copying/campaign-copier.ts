import { Injectable } from '@nestjs/common';
import { without } from 'es-toolkit';
import type { Db } from '../../../platform/database/db.js';
import { Problem } from '../../api/problems/problem.js';
import { CampaignEntity } from '../entities/campaign.entity.js';
import { EventReplayer } from '../event-replayer.js';
import { Projector } from '../projections/projector.js';
import { CampaignCopyRepository, type CampaignCopy } from './campaign-copy.repository.js';

/**
 * Starts a campaign within the caller's transaction. Its row has its id for a slug until an event
 * gives it another, since a real slug needs a lock that all new campaigns wait for.
 */
@Injectable()
export class CampaignCopier {
  constructor(
    private readonly repository: CampaignCopyRepository,
    private readonly projector: Projector,
    private readonly replayer: EventReplayer,
  ) {}

  /** Gives the campaign another's log, and the tables that follow from it. */
  async copy(db: Db, copy: CampaignCopy): Promise<CampaignEntity> {
    const { tables, recountedTables } = this.projector;
    if (copy.lastSequence === undefined) {
      await this.repository.copy(db, copy, without(tables, CampaignEntity, ...recountedTables));
    } else {
      await this.repository.copy(db, copy, []);
      await this.replayer.replayContent(db, copy.id);
    }
    const end = await this.repository.findLogEnd(db, copy.id);
    if (!end) throw Problem.notFound('campaign', copy.sourceId);
    return this.insertRow(db, copy.id, end.settings, end.sequence);
  }

  /** Gives the campaign an empty log, whose first event the caller must append. */
  startEmpty(db: Db, id: string, settings: object): Promise<CampaignEntity> {
    return this.insertRow(db, id, settings, 0);
  }

  private async insertRow(
    db: Db,
    id: string,
    settings: object,
    sequence: number,
  ): Promise<CampaignEntity> {
    const campaign = { ...settings, id, slug: id, sortName: '', sequence } as CampaignEntity;
    await this.repository.insertCampaign(db, campaign);
    return campaign;
  }
}
