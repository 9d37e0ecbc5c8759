import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { ForkEntity } from './fork.entity.js';

@Injectable()
export class ForksRepository {
  /** The campaign against whose limit a fork of this one counts. */
  async findOriginId({ manager }: Db, campaignId: string): Promise<string> {
    return (await manager.findOneBy(ForkEntity, { campaignId }))?.originId ?? campaignId;
  }

  count(db: Db, originId: string): Promise<number> {
    return db.count(sql`SELECT count(*) FROM forks WHERE origin_id = ${originId}`);
  }

  async insert({ manager }: Db, fork: ForkEntity): Promise<void> {
    await manager.insert(ForkEntity, fork);
  }
}
