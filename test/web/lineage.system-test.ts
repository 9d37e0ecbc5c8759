import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see } from './support/page.js';

const service = useService();
const open = useBrowser();
let storyteller: Client;

// The Kurgan took Ramirez's head and fourteen more, and Connor took his. No test writes.
beforeAll(async () => {
  storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters(
    { name: 'Kurgan', born: 'c. 1005 BC' },
    { name: 'Ramirez', born: '896 BC' },
    { name: 'Connor', born: '1518', teachers: ['ramirez'] },
  );
  const victims = Array.from(
    { length: 14 },
    (_, index) => `Victim ${index + 1},Kurgan,${1601 + index},`,
  );
  const rows = ['Ramirez,Kurgan,1542,storyteller', ...victims, 'Kurgan,Connor,1985,'];
  await storyteller.post(
    'import?type=beheadings',
    ['victim,victor,date,victor visibility', ...rows].join('\n'),
  );
});

test('the graph starts from who carries the most, unfolds, and follows the date', async () => {
  const page = await open(storyteller, 'lineage');
  const graph = page.getByRole('group', { name: /^Lineage graph/ });
  await see(page, '16 Quickenings, with 13 shown.');
  await see(graph.getByRole('link', { name: 'Ramirez' }), 'Secret');

  await pick(page, 'Find a name', 'Victim 14');
  await see(graph, 'Victim 14');
  await press(graph, '2 more under Kurgan');
  await see(page, '16 Quickenings.');
  await expectAccessible(page);

  await page.getByLabel('As of').fill('1605');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Kurgan' }).waitFor();
  await see(page, '6 Quickenings.');
});

test('a phone gets a list, with who holds the Quickening and who was taught', async () => {
  const page = await open(storyteller, 'lineage?character=kurgan', PHONE);
  await see(page, 'Kurgan’s Quickening is held by Connor.');
  await press(page, '3 more under Kurgan');
  await see(page, 'Passed to Kurgan, 1614');
  await page.locator('a:focus', { hasText: 'Victim 12' }).waitFor();
  await expectAccessible(page);

  await pick(page, 'Start from', 'Ramirez');
  await see(page, 'is held by Connor, after passing through Kurgan.');
  await page.getByText('Pupils', { exact: true }).click();
  await see(page, 'Taught by Ramirez');
});

test('the timeline draws both eras, zooms by keys, and is filtered with its list', async () => {
  const page = await open(storyteller, 'timeline');
  const drawing = page.getByRole('group', { name: /^Drawn timeline/ });
  await see(page, '17 lives');
  await see(drawing, '1000 BC');
  await see(drawing, /^AD 1$/);

  await press(page, 'Go to the present');
  await see(drawing, /^2000$/);
  await drawing.getByText('1000 BC').waitFor({ state: 'detached' });
  await drawing.press('0');
  await see(drawing, '1000 BC');

  await pick(page, 'Character', 'Ramirez');
  await see(page, '2 lives');
  await see(page, '1 record by date');
  await drawing.locator('[data-shape=head]').click();
  await see(page, 'Victor: Secret');
  await expectAccessible(page);
});
