import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { KnownName } from '../reading/names/known-names.js';

@Injectable()
export class KnownNamesRepository {
  /** Every name, alias, slug and tag of the campaign's characters, places and groups. */
  list({ db, campaign }: Scope): Promise<KnownName[]> {
    return db.rows(sql`
      WITH own AS (SELECT name, slug, aliases, tags FROM characters WHERE campaign_id = ${campaign.id})
      SELECT 'character' AS kind, unnest(ARRAY[name, slug]) AS name FROM own
      UNION ALL SELECT 'character', json_array_elements(aliases)->>'name' FROM own
      UNION ALL SELECT DISTINCT 'tag', json_array_elements_text(tags) FROM own
      UNION ALL SELECT 'group', name FROM groups WHERE campaign_id = ${campaign.id}
      UNION ALL SELECT 'place', name FROM places WHERE campaign_id = ${campaign.id}
      UNION ALL SELECT 'place', json_array_elements(aliases)->>'name' FROM places WHERE campaign_id = ${campaign.id}`);
  }
}
