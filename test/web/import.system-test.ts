import { useService } from '../support/service.js';
import { buildWorkbook } from '../support/spreadsheets.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, press, see } from './support/page.js';

const service = useService();
const open = useBrowser();

test('an untidy workbook is matched, checked, imported after a reload, and undone', async () => {
  const storyteller = await service.admin.newCampaign();
  const buffer = await buildWorkbook({
    Cast: [
      ['Our cast'],
      ['Dude', 'Arrived', 'Actor'],
      ['Connor', '1518', 'Lambert'],
      ['Kurgan', 'long ago?!', 'Brown'],
    ],
    Places: [['Name'], ['Paris']],
  });
  const file = { name: 'cast.xlsx', mimeType: 'application/octet-stream', buffer };
  const page = await open(storyteller, 'import', PHONE);

  await page.getByLabel('File to import').setInputFiles(file);
  await page.getByLabel('Each row is').selectOption('A character');
  await page.getByLabel('Read “Dude” as').selectOption('Name (needed)');
  await page.getByLabel('Read “Arrived” as').selectOption('Born');
  await page.getByLabel('Read “Actor” as').selectOption('Keep under its own heading');
  await page.reload();
  await page.getByLabel('File to import').setInputFiles(file);
  await press(page, 'Check the file');
  await see(page, 'Cast · Row 4 · “Arrived”');
  await expectAccessible(page);
  expect(await storyteller.names('characters')).toEqual([]);

  await press(page, 'Import, leaving out 1 row');
  await see(page, 'The import is stored.');
  expect(await storyteller.all('characters')).toMatchObject([
    { name: 'Connor', fields: { Actor: 'Lambert' } },
  ]);

  await press(page, /^Undo: /);
  await press(page.getByRole('dialog'), 'Undo');
  await see(page, 'Undone.');
  await page.getByRole('button', { name: 'Check the file' }).waitFor();
  expect(await storyteller.names('characters')).toEqual([]);
});

test('a continuity problem is listed, and the history shows and undoes the edit behind it', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.post('characters', { name: 'Connor', born: '1318' });
  await storyteller.post('story-events', { title: 'A meeting', date: '1400', people: ['connor'] });
  await storyteller.patch('characters/connor', { born: '1518' });
  const page = await open(storyteller, 'continuity');
  await page.getByRole('main').getByRole('link', { name: 'A meeting' }).waitFor();

  await page.goto(page.url().replace(/continuity$/, 'history'));
  await page.locator('main a[href*="/history/"]').first().click();
  await see(page, '1318');
  await press(page, /^Undo: /);
  await see(page, 'No later fate changes.');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Undo');
  await see(page, 'This was undone.');
  expect(await storyteller.all('continuity')).toEqual([]);

  await page.getByRole('link', { name: 'the undo' }).click();
  await press(page, /^Redo: /);
  await press(page.getByRole('dialog'), 'Redo');
  await page.getByRole('link', { name: 'the undo' }).click();
  await page.getByRole('button', { name: /^Undo: Redid/ }).waitFor();
});
