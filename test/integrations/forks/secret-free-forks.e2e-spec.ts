import type { Client, Json } from '../../support/client.js';
import { expectSound, forkOf, lossesIn, recordsOf, withoutFields } from '../../support/forks.js';
import { drawImage } from '../../support/images.js';
import { SWEEP_TIMEOUT_MS } from '../../support/operations.js';
import { sampleShare } from '../../support/sample.js';
import { createNormaliser } from '../../support/secrecy/rest-requests.js';
import { populateTwin, SECRET_TEXT } from '../../support/secrecy/secret-campaign.js';
import { populateHolyGroundTwin } from '../../support/secrecy/secret-deeds.js';
import { PLAYED } from '../../support/secrecy/secret-knowledge.js';
import { useService } from '../../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

/** Forks a story with secrets and its twin without, and checks that the forks' archives are equal. */
async function expectEqualForks(
  as: string,
  settings: object,
  populate: (game: Client, secrets: boolean) => Promise<unknown>,
) {
  const twins = [];
  for (const secrets of [true, false]) {
    const game = await service.admin.newCampaign({ present: '2000', ...settings });
    await populate(game, secrets);
    const author = await game.post('keys', { name: 'Hush key', role: 'storyteller' });
    const { fork, reply } = await forkOf(game.as(author.key), { as });
    const archive = await fork.get('export');
    twins.push({ game, fork, reply, archive, text: createNormaliser(reply.slug)(archive) });
  }
  const [secret, plain] = twins;

  expect(secret!.text).toBe(plain!.text);
  expect(secret!.text).not.toMatch(SECRET_TEXT);
  await expectSound(secret!.fork, service.admin);
  return secret!;
}

/** What a reader reads of a campaign, less the times of writing, and less the duels that are open. */
async function readAs(game: Client, as: string, duelIds: string[]) {
  const { duels, ...records } = await recordsOf(game, `?as=${as}`);
  const ended = duels!.filter(({ id }) => !duelIds.includes(id));
  const fields = ['createdAt', 'updatedAt', 'seed'];
  return JSON.stringify(withoutFields({ ...records, duels: ended }, ...fields), null, 1);
}

const READERS = [
  ['public', 'narrative', { essence: 2 }, 'watchers', 'public'],
  ['watchers', 'narrative', { essence: 2 }, 'storyteller', 'watchers'],
  [PLAYED[0]!, 'quickened', { memory: -1 }, 'watchers', 'public'],
] as const;

// Each story takes seconds to tell, so a sample has only the public's.
it.each(READERS.slice(0, sampleShare() < 1 ? 1 : undefined))(
  'a fork as %s holds what that reader reads, and nothing of the secrets',
  async (as, ruleset, add, hidden, seen) => {
    const knows = as === PLAYED[0];
    const { game, fork, reply } = await expectEqualForks(as, { ruleset }, (game, secrets) =>
      populateTwin(game, { secrets, hidden, seen, add, knows }),
    );
    const abandoned = reply.notCarriedOver[0].items.map(({ id }: Json) => id);

    expect(lossesIn(reply)).toEqual({ duel: ['the duel of Ramirez and Kurgan (1530)'] });
    expect(await readAs(fork, as, abandoned)).toBe(await readAs(game, as, abandoned));
  },
);

it('those who died as hidden victors live in a public fork', async () => {
  const settings = { ruleset: 'palladium', openSheets: true };
  const { fork } = await expectEqualForks('public', settings, populateHolyGroundTwin);

  expect(await fork.slugs('characters?status=dead')).toEqual(['fitz', 'darius']);
});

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
  await kill('fitz', 'connor', 51);
  await kill('darius', 'kalas', 1);
  await game.post('characters/kalas/adjustments', { reason: 'Hush', add: sheet });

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
