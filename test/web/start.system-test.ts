import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { SessionsService } from '../../src/modules/sessions/sessions.service.js';
import { useService } from '../support/service.js';
import { useReceivers } from '../support/webhook-receiver.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see } from './support/page.js';

const service = useService();
const open = useBrowser();
const newReceiver = useReceivers();

const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const stored = (page: Page) =>
  page.evaluate<string>('JSON.stringify([localStorage, sessionStorage, history.state, location])');

test("the terminal's link leads to a campaign, and its invite signs a player in", async () => {
  const token = (await service.app.get(SessionsService).issueAdminToken())!;
  const page = await open(service.admin.as(), `/sign-in#${token}`);
  await link(page, 'Start your first campaign').click();
  expect(await stored(page)).not.toContain(token);
  await box(page, 'Name').fill('Paris');
  await page.getByRole('radio', { name: 'The Quickened' }).check();
  await press(page, 'Start the campaign');

  await link(page, 'Invite your players').click();
  await press(page, 'Invite someone');
  await box(page, 'Their name').fill('Sam');
  await pick(page, 'Plays', 'Amanda', 'Add “Amanda”');
  await see(page, 'Amanda is added.');
  await press(page, 'Make the link');
  await see(page, 'This link opens only on this computer');
  await expectAccessible(page);
  const url = await box(page, 'Invite link').inputValue();
  expect(await stored(page)).not.toContain('qi_');

  const player = await open(service.admin.as(), url, PHONE);
  await see(player, 'You are invited as a player, to play Amanda.');
  expect(await service.admin.names('/v1/campaigns/paris/invites')).toEqual(['Sam']);
  await press(player, 'Accept the invite');
  await player.waitForURL('**/campaigns/paris');
  expect(await service.admin.names('/v1/campaigns/paris/keys')).toEqual(['Sam']);
  expect((await service.admin.get('/v1/campaigns/paris')).ruleset).toBe('quickened');
});

test('a pasted key returns to the page asked for, and can delete and restore its campaign', async () => {
  const campaign = await service.admin.newCampaign({ name: 'Glencoe' });
  const { key } = await campaign.withRole('storyteller');
  const page = await open(campaign.as(), 'settings', PHONE);
  await page.evaluate(`localStorage['quickening draft admin  new campaign'] = '"A secret plan"'`);
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Your key or link').fill('qk_wrong');
  await press(page, 'Sign in');
  await see(page, 'This key is not valid');
  await page.getByLabel('Your key or link').fill(` export KEY="${key}" `);
  expect(await stored(page)).not.toContain(key);
  await press(page, 'Sign in');

  await press(page, 'Delete Glencoe');
  expect(await stored(page)).not.toContain('A secret plan');
  await press(page, 'Delete');
  await press(page, 'Restore Glencoe');
  await link(page, 'Glencoe').waitFor();
  expect(await service.admin.names('/v1/deleted-campaigns')).toEqual([]);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await link(tab, 'Glencoe').waitFor();
  await tab.evaluate(`sessionStorage.job = 'A secret plan'; localStorage.foreign = 'Not ours'`);
  await press(page, 'Sign out');
  await press(page.getByRole('dialog'), 'Sign out');
  await see(tab, 'You are reading as a guest');
  expect((await stored(tab)).match(/A secret plan|Not ours/g)).toEqual(['Not ours']);
});

test("a fork by a campaign's own key loses neither key, and is compared with its source", async () => {
  const source = await service.admin.newCampaign({ name: 'Source' });
  await source.addCharacters('Connor', 'Kurgan');
  await source.post('beheadings', { victor: 'connor', victim: 'kurgan', date: '1985' });
  const page = await open(await source.withRole('storyteller'), 'settings/forks', PHONE);
  await press(page, 'Make a fork');
  await box(page, 'Name').fill('Before');
  await box(page, 'Keep the story up to').fill('1984');
  await press(page, 'Make the fork');

  await page.getByLabel('I have saved the fork’s key').check();
  await press(page, 'Give me a key to come back with');
  const key = await box(page, 'Your key to Source').inputValue();
  await page.getByLabel('I have saved a key to Source').check();
  await press(page, 'Switch to the fork');
  await page.waitForURL('**/campaigns/before-*');

  await page.goto(`${page.url()}/settings/forks`);
  await page.getByLabel('A key to the other campaign').fill(key);
  await press(page, 'Compare');
  await see(page.getByRole('row', { name: /^Kurgan Alive/ }), 'Killed by Connor, 1985');
  await expectAccessible(page);
});

test("a webhook is added and tested, and a guest's export has no secret", async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor', { name: 'Methos', visibility: 'storyteller' });
  const receiver = await newReceiver();
  const page = await open(storyteller, 'settings/webhooks');
  await press(page, 'Add a webhook');
  await page.getByLabel('Send to').selectOption('A program of your own');
  await box(page, 'Address').fill(receiver.url);
  expect(await stored(page)).not.toContain(receiver.url);
  await press(page, 'Save');

  // A page that came by plain HTTP has no such object.
  await page.evaluate('delete Navigator.prototype.clipboard');
  await press(page, 'Copy Signing secret');
  await see(page, 'Copied.');
  await press(page, 'Done');
  await press(page, /^Test /);
  await see(page, 'The test message arrived.');
  expect(receiver.requests.map(({ body }) => body.type)).toEqual(['webhook.ping']);

  await link(page, 'Export').click();
  await page.getByLabel('The files hold').selectOption('Only what a guest reads');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Characters').click(),
  ]);
  const names = (await readFile(await download.path(), 'utf8')).match(/Connor|Methos/g);
  expect(names).toEqual(['Connor']);
});
