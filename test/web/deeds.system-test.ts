import type { Page } from 'playwright-core';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see, settle } from './support/page.js';

const service = useService();
const open = useBrowser();

const previewOf = (page: Page) => page.getByRole('region', { name: 'Before saving' });
const dateOf = (page: Page) => page.getByRole('dialog').getByRole('textbox', { name: 'Date' });

test('a flashback shows what is in its way, then the fate that it changes, and is saved as previewed', async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'quickened' });
  await storyteller.addCharacters('Connor', 'Kurgan', 'Ivan');
  await storyteller.post('beheadings', { victor: 'connor', victim: 'kurgan', date: '1985' });
  const page = await open(storyteller, 'beheadings?asOf=1990');
  const preview = previewOf(page);

  await press(page, 'Record a beheading');
  expect(await dateOf(page).inputValue()).toBe('1990');
  await pick(page, 'Victor', 'Kurgan');
  await pick(page, 'Victim', 'Ivan');
  await preview.getByRole('link', { name: 'The beheading of Kurgan by Connor' }).waitFor();

  await dateOf(page).fill('1700');
  await see(preview, '1 later fate changes');
  await see(preview, 'Kurgan receives the Quickening of Ivan.');
  expect(await preview.innerText()).toMatch(/Permanent Quickening/);
  expect(await preview.innerText()).not.toMatch(/quickening\.\w/);
  await press(page, 'Roll again');
  await expectAccessible(page);
  const steps = (within: Pick<Page, 'locator'>) => within.locator('ol').first().innerText();
  const previewed = await steps(preview);
  expect((await storyteller.get('beheadings')).total).toBe(1);

  await press(page, 'Record the beheading');
  await page.getByRole('heading', { level: 1, name: 'Kurgan beheads Ivan' }).waitFor();
  await settle(page);
  expect(await steps(page.getByRole('main'))).toBe(previewed);

  await press(page, 'Retract this deed?');
  await see(preview, 'The beheading of Kurgan by Connor');
  await press(page, 'Retract it');
  await see(page, 'Retracted: Kurgan beheads Ivan.');
  expect((await storyteller.get('beheadings')).total).toBe(1);
});

test('a strict campaign takes a broken Rule only if it is overridden, and a hidden victor is revealed', async () => {
  const storyteller = await service.admin.newCampaign({ enforcement: 'strict' });
  await storyteller.addCharacters('Kane', 'Nakano');
  const { id } = await storyteller.post('beheadings', {
    victor: 'kane',
    victim: 'nakano',
    date: '1600',
    victorVisibility: 'storyteller',
  });
  const page = await open(storyteller, `deeds/${id}`, PHONE);
  await see(page, 'Victor: Secret');

  await press(page, 'Amend: Beheading');
  await page.getByLabel('On holy ground').check();
  await see(previewOf(page), 'override the rule to record it anyway');
  await page.getByLabel('Override the rule').check();
  await see(previewOf(page), 'A Rule is broken');
  await expectAccessible(page);
  await press(page, 'Save');
  await see(page, 'Amended: Kane beheads Nakano.');
  const seenByAll = () => storyteller.get(`beheadings/${id}?as=public`);
  expect(await seenByAll()).toMatchObject({ holyGround: true, victor: null });

  await press(page, 'Reveal the victor');
  await see(page, 'The victor is revealed.');
  expect((await seenByAll()).victor.name).toBe('Kane');
});

test('with sheets closed, the victor’s player reads their gain, and a guest why there is no verdict', async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'quickened', public: true });
  await storyteller.addCharacters('Connor', 'Kurgan');
  const { id } = await storyteller.post('beheadings', { victor: 'connor', victim: 'kurgan' });
  const page = await open(storyteller, `beheadings/${id}?as=connor`);
  await see(page, 'Connor adds');
  await see(page, 'only your own character’s share');

  await page.goto(`beheadings/${id}?as=public&asOf=1600`);
  await see(page, 'sheets are closed in this campaign');
  await see(page, 'As of 1600, this is still to come.');
});

test('the Gathering is declared, and the last immortal claims the Prize', async () => {
  const storyteller = await service.admin.newCampaign({ present: '1986' });
  await storyteller.addCharacters('Connor');
  const page = await open(storyteller, 'game');

  await press(page, 'Declare the Gathering');
  await press(page, 'Declare it');
  await press(page, 'Claim the Prize');
  await see(previewOf(page), 'Connor claims the Prize as the last immortal');
  await press(page, 'Claim it');
  await see(page, 'Recorded: Connor claims the Prize.');
  expect((await storyteller.get('game')).prize.claimant.name).toBe('Connor');
});
