import sql from 'sql-template-tag';

/** For a row of `invites`: whether it can still be accepted. */
export const IS_OPEN_INVITE = sql`(NOT is_accepted AND expires_at > now())`;

/** The keys, and those that open invites will give. An invite's key takes the invite's id. */
export const PRESENT_AND_INVITED_KEYS = sql`(
  SELECT campaign_id, id, role, characters FROM keys
  UNION ALL SELECT campaign_id, id, role, characters FROM invites WHERE ${IS_OPEN_INVITE}) granted`;
