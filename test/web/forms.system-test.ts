import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see } from './support/page.js';

// What every form does, shown on the form of a place.

const service = useService();
const open = useBrowser();

test('a record is written with a new parent, a link, a secret and a date, and is undone', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor MacLeod');
  const page = await open(storyteller, 'places', PHONE);

  await press(page, 'New place');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('<b>Glenfinnan</b>');
  await pick(page, 'Within', 'Scotland', 'Add “Scotland”');
  await see(page, 'Scotland is added.');
  // The notification must not cover the button.
  await page.getByRole('button', { name: 'Save' }).click({ trial: true, timeout: 10_000 });
  await page.getByRole('textbox', { name: 'Description' }).click();
  await page.keyboard.type('%%It is watched.%% <img src=x> Home of [[conn');
  await page.getByRole('option', { name: 'Connor MacLeod' }).click();
  await page.getByText('Other names and your notes').click();
  await press(page, 'Add a name');
  await page.getByRole('textbox', { name: 'Other name' }).fill('Gleann Fhionnain');
  await page.getByLabel('Until').fill('1620s');
  await see(page, 'Read as 1620s: 1620 to 1629');
  await expectAccessible(page);
  await press(page, 'Save');

  await page.getByRole('heading', { level: 1, name: '<b>Glenfinnan</b>' }).waitFor();
  await see(page, '<img src=x> Home of');
  await page.getByRole('main').getByRole('link', { name: 'Connor MacLeod' }).waitFor();
  expect(await page.locator('mark').innerText()).toBe('It is watched.');
  expect(await storyteller.names('places?parent=scotland')).toEqual(['<b>Glenfinnan</b>']);

  await press(page, 'Undo');
  await see(page, 'Undone.');
  expect(await storyteller.names('places')).toEqual(['Scotland']);
});

test("typed text outlasts a refusal, a dropped connection, a reload and someone else's edit", async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.post('places', { name: 'Paris', description: 'A city.' });
  const page = await open(storyteller, 'places/paris');
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await press(page, 'Edit Paris');
  await name.fill('Lutetia');
  await page.getByLabel('Latitude').fill('200');
  await press(page, 'Save');
  await see(page, 'This must not be greater than 90.');
  expect(await page.evaluate('document.activeElement.value')).toBe('200');

  await page.getByLabel('Latitude').fill('48.85');
  await page.context().setOffline(true);
  await press(page, 'Save');
  await see(page, 'could not be reached');
  await page.context().setOffline(false);

  await storyteller.patch('places/paris', { name: 'Paname', description: 'The capital.' });
  await page.reload();
  await see(page, 'What you typed earlier is back.');
  expect(await name.inputValue()).toBe('Lutetia');

  await press(page, 'Save');
  await see(page, 'someone else changed this to “Paname”');
  await press(page, 'Save');
  await see(page, 'Lutetia is saved.');
  expect(await storyteller.get('places/paris')).toMatchObject({
    name: 'Lutetia',
    latitude: 48.85,
    description: 'The capital.',
  });
});

test('a secret is marked, is absent from the view of a guest, and is revealed in one step', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.post('places', { name: 'The vault', visibility: 'storyteller' });
  const page = await open(storyteller, 'places');
  await see(page.getByRole('main'), /^Secret$/);

  await press(page, 'View as');
  await press(page, 'A guest');
  await see(page, 'There are no places yet.');
  expect(await page.getByRole('button', { name: 'New place' }).count()).toBe(0);

  await press(page, 'Back to your own view');
  await page.getByRole('link', { name: 'The vault' }).click();
  await press(page, 'Reveal The vault');
  await see(page, 'The vault is revealed.');
  expect(await storyteller.names('places?as=public')).toEqual(['The vault']);
});
