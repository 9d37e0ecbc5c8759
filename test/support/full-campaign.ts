import { AREAS } from './fixtures/index.js';
import type { Client } from './client.js';

type Ids = Record<string, string>;

let original: Promise<{ archive: object; ids: Ids }> | undefined;

/** Creates a campaign with a row in every table. Also returns ids for the placeholders in paths. */
export async function newWorld(admin: Client, settings: object = {}) {
  // Sweeps need hundreds of campaigns, and restoring an archive is faster than repeating writes.
  const { archive, ids: told } = await (original ??= tell(admin));
  const game = await admin.newCampaign();
  await game.post('import', archive);
  await game.patch('', settings);
  const ids = { ...told };
  for (const { equip } of AREAS) Object.assign(ids, await equip?.(game));
  return { game, ids };
}

async function tell(admin: Client) {
  const game = await admin.newCampaign({ ruleset: 'quickened', present: '1990' });
  const ids: Ids = {};
  for (const { populate } of AREAS) Object.assign(ids, await populate?.(game));
  const archive = await game.get('export');
  await game.delete('');
  return { archive, ids };
}
