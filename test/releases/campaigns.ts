import type { Client } from '../support/client.js';
import { MODULE_FIXTURES } from '../support/fixtures/index.js';

export interface ReleaseCampaign {
  game: Client;
  /** Values for the placeholders in paths. */
  ids: Record<string, string>;
}

// With no `present`, ages would depend on the day of the test.
const SETTINGS = { present: '1990', public: true };

/** Creates a campaign for each ruleset, and two more with the remaining records and events. */
export async function createReleaseCampaigns(admin: Client): Promise<ReleaseCampaign[]> {
  const campaigns = [await createCampaignWithEverything(admin), await createPrizeCampaign(admin)];
  for (const { id } of await admin.all('/v1/rulesets'))
    campaigns.push(await createRulesetCampaign(admin, id));
  await (await admin.newCampaign({ name: 'Deleted' })).delete('');
  return campaigns;
}

async function createRulesetCampaign(admin: Client, ruleset: string) {
  const game = await admin.newCampaign({ ...SETTINGS, name: ruleset, ruleset });
  await game.addCharacters('Connor', 'Kurgan', 'Ramírez', 'Duncan');
  await game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
  await game.post('beheadings', { victim: 'ramirez', victor: 'kurgan', date: 'c. 1542' });
  const duel = await game.post('duels', { combatants: ['connor', 'duncan'], seed: 'any' });
  const [{ character, options }] = duel.awaiting;
  const move = options.includes('next-round') ? 'next-round' : options[0];
  await game.post(`duels/${duel.id}/moves`, { character: character.id, move });
  return { game, ids: { character: 'connor', duel: duel.id } };
}

async function createPrizeCampaign(admin: Client) {
  const game = await admin.newCampaign({ ...SETTINGS, name: 'The Prize' });
  await game.addCharacters('Connor', 'Kurgan', 'Fasil');
  await game.post('gathering', { date: '1985' });
  await game.post('beheadings', { victim: 'fasil', victor: 'kurgan', date: 'unknown' });
  await game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1986' });
  await game.post('prize', { claimant: 'connor' });
  return { game, ids: {} };
}

async function createCampaignWithEverything(admin: Client) {
  const game = await admin.newCampaign({ ...SETTINGS, name: 'Everything', ruleset: 'quickened' });
  const ids: Record<string, string> = {};
  for (const { populate } of MODULE_FIXTURES) Object.assign(ids, await populate?.(game));
  for (const { populateUnarchived } of MODULE_FIXTURES)
    Object.assign(ids, await populateUnarchived?.(game));
  await addAndDeleteRecords(game);
  await addActionsAndReports(game);
  await addInterruptedDuel(game);
  return { game, ids };
}

/** Creates, changes and deletes a record of each kind. */
async function addAndDeleteRecords(game: Client) {
  const drafts: [string, object, object][] = [
    ['characters', { name: 'Draft' }, { name: 'Redraft' }],
    ['places', { name: 'Draft' }, { name: 'Redraft' }],
    ['chronicles', { title: 'Draft', subject: 'kurgan' }, { title: 'Redraft' }],
    ['chronicles/highlander/entries', { title: 'Draft', body: 'Text' }, { title: 'Redraft' }],
    ['reports', { victim: 'fasil', victor: 'connor' }, { confidence: 'high' }],
    ['beheadings', { victim: 'fasil', victor: 'kurgan', date: '1900' }, { notes: 'Redraft' }],
  ];
  for (const [list, record, change] of drafts) {
    const { id } = await game.post(list, record);
    await game.patch(`${list}/${id}`, change);
    await game.delete(`${list}/${id}`);
  }
}

async function addActionsAndReports(game: Client) {
  await game.addCharacters('Grayson', { name: 'Methos', visibility: 'storyteller' });
  const practice = { reason: 'Practice', sheet: { abilities: { melee: 4 } }, date: '1950' };
  await game.post('characters/grayson/adjustments', practice);
  await game.post('characters/grayson/actions', { type: 'wound', details: { levels: 1 } });
  for (const verdict of ['reject', 'confirm']) {
    const { id } = await game.post('reports', { victim: 'grayson', victor: 'methos' });
    await game.post(`reports/${id}/${verdict}`);
  }
  await game.send('POST', 'places', { name: 'Paris' }, { 'idempotency-key': 'paris' });
}

async function addInterruptedDuel(game: Client) {
  await game.addCharacters('Amanda', 'Luther', 'Rebecca', 'Raven');
  const opening = { combatants: ['amanda', 'luther'], date: '1960' };
  await game.delete(`duels/${(await game.post('duels', opening)).id}`);
  const { id } = await game.post('duels', opening);
  await game.post(`duels/${id}/join`, { character: 'rebecca', side: 'amanda', override: true });
  await game.post(`duels/${id}/move-to`, { place: 'glenfinnan' });
  await game.post(`duels/${id}/break-off`);
  await game.post('characters/amanda/merge', { into: 'raven' });
}
