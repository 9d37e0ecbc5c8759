import sql, { raw, type Sql } from 'sql-template-tag';
import { SUBJECTS } from './revision-outline.js';

/** The id of the revision that holds the event with this sequence number. */
export function revisionIdAt(campaignId: string, sequence: Sql): Sql {
  return sql`(
    SELECT id FROM revisions WHERE campaign_id = ${campaignId} AND first_sequence <= ${sequence}
    ORDER BY first_sequence DESC LIMIT 1)`;
}

/** True for an event that changes a record, as `toSketch` decides. */
export function changesRecord(alias: string): Sql {
  const e = raw(alias);
  return sql`CASE WHEN ${e}.type = 'deed.moved' THEN FALSE
    WHEN ${e}.type = 'deed.rejudged' THEN ${e}.data#>>'{judged,parts,0,characterId}' IS DISTINCT FROM ${e}.data->>'id'
    WHEN ${e}.type LIKE 'deed.%' THEN ${e}.data#>>'{deed,facts,kind}' <> 'birth'
    ELSE split_part(${e}.type, '.', 1) = ANY(${SUBJECTS}) END`;
}

/** True for the events of the campaign's settings, as the index `events_of_campaign` has it. */
export function isCampaignEvent(alias: string): Sql {
  return raw(`${alias}.type IN ('campaign.created', 'campaign.updated')`);
}
