import type { Client } from './client.js';
import { MODULE_FIXTURES } from './fixtures/index.js';

type Ids = Record<string, string>;

let original: Promise<{ archive: object; ids: Ids }> | undefined;

/** Creates a campaign with a row in every table. Also returns ids for the placeholders in paths. */
export async function createFullCampaign(admin: Client, settings: object = {}) {
  // Sweeps need hundreds of campaigns, and restoring an archive is faster than repeating writes.
  const { archive, ids: archivedIds } = await (original ??= buildArchive(admin));
  const game = await admin.newCampaign();
  await game.post('import', archive);
  await game.patch('', settings);
  const ids = { ...archivedIds };
  for (const { populateUnarchived } of MODULE_FIXTURES)
    Object.assign(ids, await populateUnarchived?.(game));
  return { game, ids };
}

async function buildArchive(admin: Client) {
  const game = await admin.newCampaign({ ruleset: 'quickened', present: '1990' });
  const ids: Ids = {};
  for (const { populate } of MODULE_FIXTURES) Object.assign(ids, await populate?.(game));
  const archive = await game.get('export');
  await game.delete('?erase=true');
  return { archive, ids };
}
