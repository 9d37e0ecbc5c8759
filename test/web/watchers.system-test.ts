import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see, settle } from './support/page.js';

const service = useService();
const open = useBrowser();

test('a Watcher files a rival report, and the Storyteller confirms it', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Fasil', 'Connor', 'Kurgan', { name: 'Joe', kind: 'mortal' });
  await storyteller.post('reports', { victim: 'fasil', victor: 'kurgan', date: '1985' });

  const desk = await open(await storyteller.withRole('watcher'), 'desk', PHONE);
  await press(desk, 'File another report of Fasil');
  await pick(desk, /^Victor/, 'Connor');
  await desk.getByRole('textbox', { name: 'Date' }).fill('1985');
  await pick(desk, 'On the word of', 'Joe');
  await press(desk, 'File the report');
  await see(desk, 'They differ on the victor.');
  expect(await desk.getByRole('button', { name: /^Confirm/ }).count()).toBe(0);
  await desk.getByRole('link', { name: 'The word of Joe' }).click();
  await desk.getByRole('button', { name: 'Withdraw the report' }).waitFor();

  const page = await open(storyteller, 'desk');
  await press(page, 'Confirm Joe’s report of Fasil');
  await see(page, 'receives the Quickening of Fasil');
  await see(page, '1 rival report stays open');
  await expectAccessible(page);
  expect((await storyteller.get('beheadings')).total).toBe(0);
  await press(page, 'Confirm the report');
  await see(page, 'A rival is confirmed.');
  await press(page, 'Reject the unsigned report of Fasil');
  await see(page, 'No report is waiting.');

  const [beheading] = (await storyteller.get('beheadings')).items;
  expect(beheading.victor.name).toBe('Connor');
  await see(await open(storyteller, `beheadings/${beheading.id}`), 'An unsigned report');
});

test('a chronicle goes on past a page, and a link opens its entry', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor');
  await storyteller.post('chronicles', { title: 'File', subject: 'connor' });
  const write = (date: string) =>
    storyteller.post('chronicles/file/entries', { title: `In ${date}`, body: 'Seen.', date });
  await write('1600');
  const last = await write('1700');
  const watcher = await storyteller.withRole('watcher');

  const page = await open(watcher, 'chronicles/file?limit=1');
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
});

test('a player writes a diary, which the Storyteller reveals', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor');
  const player = await storyteller.withRole('player', ['connor']);

  const page = await open(player, 'characters/connor', PHONE);
  await press(page, 'Write in the diary');
  await page.getByRole('textbox', { name: 'Title' }).fill('Alone');
  await page.getByRole('textbox', { name: 'Text' }).click();
  await page.keyboard.type('Heather is gone.');
  await press(page, 'Save');
  await see(page, '“Alone” is written.');

  const dossier = await open(storyteller, 'characters/connor');
  await press(dossier, 'Reveal “Alone”');
  await see(dossier, '“Alone” is revealed.');
  expect((await storyteller.get('entries?as=public')).total).toBe(1);
});
