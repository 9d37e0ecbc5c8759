import { quickened } from '../../src/domain/rules/rulesets/quickened/quickened.js';
import { RULESETS } from '../../src/index.js';
import { useService } from '../support/service.js';
import { PHONE, useBrowser } from './support/browser.js';
import { expectAccessible, pick, press, see } from './support/page.js';

/** A ruleset whose one move, and whose name for wounds, the app cannot know. */
const house = {
  ...quickened,
  id: 'house',
  atTheTable: {
    ...quickened.atTheTable!,
    moves: { 'low-cut': quickened.atTheTable!.moves.wound! },
  },
  conditionNames: { damage: { label: 'Blood', lostOf: 9 } },
};

const service = useService({ rulesets: [...RULESETS, house] });
const open = useBrowser();

async function newGame(ruleset: string) {
  const storyteller = await service.admin.newCampaign({ ruleset });
  await storyteller.addCharacters('Connor', 'Kurgan');
  return { storyteller, player: await storyteller.withRole('player', ['connor']) };
}

test('the Storyteller at a desk and a player on a phone fight a duel, each seeing the other live', async () => {
  const { storyteller, player } = await newGame('gathering');
  const phone = await open(player, 'duels', PHONE);
  const desk = await open(storyteller, 'duels');

  await press(phone, 'Make a challenge');
  await pick(phone, 'Opponent', 'Kurgan');
  await press(phone, 'Challenge');
  await desk.getByRole('link', { name: 'Connor against Kurgan' }).click();
  await press(desk, 'Accept the challenge');
  await see(desk.getByRole('dialog'), 'From 1,000 duels');
  await desk.getByRole('group', { name: 'Real dice for' }).getByLabel('Connor').check();
  await desk.getByText('Secrecy and the server’s dice').click();
  await desk.getByLabel('Seed').fill('a');
  await press(desk, 'Draw swords');

  await press(phone, 'Chop at neck');
  await expectAccessible(phone);
  await press(phone, 'Make the move');
  await see(desk.getByRole('log'), 'Connor: Chop at neck');
  await press(desk, 'Rest');
  await press(desk, 'Make the move');
  await see(desk, 'Connor to roll');
  for (const roll of ['Attack', 'Damage']) {
    await see(phone, `${roll} for Connor`);
    const dice = await phone.getByRole('textbox', { name: /^Die/ }).count();
    for (let die = 0; die < dice; die++) await press(phone, '9');
    if (roll === 'Attack') await expectAccessible(phone);
    await press(phone, 'Roll');
  }

  for (const page of [desk, phone]) {
    await see(page.locator('[data-kind=ending]'), 'Connor took the head of Kurgan');
    await see(page, 'receives the Quickening of Kurgan');
    expect(await page.getByRole('main').innerText()).not.toMatch(/chop-at-neck|quickening\.\w/);
  }
  await expectAccessible(phone);
});

test('a lost reply and a retry make one move, and a phone catches up after it was offline', async () => {
  const { storyteller } = await newGame('house');
  const { id } = await storyteller.post('duels', { combatants: ['connor', 'kurgan'] });
  const page = await open(storyteller, `duels/${id}`, PHONE);
  await page.getByRole('group', { name: 'Moves for Connor' }).getByText('Low cut').click();
  await page.getByLabel('Levels').fill('2');

  await page.context().setOffline(true);
  await see(page, 'The connection is lost');
  await page.route('**/changes?*', (route) => route.abort());
  await page.context().setOffline(false);
  await page.route(`**/duels/${id}`, (route) => route.abort());
  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Make the move');
  await see(page, 'could not be reached');
  await page.unroute(`**/duels/${id}`);
  await page.getByRole('button', { name: 'Make the move' }).dblclick();
  await see(page, 'Blood 7 of 9');
  expect((await storyteller.get(`duels/${id}`)).exchanges).toHaveLength(2);

  await storyteller.post(`duels/${id}/moves`, { character: 'kurgan', move: 'low-cut', levels: 4 });
  await page.unrouteAll();
  await see(page, 'Blood 5 of 9');
  await page.getByText('The connection is lost').waitFor({ state: 'hidden' });
});
