import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, press, see } from './support/page.js';

const service = useService();
const open = useBrowser();

async function newCampaign() {
  const storyteller = await service.admin.newCampaign();
  for (const place of [
    { name: 'Glenfinnan', latitude: 56.87, longitude: -5.44 },
    { name: 'New York', latitude: 40.71, longitude: -74.01 },
    { name: 'Silvercup', parent: 'new-york' },
    { name: 'Moscow' },
  ])
    await storyteller.post('places', place);
  await storyteller.addCharacters(
    { name: 'Connor', born: '1518', firstDeath: { date: '1536', place: 'glenfinnan' } },
    'Kurgan',
    'Fasil',
    { name: 'Boris', kind: 'mortal' },
  );
  await storyteller.post('beheadings', { victim: 'fasil', victor: 'kurgan', date: '1750' });
  await storyteller.post('characters/boris/death', {
    date: '1900',
    place: 'moscow',
    killer: 'connor',
  });
  await storyteller.post('beheadings', {
    victim: 'kurgan',
    victor: 'connor',
    date: '1985',
    place: 'silvercup',
  });
  return storyteller;
}

test('a place is chosen by keyboard, another gets coordinates, and a journey follows the date', async () => {
  const storyteller = await newCampaign();
  const page = await open(storyteller, 'map');
  const map = page.getByRole('group', { name: /^Map/ });

  await map.getByRole('button', { name: 'New York and 1 place near it, 1 death' }).press('Enter');
  await page
    .getByRole('region', { name: 'New York' })
    .getByRole('link', { name: 'Connor beheads Kurgan' })
    .waitFor();
  expect(page.url()).toContain('place=new-york');
  await expectAccessible(page);
  await press(page, 'Close New York');

  await press(page, 'Add coordinates to Moscow');
  await page.getByLabel('Latitude').fill('55.75');
  await page.getByLabel('Longitude').fill('37.62');
  await press(page, 'Save');
  await map.getByRole('button', { name: 'Moscow, 1 death' }).waitFor();

  // Boris's death names Connor as its killer, which does not put him in Moscow.
  await page.goto(`${page.url()}?character=connor`);
  await map.getByRole('button', { name: 'Silvercup, stop 2' }).waitFor();
  expect(await map.getByRole('button').count()).toBe(2);

  await page.goto(`${page.url()}&asOf=1600`);
  await map.getByRole('button', { name: 'Glenfinnan, stop 1' }).waitFor();
  expect(await map.getByRole('button').count()).toBe(1);
});

test('a chart keeps its empty centuries, and its rows lead to what they count', async () => {
  const page = await open(await newCampaign(), 'stats', PHONE);

  await see(page.getByRole('region', { name: 'Heads by century' }), '19th c.');
  await page.getByRole('combobox', { name: 'Count' }).selectOption('Deaths');
  await page.getByRole('combobox', { name: 'By' }).selectOption('Manner');
  await page.getByRole('row', { name: 'Beheaded 2' }).waitFor();
  expect(page.url()).toContain('of=deaths&by=manner');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Died otherwise' }).click();
  await see(page, '1 death');
  await page.getByRole('link', { name: 'Boris' }).waitFor();
});
