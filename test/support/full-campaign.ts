import type { Client } from './client.js';
import { MODULE_FIXTURES } from './fixtures/index.js';

type Ids = Record<string, string>;

interface Campaign {
  game: Client;
  ids: Ids;
}

let original: Promise<{ archive: object; ids: Ids }> | undefined;

/** Creates a campaign with a row in every table. Also returns ids for the placeholders in paths. */
export async function createFullCampaign(admin: Client, settings: object = {}) {
  const campaign = await restoreCampaign(admin);
  await campaign.game.patch('', settings);
  return addUnarchived(campaign);
}

/** Like `createFullCampaign`, but adds keys, feeds and webhooks only if `path` needs their ids. */
export async function createCampaignForPath(admin: Client, path: string) {
  const campaign = await restoreCampaign(admin);
  const placeholders = path.match(/(?<=\{)\w+/g) ?? [];
  return placeholders.every((name) => name in campaign.ids) ? campaign : addUnarchived(campaign);
}

// Sweeps need hundreds of campaigns, and restoring an archive is faster than repeating writes.
async function restoreCampaign(admin: Client): Promise<Campaign> {
  const { archive, ids } = await (original ??= buildArchive(admin));
  const game = await admin.newCampaign();
  await game.post('import', archive);
  return { game, ids: { ...ids, campaign: game.campaign } };
}

async function addUnarchived({ game, ids }: Campaign): Promise<Campaign> {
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
