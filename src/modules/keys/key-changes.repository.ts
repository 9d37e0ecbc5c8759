import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { PRESENT_AND_INVITED_KEYS } from './grants.sql.js';
import type { KeyChangeEntity } from './key-change.entity.js';
import type { KeyEntity } from './key.entity.js';

export type KeyChange = Pick<KeyChangeEntity, 'keyId' | 'before' | 'after'>;

@Injectable()
export class KeyChangesRepository {
  /** The players' keys and open invites that play any of these characters, or that have one of `keyIds`. */
  findKeys(
    { db, campaign }: Scope,
    characterIds: readonly string[],
    keyIds: readonly string[] = [],
  ): Promise<Pick<KeyEntity, 'id' | 'characters'>[]> {
    return db.rows(sql`
      SELECT id, characters FROM ${PRESENT_AND_INVITED_KEYS} WHERE campaign_id = ${campaign.id} AND (
        jsonb_exists_any(characters::jsonb, ${characterIds}::text[]) OR (role = 'player' AND id = ANY(${keyIds})))`);
  }

  /** The changes that a revision made, the last first. */
  list({ db, campaign }: Scope, revision: RevisionEntity): Promise<KeyChange[]> {
    return db.rows(sql`
      SELECT key_id, before, after FROM key_changes
      WHERE campaign_id = ${campaign.id} AND sequence BETWEEN ${revision.firstSequence} AND ${revision.lastSequence}
      ORDER BY sequence DESC`);
  }

  /** Gives the keys and invites their new characters, and records the changes under `sequence`. */
  apply({ db, campaign }: Scope, sequence: number, changes: readonly KeyChange[]): Promise<void> {
    return db.run(sql`
      WITH change AS (
        INSERT INTO key_changes SELECT ${campaign.id}, ${sequence}, *
        FROM json_to_recordset(${JSON.stringify(changes)}) c ("keyId" uuid, before json, after json)
        RETURNING key_id, after),
      invited AS (
        UPDATE invites SET characters = change.after FROM change
        WHERE campaign_id = ${campaign.id} AND id = change.key_id)
      UPDATE keys SET characters = change.after FROM change
      WHERE campaign_id = ${campaign.id} AND id = change.key_id`);
  }
}
