import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import {
  Dependent,
  type RecordDeletion,
  type CharacterMerge,
} from '../../core/records/dependents.js';
import type { WriteScope } from '../../core/auth/scope.js';

/** Keeps each player's key to the characters that there are. */
@Injectable()
export class PlayedCharacters extends Dependent {
  release(tx: WriteScope, { id }: RecordDeletion): Promise<void> {
    return replace(tx, id, null);
  }

  follow(tx: WriteScope, { from, into }: CharacterMerge): Promise<void> {
    return replace(tx, from, into);
  }
}

function replace({ db, campaign }: WriteScope, old: string, heir: string | null): Promise<void> {
  return db.run(sql`
    UPDATE keys SET characters = to_json(array_remove(ARRAY(
      SELECT DISTINCT CASE WHEN played = ${old} THEN ${heir} ELSE played END
      FROM json_array_elements_text(characters) played), NULL))
    WHERE campaign_id = ${campaign.id} AND jsonb_exists(characters::jsonb, ${old})`);
}
