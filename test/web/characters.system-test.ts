import sharp from 'sharp';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see, settle } from './support/page.js';

const service = useService();
const open = useBrowser();

test('a character is added, given a relationship, and merged after a preview', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor', { name: 'Heather', kind: 'mortal' });
  const page = await open(storyteller, 'characters');

  await press(page, 'New character');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Russell Nash');
  await page.getByRole('textbox', { name: 'First Death' }).fill('1536');
  await press(page, 'Save');
  await page.getByRole('heading', { level: 1, name: 'Russell Nash' }).waitFor();

  await press(page, 'Add a relationship');
  await page.getByLabel('Who in turn is their').fill('wife');
  await page.getByRole('combobox', { name: 'Is the' }).fill('husband');
  await pick(page, 'Of whom', 'Heather');
  await press(page, 'Save');
  await page.getByRole('link', { name: 'Wife' }).click();
  await press(page, 'End the relationship');
  await page.getByLabel('It ended in').fill('1590');
  await press(page, 'Save');
  await see(page, 'The relationship is ended.');

  await page.getByRole('link', { name: 'Russell Nash' }).click();
  await press(page, 'Manage');
  await press(page, 'Merge Russell Nash');
  await pick(page, 'Merge into', 'Connor');
  await see(page.getByRole('region', { name: 'After the merge' }), '1536');
  await expectAccessible(page);
  await press(page, 'Merge');
  await page.getByRole('heading', { level: 1, name: 'Connor' }).waitFor();
  expect((await storyteller.get('relationships')).items).toMatchObject([
    { character: { name: 'Connor' }, type: 'husband', to: { label: '1590' } },
  ]);
});

test('a date is honoured, and each secret is marked and is revealed alone', async () => {
  const storyteller = await service.admin.newCampaign();
  const secret = { visibility: 'storyteller' };
  await storyteller.addCharacters('Ramirez', {
    name: 'Connor',
    born: '1518',
    firstDeath: { date: '1536', ...secret },
    teachers: [{ character: 'ramirez', from: '1541', ...secret }],
    aliases: [
      { name: 'Russell Nash', from: '1980', ...secret },
      { name: 'The Highlander', ...secret },
    ],
  });
  await storyteller.post('groups', { name: 'Clan', members: [{ character: 'connor', ...secret }] });
  const page = await open(storyteller, 'characters?asOf=1530');
  const main = page.getByRole('main');
  const fact = (label: string) => main.locator(`dt:text-is("${label}") + dd`);

  await see(main.getByRole('listitem').filter({ hasText: 'Ramirez' }), 'Perhaps not yet born');
  expect(await main.innerText()).not.toContain('Russell Nash');
  await page.getByRole('link', { name: 'Connor' }).click();
  await see(fact('Other names'), 'The Highlander');
  expect(await main.innerText()).not.toMatch(/Russell Nash|Ramirez|1536/);
  await press(page, 'Reveal The name The Highlander');
  await see(page, 'is revealed.');

  await page.getByRole('link', { name: 'Overview' }).click();
  await see(main, 'immortal remains, perhaps');

  await page.goto('characters/connor');
  for (const label of ['Other names', 'First Death', 'Teachers', 'Groups'])
    await see(fact(label), /^Secret$/);
  for (const name of ['The teaching by Ramirez', 'The membership of Clan']) {
    await press(page, `Reveal ${name}`);
    await see(page, `${name} is revealed.`);
  }
  expect(await storyteller.get('characters/connor')).toMatchObject({
    aliases: [{ name: 'Russell Nash', ...secret }, { visibility: 'public' }],
    teachers: [{ from: { label: '1541' }, visibility: 'public' }],
    groups: [{ visibility: 'public' }],
    firstDeath: secret,
  });
});

test('a player changes the biography and the portrait of their own character', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor');
  const page = await open(
    await storyteller.withRole('player', ['connor']),
    'characters/connor',
    PHONE,
  );

  await press(page, 'Edit the biography');
  await page.getByRole('textbox', { name: 'Biography' }).fill('Born in Glenfinnan.');
  await press(page, 'Save');
  await see(page, 'The biography is saved.');

  for (const width of [40, 60]) {
    const image = sharp({ create: { width, height: 40, channels: 3, background: 'red' } });
    const file = { name: 'me.png', mimeType: 'image/png', buffer: await image.png().toBuffer() };
    await press(page, 'Portrait of Connor');
    await page.locator('input[type=file]').setInputFiles(file);
    await page.locator(`main img[width="${width}"]`).waitFor();
    const shownWidth = `(async (image) => { await image.decode(); return image.naturalWidth; })(document.querySelector('main img'))`;
    expect(await page.evaluate(shownWidth)).toBe(width);
  }
  await press(page, 'Portrait of Connor');
  await expectAccessible(page);
  await press(page, 'Remove it');
  await see(page, 'The portrait is removed.');
  expect(await storyteller.get('characters/connor')).toMatchObject({
    biography: 'Born in Glenfinnan.',
    portrait: null,
  });
});

test('a long roster renders only what is near, reads on as it scrolls, and keeps its place', async () => {
  const storyteller = await service.admin.newCampaign();
  const names = Array.from({ length: 300 }, (_, index) => `Immortal ${index + 1}`);
  await storyteller.send(
    'POST',
    'import?type=characters',
    Buffer.from(['name', ...names].join('\n')),
  );
  const page = await open(storyteller, 'characters');
  const last = page.getByRole('link', { name: 'Immortal 300' });

  await see(page, '300 characters');
  while ((await last.count()) === 0) {
    await page.mouse.wheel(0, 5000);
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  expect(await page.getByRole('listitem').count()).toBeLessThan(60);

  await last.focus();
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Immortal 300' }).waitFor();
  await page.goBack();
  await last.and(page.locator(':focus')).waitFor();
  await settle(page);
  expect((await last.boundingBox())?.y).toBeLessThan(900);
});
