import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { StoredImage } from './portrait.schemas.js';

/** An image has no visibility of its own: the caller must have found its character first. */
@Injectable()
export class ImagesRepository {
  async has({ db, campaign }: Scope, id: string): Promise<boolean> {
    const row = await db.row(sql`
      SELECT FROM images WHERE campaign_id = ${campaign.id} AND id = ${id}`);
    return row !== undefined;
  }

  async find({ db, campaign }: Scope, id: string): Promise<StoredImage | undefined> {
    const event = await db.row<{ data: StoredImage }>(sql`
      SELECT data FROM events WHERE campaign_id = ${campaign.id} AND sequence = (
        SELECT sequence FROM images WHERE campaign_id = ${campaign.id} AND id = ${id})`);
    return event?.data;
  }
}
