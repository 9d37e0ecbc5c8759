import type { Page } from 'playwright-core';
import { loadSaltRoad, SALT_ROAD_SLUG } from '../../src/cli/demo/load-salt-road.js';
import { Client } from '../support/client.js';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, press, see, settle } from './support/page.js';

const SCRIPT_BUDGET = 300_000;
/** These are the heavy views, whose libraries load when they are opened. */
const BEYOND_BUDGET = ['stats'];

const service = useService();
const open = useBrowser();

let storyteller: Client;
let publicPages: string[];
let managingPages: string[];

beforeAll(async () => {
  storyteller = new Client(service.admin.origin, await loadSaltRoad(service.app), SALT_ROAD_SLUG);
  const guest = storyteller.as();
  const firstId = async (client: Client, list: string) => (await client.get(list)).items[0].id;
  publicPages = [
    ...['', 'characters', 'characters/ilka', 'beheadings', 'deaths', 'duels', 'game', 'lineage'],
    ...['timeline', 'map', 'stats', 'chronicles', 'places', 'groups', 'story-events'],
    `beheadings/${await firstId(guest, 'beheadings')}`,
    `deeds/${await firstId(guest, 'deeds?kind=first-death')}`,
    `duels/${await firstId(guest, 'duels')}`,
    ...(await Promise.all(
      ['chronicles', 'places', 'groups', 'story-events'].map(
        async (list) => `${list}/${await firstId(guest, list)}`,
      ),
    )),
  ];
  managingPages = [
    ...['', 'characters/ilka', 'characters/ilka/sheet', 'lineage', 'desk', 'continuity', 'history'],
    ...['import', 'settings', 'settings/people', 'settings/export', 'settings/forks'],
    `reports/${await firstId(storyteller, 'reports')}`,
    `history/${await firstId(storyteller, 'history')}`,
  ];
});

async function expectShown(page: Page) {
  await expectAccessible(page);
  const failures = await page.getByText(/Not in the archive|could not be/).allInnerTexts();
  expect([page.url(), failures]).toEqual([page.url(), []]);
}

test("every public page opens from its address on a guest's phone, within the script budget", async () => {
  const page = await open(storyteller.as(), '/', PHONE);
  await expectShown(page);
  let bytes = 0;
  page.on('response', (reply) => {
    if (reply.url().endsWith('.js')) bytes += Number(reply.headers()['content-length']);
  });

  for (const path of publicPages) {
    bytes = 0;
    await page.goto(`${path}?fbclid=unknown`);
    await expectShown(page);
    const isWithin = bytes > 0 && (bytes <= SCRIPT_BUDGET || BEYOND_BUDGET.includes(path));
    expect({ path, bytes, isWithin }).toEqual({ path, bytes, isWithin: true });
  }
});

test("the Storyteller's pages are accessible on a desk", async () => {
  const page = await open(storyteller, '');
  for (const path of managingPages) {
    await page.goto(path || '.');
    await expectShown(page);
  }
});

test('by keyboard alone, the date is set and stays on the way to a search result', async () => {
  const remaining = async (query = '') => (await storyteller.get(`game${query}`)).remaining.total;
  const page = await open(storyteller, '');
  const figure = (count: number) => page.getByRole('link', { name: `${count} immortals remain` });
  await figure(await remaining()).waitFor();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');

  await page.getByLabel('As of').focus();
  await page.keyboard.type('soon\n');
  await see(page, 'was not understood');
  await page.keyboard.press('Control+A');
  await page.keyboard.type('99 BC\n');
  await page.waitForURL(/asOf=99\+BC/);
  await page.getByRole('slider', { name: 'Year' }).and(page.locator('[value="-98"]')).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await page.waitForURL(/asOf=100\+BC/);
  await figure(await remaining('?asOf=100+BC')).waitFor();

  await page.keyboard.press('Control+K');
  await page.getByRole('searchbox').fill('hallstatt');
  await see(page, /results? as of 100 BC/);
  await page.keyboard.press('Enter');
  await page.waitForURL(/places\/hallstatt\?asOf=100\+BC/);
});

test('a page whose data cannot be fetched says so, and loads on a second try', async () => {
  const page = await open(storyteller, 'places');
  await settle(page);
  await page.route('**/places/hallstatt', (route) => route.abort());
  await page.getByRole('link', { name: 'Hallstatt' }).first().click();
  await see(page, 'The service could not be reached.');

  await page.unrouteAll();
  await press(page, 'Try again');
  await page.getByRole('heading', { level: 1, name: 'Hallstatt' }).waitFor();
});
