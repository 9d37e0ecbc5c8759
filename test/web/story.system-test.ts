import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see } from './support/page.js';

const service = useService();
const open = useBrowser();

test('a group is made, and a secret member is added, revealed and removed', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor', 'Methos');
  const page = await open(storyteller, 'groups', PHONE);
  const seenByGuests = async () => (await storyteller.get('groups/watchers?as=public')).memberCount;

  await press(page, 'New group');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Watchers');
  await pick(page, 'Members', 'Connor');
  await press(page, 'Save');
  await press(page, 'Add a member');
  await pick(page, 'Character', 'Methos');
  await page.getByLabel('Role').fill('Researcher');
  await page.getByLabel('Seen by').selectOption('Only the Storyteller');
  await expectAccessible(page);
  await press(page, 'Add');
  await see(page, 'Membership: Secret');
  expect(await seenByGuests()).toBe(1);

  await press(page, 'Reveal Methos’s membership');
  await see(page, 'Methos’s membership is revealed.');
  expect(await seenByGuests()).toBe(2);

  await press(page, 'Remove Connor from Watchers');
  await press(page.getByRole('dialog'), 'Remove');
  await see(page, 'Removed: Connor from Watchers.');
  expect((await storyteller.get('groups/watchers')).members).toMatchObject([
    { character: { name: 'Methos' }, role: 'Researcher' },
  ]);
});

test('changing a member at one date keeps the members of other dates as they were', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.addCharacters('Connor', 'Duncan');
  const members = [
    { character: 'duncan', role: 'Heir', from: '1592', to: '1622' },
    { character: 'duncan', role: 'Spy', from: '1745', visibility: 'storyteller' },
    { character: 'connor', from: '1518', to: '1536' },
  ];
  const before = await storyteller.post('groups', { name: 'Clan', members });
  const page = await open(storyteller, 'groups/clan?asOf=1530');

  await press(page, 'Change Connor’s membership');
  expect(await page.getByRole('link', { name: 'Duncan' }).count()).toBe(0);
  const from = page.getByRole('dialog').getByLabel('From');
  await from.fill('1600');
  await press(page, 'Save');
  await see(page, 'See the marked fields.');
  await see(page, 'It ends (1536) before it starts (1600).');
  await from.fill('1520');
  await press(page, 'Save');
  await see(page, 'Connor’s membership is saved.');

  expect((await storyteller.get('groups/clan')).members).toMatchObject([
    ...before.members.slice(0, 2),
    { from: { label: '1520' }, to: { label: '1536' } },
  ]);
});

test('a story event starts with the chosen date and place, and warns of a break in continuity', async () => {
  const storyteller = await service.admin.newCampaign();
  await storyteller.post('characters', {
    name: 'Heather',
    kind: 'mortal',
    born: '1520',
    died: '1590',
  });
  await storyteller.post('places', { name: 'Glencoe' });
  const page = await open(storyteller, 'places/glencoe?asOf=1600', PHONE);

  await press(page, 'New story event');
  await page.getByRole('textbox', { name: 'Title' }).fill('A visit');
  await press(page, 'Add a person');
  await pick(page, 'Character', 'Heather');
  await page.getByLabel('Role').fill('host');
  await expectAccessible(page);
  await press(page, 'Save');

  await page.getByRole('heading', { level: 1, name: 'A visit' }).waitFor();
  await see(page.locator('.warning'), 'Heather');
  expect((await storyteller.get('story-events')).items).toMatchObject([
    { date: { label: '1600' }, place: { name: 'Glencoe' }, people: [{ role: 'host' }] },
  ]);
});

test('an event after the present is kept secret until it is revealed', async () => {
  const storyteller = await service.admin.newCampaign({ present: '1986' });
  const page = await open(storyteller, 'story-events?asOf=2000');

  await press(page, 'New story event');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Title' }).fill('The ambush');
  await press(page, 'Save');
  await see(page, 'this is a plan');
  expect((await storyteller.get('story-events?as=public')).total).toBe(0);

  await press(page, 'Reveal “The ambush”');
  await see(page, '“The ambush” is revealed.');
  expect((await storyteller.get('story-events?as=public')).total).toBe(1);
});
