import { range } from 'es-toolkit';
import type { Client, Json } from '../../support/client.js';
import { FuzzRandom, SCALE, SEED } from '../../support/fuzz/random.js';
import { sample } from '../../support/sample.js';
import { createNormaliser } from '../../support/secrecy/rest-requests.js';
import { VagueStory } from '../../support/secrecy/vague-story.js';
import { useService } from '../../support/service.js';

const service = useService();

const SECRET = { visibility: 'storyteller' };

async function newCampaign(settings: object, ...characters: (string | object)[]) {
  const slug = `order-${crypto.randomUUID().slice(0, 8)}`;
  const game = await service.admin.newCampaign({ slug, public: true, ...settings });
  await game.addCharacters(...characters);
  return game;
}

const deaths = async (reader: Client, query = '') =>
  (await reader.all(`beheadings?limit=1${query}`)).map(
    ({ victim, placedAt }: Json) => `${victim.slug} ${placedAt.value}`,
  );

describe('a secret that moves a visible deed', () => {
  it('changes neither the order nor the world on a date for a guest', async () => {
    const game = await newCampaign({}, 'Connor', 'Kane', 'Fitz', 'Nakano');
    await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1985' });
    await game.post('beheadings', { victim: 'fitz', victor: 'connor', date: '1985-03-01' });
    await game.post('beheadings', {
      victim: 'nakano',
      victor: 'kane',
      date: '1985-06-01',
      ...SECRET,
    });
    const guest = game.as();

    expect(await deaths(game)).toEqual(['fitz 1985-03-01', 'nakano 1985-06-01', 'kane 1985-06-01']);
    expect(await deaths(guest)).toEqual(['kane 1985-01-01', 'fitz 1985-03-01']);
    expect(await deaths(guest, '&sort=-date')).toEqual(['fitz 1985-03-01', 'kane 1985-01-01']);
    expect(await deaths(guest, '&to=1985-02')).toEqual(['kane 1985-01-01']);
    expect(await game.get('characters/kane?asOf=1985-02')).toMatchObject({ status: 'alive' });
    expect(await guest.get('characters/kane?asOf=1985-02')).toMatchObject({
      status: 'dead',
      uncertain: true,
    });
    expect(await guest.get('characters/connor?asOf=1985-02')).toMatchObject({
      heads: 1,
      sheet: { essence: 2 },
    });
  });

  it('is read by everyone once it is revealed, and reaches their feed', async () => {
    const game = await newCampaign({}, 'Connor', 'Kane', 'Nakano');
    const seen = await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1985' });
    const guest = game.as();
    const { nextCursor: cursor } = await guest.get('changes');
    const kill = { victim: 'nakano', victor: 'kane', date: '1985-06-01', ...SECRET };
    const { id } = await game.post('beheadings', kill);
    expect((await guest.get(`changes?after=${cursor}`)).items).toEqual([]);

    await game.patch(`beheadings/${id}`, { visibility: 'public' });
    expect(await deaths(guest)).toEqual(['nakano 1985-06-01', 'kane 1985-06-01']);
    expect((await guest.get(`changes?after=${cursor}`)).items).toContainEqual(
      expect.objectContaining({ id: seen.id }),
    );
  });

  it('can be an adjustment to a closed sheet', async () => {
    const game = await newCampaign({ openSheets: false }, 'Kane');
    await game.post('characters/kane/adjustments', {
      reason: 'Study',
      add: { essence: 1 },
      date: '1985-06-01',
    });
    await game.post('beheadings', { victim: 'kane', date: '1985' });
    expect(await deaths(game)).toEqual(['kane 1985-06-01']);
    expect(await deaths(game.as())).toEqual(['kane 1985-01-01']);
  });

  it('does not date a Prize', async () => {
    const game = await newCampaign({}, 'Connor', { name: 'Methos', ...SECRET });
    await game.post('gathering', { date: '1984' });
    await game.post('beheadings', { victim: 'methos', date: '1985-06-01' });
    const { id, placedAt } = await game.post('prize', { claimant: 'connor', date: '1985' });
    expect(placedAt.value).toBe('1985-06-01');
    expect((await game.as().get(`deeds/${id}`)).placedAt.value).toBe('1985-01-01');
    expect((await game.as().get('game?asOf=1985-02')).prize).toMatchObject({ id });
  });
});

const READS = [
  ...['deeds', 'transfers', 'timeline', 'characters', 'game'].flatMap((path) =>
    ['1982', '1984-06', '1985-04', '1985', '1986-03', '1990'].map((date) => `${path}?asOf=${date}`),
  ),
  ...['c', 'd', 'e'].flatMap((one) => [
    `characters/${one}/lineage?sort=date`,
    `characters/${one}/holder?asOf=1985-04`,
    `characters/${one}/page?asOf=1985-04`,
  ]),
  'beheadings?from=1985-04',
  'export',
];

/** All that a guest reads of the order, after following the feed through the whole story. */
async function readAll(game: Client, feed: unknown[]) {
  const normalise = createNormaliser(game.campaign);
  const replies = { paged: normalise(await game.as().all('deeds?limit=2&sort=-date')) };
  for (const path of READS)
    Object.assign(replies, { [path]: normalise(await game.as().get(path)) });
  return { ...replies, feed: normalise(feed) };
}

it.each(sample('stories', range(10 * SCALE)))(
  'a guest reads random story %i, with its vague dates, as its twin without secrets',
  async (number) => {
    const twins = [
      await newCampaign({ present: '1986' }),
      await newCampaign({ present: '1986' }),
    ] as const;
    const story = new VagueStory(new FuzzRandom(SEED + number), ...twins);
    await story.addPeople();
    const feeds = twins.map((game) => ({ game, cursor: 'now', pages: [] as unknown[] }));
    for (let step = 0; step < 14; step++) {
      await story.addBeheading();
      for (const feed of feeds) {
        const { items, nextCursor } = await feed.game.as().get(`changes?after=${feed.cursor}`);
        feed.pages.push(items.map(({ type, id }: Json) => `${type} ${id}`));
        feed.cursor = nextCursor;
      }
    }
    const [full, plain] = await Promise.all(feeds.map(({ game, pages }) => readAll(game, pages)));
    for (const [path, reply] of Object.entries(full!))
      expect(`${path} ${reply}`).toBe(`${path} ${plain![path as 'feed']}`);
  },
);
