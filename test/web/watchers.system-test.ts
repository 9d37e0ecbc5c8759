import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see, settle } from './support/page.js';

const service = useService();
const open = useBrowser();

let storyteller: Client;

beforeEach(async () => {
  storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Fasil', 'Connor', 'Kurgan', { name: 'Joe', kind: 'mortal' });
  await storyteller.post('reports', { victim: 'fasil', victor: 'kurgan', date: '1985' });
});

test('a Watcher reads a chronicle past its first page, edits an entry and files a rival report', async () => {
  await storyteller.post('chronicles', { title: 'File', subject: 'connor' });
  const write = (date: string) =>
    storyteller.post('chronicles/file/entries', { title: `In ${date}`, body: 'Seen.', date });
  await write('1600');
  const last = await write('1700');

  const page = await open(await storyteller.withRole('watcher'), 'chronicles/file?limit=1');
  await press(page, 'Show more (1 left)');
  await page.getByRole('link', { name: 'In 1700' }).click();
  await page.getByRole('heading', { level: 1, name: 'In 1700' }).waitFor();
  expect(page.url()).toContain(`entries/${last.id}`);

  await press(page, 'Edit “In 1700”');
  await page.getByRole('textbox', { name: 'Title' }).fill('In London');
  await press(page, 'Save');
  await see(page, 'Version 1: In 1700');
  await settle(page);
  expect(await page.getByRole('button', { name: /^(Publish|Delete)/ }).count()).toBe(0);

  await press(page, 'More');
  await page.getByRole('menuitem', { name: 'Watchers’ desk' }).click();
  await press(page, 'File another report of Fasil');
  await pick(page, /^Victor/, 'Connor');
  await page.getByRole('textbox', { name: 'Date', exact: true }).fill('1985');
  await pick(page, 'On the word of', 'Joe');
  await press(page, 'File the report');
  await see(page, 'They differ on the victor.');
  expect(await page.getByRole('button', { name: /^Confirm/ }).count()).toBe(0);
  await page.getByRole('link', { name: 'The word of Joe' }).click();
  await page.getByRole('button', { name: 'Withdraw the report' }).waitFor();
});

test('a player writes a diary', async () => {
  const player = await storyteller.withRole('player', ['connor']);

  const page = await open(player, 'characters/connor', PHONE);
  await press(page, 'Write in the diary');
  await page.getByRole('textbox', { name: 'Title' }).fill('Alone');
  await page.getByRole('textbox', { name: 'Text' }).click();
  await page.keyboard.type('Gone.');
  await press(page, 'Save');
  await see(page, '“Alone” is written.');
  expect(await storyteller.all('entries')).toMatchObject([
    { body: 'Gone.', visibility: 'storyteller' },
  ]);
});

test('the Storyteller reveals a diary entry, confirms a report and rejects its rival', async () => {
  const rival = { victim: 'fasil', victor: 'connor', date: '1985', author: 'joe' };
  await storyteller.post('reports', rival);
  await storyteller.post('characters/connor/diary', { title: 'Alone', body: 'Gone.' });

  const page = await open(storyteller, 'desk', PHONE);
  await press(page, 'Reveal “Alone”');
  await see(page, '“Alone” is revealed.');
  expect((await storyteller.get('entries?as=public')).total).toBe(1);

  await press(page, 'Confirm Joe’s report of Fasil');
  await see(page, 'receives the Quickening of Fasil');
  await see(page, '1 rival report stays open');
  await expectAccessible(page);
  expect((await storyteller.get('beheadings')).total).toBe(0);
  await press(page, 'Confirm the report');
  await see(page, 'A rival is confirmed.');
  expect(await storyteller.all('beheadings')).toMatchObject([{ victor: { name: 'Connor' } }]);

  await page.getByRole('link', { name: 'The beheading that it became' }).click();
  await see(page, 'Reports of this death');
  await press(page, 'Reject the unsigned report of Fasil');
  await see(page, 'Rejected: the unsigned report');
  await page.goBack();
  await see(page, 'No report is waiting.');
});
