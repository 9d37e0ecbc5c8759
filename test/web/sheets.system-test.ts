import { RULESETS } from '../../src/index.js';
import { house } from '../domain/rules/house-rules/house.js';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, press, see } from './support/page.js';

const service = useService({ rulesets: [...RULESETS, house] });
const open = useBrowser();

test('a player rolls past a near miss, follows a rule to the rulebook, and is told why a sheet is closed', async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'gathering' });
  await storyteller.addCharacters('Amanda', 'Duncan');
  const player = await storyteller.withRole('player', ['amanda']);
  const page = await open(player, 'characters/amanda/sheet', PHONE);
  const dialog = page.getByRole('dialog').first();

  await press(page, 'Take an action as Amanda');
  await see(dialog, 'Spend Quickening');
  expect(await dialog.getByText('Gain experience').count()).toBe(0);
  await dialog.getByRole('button', { name: /^Roll / }).click();
  await dialog.getByRole('combobox', { name: 'Traits' }).fill('Meele');
  await page.keyboard.press('Enter');
  await press(dialog, 'Roll');
  await see(dialog, /Did you mean "melee"\?.*Keep my spelling/i);
  await expectAccessible(page);
  await dialog.getByRole('checkbox', { name: 'Keep my spelling' }).check();
  await press(dialog, 'Roll');

  await page.getByRole('group', { name: 'The result' }).waitFor();
  expect(await page.getByRole('button', { name: 'Undo' }).count()).toBe(0);
  await page
    .getByRole('group', { name: 'The result' })
    .getByRole('button', { name: 'Rule G16' })
    .first()
    .click();
  await see(page, 'A point of Willpower buys a success');
  await page.getByRole('link', { name: 'Read it in the rulebook' }).click();
  await page.getByRole('heading', { name: 'G16 Trait rolls' }).waitFor();
  await see(page, 'An unknown trait is rolled as 0 dots.');
  expect(page.url()).toMatch(/\/rulesets\/gathering#G16$/);
  expect(await storyteller.all('deeds')).toMatchObject([{ details: { traits: ['Meele'] } }]);

  await page.goto('characters/amanda/sheet');
  await see(page, 'only the Storyteller reads the adjustments');
  await page.goto('characters/duncan/sheet');
  await see(page, 'Sheets are closed in this campaign.');
});

test('the Storyteller spends the budget, adjusts a trait with a dot in its name, and amends that', async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'quickened' });
  await storyteller.addCharacters({ name: 'Kane', sheet: { abilities: { melee: 3, ride: 1 } } });
  const abilities = async () => (await storyteller.get('characters/kane')).sheet.abilities;
  const page = await open(storyteller, 'characters/kane/sheet');
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });

  await press(page, 'Starting sheet of Kane');
  await press(page, 'Remove Ride');
  await box('Melee').fill('5');
  await see(page.getByRole('group', { name: 'Creation budget' }), '5 of 27');
  await expectAccessible(page);
  await press(page, 'Save');
  await see(page, 'The starting sheet of Kane is saved.');
  expect(await abilities()).toEqual({ melee: 5 });

  await press(page, 'Adjust the sheet of Kane');
  await box('Reason').fill('Study');
  await page.getByRole('combobox', { name: 'Add to Abilities' }).fill('W.P./Axe');
  await page.keyboard.press('Enter');
  await box('W.P./Axe').fill('11');
  await press(page, 'Save');
  await see(page, 'This may be at most 10.');
  expect(await box('W.P./Axe').getAttribute('aria-invalid')).toBe('true');
  await box('W.P./Axe').fill('2');
  await press(page, 'Save');

  await page.getByRole('link', { name: 'Study' }).click();
  await page.getByRole('button', { name: /^Amend/ }).click();
  await box('Abilities: W.P./Axe').fill('4');
  await page.getByText('Change another value').click();
  await box('Melee').fill('3');
  await press(page, 'Save');
  await see(page, 'Amended');
  expect(await abilities()).toEqual({ melee: 3, 'W.P./Axe': 4 });
});

test("what a rulebook keeps from players is marked, and the table's dice are used", async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'dimness' });
  const gifts = [{ name: 'Sight' }, { name: 'Voice', level: 0 }];
  await storyteller.addCharacters({ name: 'Ada', sheet: { gifts, skills: { lore: 2 } } });
  const page = await open(storyteller, 'characters/ada/sheet');
  await page.getByRole('term').filter({ hasText: 'Voice Secret' }).waitFor();

  await press(page, 'Roll for Ada');
  await page.getByRole('combobox', { name: 'Traits' }).fill('lor');
  await page.getByRole('option', { name: 'Lore' }).click();
  await page.keyboard.press('Tab');
  await page.getByText('Use the dice that you rolled').click();
  await see(page, '2 dice');
  await page.getByRole('textbox', { name: 'Roll', exact: true }).fill('3 9');
  await press(page, 'Roll');
  await press(page, 'Done');
  expect(await storyteller.all('deeds')).toMatchObject([
    { verdict: { rolls: { roll: { faces: [3, 9] } } } },
  ]);
});

test('a house ruleset with no hints has a sheet, an action and a question', async () => {
  const storyteller = await service.admin.newCampaign({ ruleset: 'house' });
  await storyteller.addCharacters('Fitz');
  const page = await open(storyteller, 'characters/fitz/sheet', PHONE);

  await press(page, 'Take an action as Fitz');
  await page.getByLabel('Points').fill('2');
  await press(page, 'Record it');
  await see(page.getByRole('dialog'), 'Fitz burns 2 spark, and has 1 left.');
  await press(page, 'Done');
  await press(page, 'Ask the rules about Fitz');
  await press(page, 'Ask');
  await see(page, 'Fitz can be felt from 10 m.');
  await expectAccessible(page);
});
