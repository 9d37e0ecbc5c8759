import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import type { Client, Json } from '../../support/client.js';
import { expectSound, forkOf, lossesIn } from '../../support/forks.js';
import { drawImage } from '../../support/images.js';
import { sample } from '../../support/sample.js';
import { SECRET_TEXT } from '../../support/secrecy/secret-campaign.js';
import { readSecretFreeFork } from '../../support/secrecy/secret-free-fork.js';
import { useService } from '../../support/service.js';

// The secrecy sweep forks the twin stories, which hold every kind of secret.
const service = useService();

it.each(
  sample(
    'public forks',
    RULESETS.map(({ id }) => id),
  ),
)(
  'a public fork of %s with open sheets has the sheets, verdicts and duels that the public read',
  async (ruleset) => {
    const game = await service.admin.newCampaign({ ruleset, openSheets: true, present: '2000' });
    await game.addCharacters('Connor', 'Kurgan', 'Fasil', { name: 'Hush', visibility: 'watchers' });
    await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1800', seed: 'any' });
    const duel = await game.post('duels', {
      combatants: ['connor', 'kurgan'],
      date: '1900',
      seed: 'hush',
    });
    const hasSwordplay = RULESETS.some(({ id, swordplay }) => id === ruleset && swordplay);
    if (hasSwordplay) await game.post(`duels/${duel.id}/resolve`);
    else await game.post(`duels/${duel.id}/moves`, { character: 'connor', move: 'behead' });

    expect(await readSecretFreeFork(game, 'public')).not.toMatch(SECRET_TEXT);
  },
);

it('closed sheets and dice stay behind, and the same people die without them', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'palladium', present: '2000' });
  const sheet = { quickening: { permanent: 1 } };
  await game.addCharacters('Fitz', 'Darius', { name: 'Connor', sheet }, { name: 'Kalas', sheet });
  const kill = (victim: string, victor: string, mishap: number) =>
    game.post('beheadings', {
      victim,
      victor,
      holyGround: true,
      seed: 'hush',
      rolls: { mishap: [mishap] },
    });
  await game.post('characters/kalas/adjustments', { reason: 'Hush', add: sheet });
  await kill('fitz', 'connor', 51);
  await kill('darius', 'kalas', 96);

  const { fork, reply } = await forkOf(game, { as: 'public' });
  const fates = async (one: Client) => (await one.all('characters')).map(({ status }) => status);

  expect(await fates(fork)).toEqual(await fates(game));
  expect(await fates(fork)).toContain('alive');
  expect(reply.notCarriedOver).toEqual([]);
  expect((await fork.get('characters/connor')).startingSheet).toEqual({});
  expect(JSON.stringify(await fork.get('export'))).not.toMatch(SECRET_TEXT);
});

it('a public fork has only the images that the public sees', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Connor', { name: 'Methos', visibility: 'watchers' });
  const [former, current, hidden] = await Promise.all(
    [10, 20, 30].map((side) => drawImage('png', side)),
  );
  await game.put('characters/connor/portrait', former!);
  await game.put('characters/methos/portrait', hidden!);
  await game.put('characters/connor/portrait', current!);

  const { fork } = await forkOf(game, { as: 'public' });
  const { events } = await fork.get('export');

  const { imageId, thumbnailId } = events.find(({ type }: Json) => type === 'character.created')
    .data.portrait;
  const images = events.filter(({ type }: Json) => type === 'image.stored');
  expect(images.map(({ data }: Json) => data.id)).toEqual([...new Set([imageId, thumbnailId])]);
  expect((await fork.get('characters/connor')).portrait.width).toBe(20);
  expect((await fork.send('GET', 'characters/connor/portrait')).status).toBe(200);
});

it('someone whom a closed action took from the world stays gone', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'quickened', present: '2000' });
  await game.addCharacters({ name: 'Connor', sheet: { memory: 0 } });
  await game.post('characters/connor/actions', { type: 'vanish', date: '1900' });

  const { fork, reply } = await forkOf(game, { as: 'public' });

  expect(await game.get('characters/connor?as=public')).toMatchObject({ status: 'vanished' });
  expect(await fork.get('characters/connor')).toMatchObject({ status: 'dead' });
  expect(Object.keys(lossesIn(reply))).toEqual(['death']);
  await expectSound(fork, service.admin);
});

it('a public fork at a revision lacks what has been hidden since', async () => {
  const game = await service.admin.newCampaign({ openSheets: true, present: '2000' });
  const hidden = { visibility: 'storyteller' };
  const biography = 'A smith.\nHe knows the Hush.';
  await game.addCharacters('Hush One', 'Hush Two', 'Hush Three', 'Adam', 'Kane', 'Fasil');
  await game.addCharacters(
    { name: 'Connor', biography, aliases: ['Nash', 'Hush'], fields: { plan: 'Hush' } },
    { name: 'Darius', biography: 'A priest.' },
  );
  await game.post('characters/connor/adjustments', { reason: 'Hush', add: { essence: 1 } });
  const duel = await game.post('duels', { combatants: ['connor', 'darius'], tags: ['hush'] });
  const kill = (victim: string) =>
    game.send('POST', 'beheadings', { victim, victor: 'connor', date: '1900', notes: 'Hush' });
  const [first, last] = [await kill('kane'), await kill('fasil')];

  for (const slug of ['hush-one', 'hush-two']) await game.patch(`characters/${slug}`, hidden);
  await game.delete('characters/hush-two');
  await game.patch('characters/hush-three', {
    name: 'Stranger',
    aliases: [{ name: 'Hush Three', ...hidden }],
  });
  await game.patch('characters/adam', { publicKind: 'mortal' });
  await game.patch('characters/connor', {
    biography: 'A smith.\n%%He knows the Hush.%% A dealer.',
    aliases: ['Nash', { name: 'Hush', ...hidden }],
  });
  await game.patch('characters/darius', { biography: 'A general.' });
  await game.patch(`beheadings/${first.body.id}`, hidden);
  await game.patch(`beheadings/${last.body.id}`, { victorVisibility: 'watchers' });
  await game.patch(`duels/${duel.id}`, hidden);
  await game.patch('', { openSheets: false, secretFields: ['plan'] });

  const revision = last.headers.get('quickening-revision');
  const { fork } = await forkOf(game, { as: 'public', revision });

  expect(JSON.stringify(await fork.get('export'))).not.toMatch(SECRET_TEXT);
  expect(await fork.all('characters')).toMatchObject([
    { name: 'Stranger' },
    { name: 'Adam', kind: 'mortal' },
    { name: 'Kane', status: 'alive' },
    { name: 'Fasil', status: 'dead' },
    { name: 'Connor', heads: 0, biography: 'A smith.', aliases: [{ name: 'Nash' }] },
    { name: 'Darius', biography: 'A priest.' },
  ]);
});
