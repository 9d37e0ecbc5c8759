import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { LIMITS } from '../../platform/limits.js';
import type { StreamTokenEntity } from './stream-token.entity.js';

type TokenKey = Pick<StreamTokenEntity, 'campaignId' | 'hash'>;
type NewToken = Omit<StreamTokenEntity, 'createdAt' | 'expiresAt'>;

const NEXT_EXPIRY = sql`now() + make_interval(mins => ${LIMITS.streamTokenMinutes})`;

@Injectable()
export class StreamTokensRepository {
  findUnexpired(db: Db, { campaignId, hash }: TokenKey): Promise<StreamTokenEntity | undefined> {
    return db.row(sql`
      SELECT * FROM stream_tokens WHERE campaign_id = ${campaignId} AND hash = ${hash} AND expires_at > now()`);
  }

  /** Returns when the token expires. */
  async insert(db: Db, { campaignId, hash, keyHash, readAs }: NewToken): Promise<Date> {
    const [{ expiresAt }] = (await db.rows(sql`
      INSERT INTO stream_tokens (campaign_id, hash, key_hash, read_as, created_at, expires_at)
      VALUES (${campaignId}, ${hash}, ${keyHash}, ${readAs}, now(), ${NEXT_EXPIRY})
      RETURNING expires_at`)) as [{ expiresAt: Date }];
    return expiresAt;
  }

  /** Puts off the token's expiry, up to its longest life. Returns false if it has expired. */
  async extend(db: Db, { campaignId, hash }: TokenKey): Promise<boolean> {
    const token = await db.row(sql`
      WITH extended AS (
        UPDATE stream_tokens
        SET expires_at = least(${NEXT_EXPIRY}, created_at + make_interval(hours => ${LIMITS.streamTokenHours}))
        WHERE campaign_id = ${campaignId} AND hash = ${hash} AND expires_at > now()
        RETURNING expires_at)
      SELECT FROM extended WHERE expires_at > now()`);
    return token !== undefined;
  }

  deleteExpired(db: Db): Promise<void> {
    return db.run(sql`DELETE FROM stream_tokens WHERE expires_at <= now()`);
  }
}
