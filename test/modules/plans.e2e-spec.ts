import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
beforeEach(async () => {
  game = await service.admin.newCampaign({ present: '1994', public: true, openSheets: true });
  await game.addCharacters('Connor', 'Kane');
});

const KILL = { victim: 'kane', victor: 'connor' };
const PLAN = { visibility: 'storyteller', warnings: [expect.stringMatching(/1995.*1994.*a plan/)] };
const statusOfKane = async () => (await game.as().get('characters/kane')).status;

it('a beheading after the present is hidden until it is revealed, wherever the present moves', async () => {
  const dated = { ...KILL, date: '1995' };
  expect(await game.post('beheadings?dryRun=true', dated)).toMatchObject(PLAN);
  const { data } = await game.graphql(`
    mutation ($campaign: String!) {
      recordBeheading(campaign: $campaign, dryRun: true, input: { victim: "kane", date: "1995" }) {
        visibility
        warnings
      }
    }
  `);
  expect(data.recordBeheading).toEqual(PLAN);

  const { body, headers } = await game.send('POST', 'beheadings', dated);
  expect(body).toMatchObject(PLAN);
  await game.patch('', { present: '2000' });
  expect(await statusOfKane()).toBe('alive');
  const ifMatch = { 'if-match': headers.get('etag')! };
  await game.send('PATCH', `deeds/${body.id}`, { visibility: 'public' }, ifMatch);
  expect(await statusOfKane()).toBe('dead');
});

it('an amendment makes a plan only by moving the date past the present, and obeys a stated visibility', async () => {
  const { id } = await game.post('beheadings', { ...KILL, date: '1995', visibility: 'public' });
  const amend = (patch: object) => game.patch(`beheadings/${id}`, patch);
  const open = { visibility: 'public', warnings: [] };
  expect(await amend({ date: '1996' })).toMatchObject(open);
  expect(await amend({ date: '1990s' })).toMatchObject(open);
  expect(await amend({ date: '1995' })).toMatchObject(PLAN);
  expect(await amend({ date: '1990' })).toMatchObject({ visibility: 'storyteller' });
});

it('a confirmed report, a duel and every other kind of deed are plans too', async () => {
  const date = '1995';
  const report = await game.post('reports', { ...KILL, date });
  expect(await game.post(`reports/${report.id}/confirm?dryRun=true`)).toMatchObject(PLAN);
  const richie = { name: 'Richie', kind: 'pre-immortal', firstDeath: { date } };
  expect((await game.post('characters?dryRun=true', richie)).warnings).toEqual(PLAN.warnings);
  const study = { reason: 'Study', add: { essence: 1 }, date };
  expect(await game.post('characters/connor/adjustments', study)).toMatchObject(PLAN);
  expect(await game.post('gathering', { date })).toMatchObject(PLAN);

  const duel = await game.post('duels', { combatants: ['connor', 'kane'], date });
  expect(duel).toMatchObject(PLAN);
  const ended = await game.post(`duels/${duel.id}/moves`, { character: 'connor', move: 'behead' });
  expect(ended.beheading.visibility).toBe('storyteller');
  expect(await game.post('prize', { claimant: 'connor', date })).toMatchObject(PLAN);

  expect((await game.as().get('deeds')).total).toBe(0);
  const unchanged = { remaining: { total: 2 }, gathering: null, prize: null };
  expect(await game.as().get('game')).toMatchObject(unchanged);
});
