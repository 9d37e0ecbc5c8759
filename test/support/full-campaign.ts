import { AREAS } from './fixtures/index.js';
import type { Client } from './client.js';

type Ids = Record<string, string>;

let original: Promise<{ archive: object; ids: Ids }> | undefined;

/** A campaign with at least one row in every table, and the ids that paths need. */
export async function newWorld(admin: Client, settings: object = {}) {
  // Sweeps need hundreds, and restoring one is quicker than telling it again.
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
