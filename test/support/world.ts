import { AREAS } from './areas/index.js';
import type { Client } from './client.js';

/** A campaign with at least one row in every table, and the ids that paths need. */
export async function newWorld(admin: Client, settings: object = {}) {
  const game = await admin.newCampaign({ ruleset: 'quickened', present: '1990', ...settings });
  const ids: Record<string, string> = {};
  for (const { populate } of AREAS) Object.assign(ids, await populate?.(game));
  return { game, ids };
}
