import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function newGame() {
  const game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Connor', 'Kurgan', 'Ramirez');
  return game;
}

const summarizeItem = ({ op, type, slug }: Json) => [op, type, slug].filter(Boolean).join(' ');

/** Returns a function that lists the feed's items since its last call. */
async function watch(reader: Client) {
  let { nextCursor } = await reader.get('changes?after=now');
  return async () => {
    const page = await reader.get(`changes?after=${nextCursor}`);
    ({ nextCursor } = page);
    return page.items.map(summarizeItem);
  };
}

it('starts at the beginning, in pages, and always gives a cursor', async () => {
  const game = await newGame();

  const first = await game.get('changes?limit=3');
  const second = await game.get(`changes?after=${first.nextCursor}`);

  expect(first.items.map(summarizeItem)).toEqual([
    `upsert campaign ${game.campaign}`,
    'upsert character connor',
    'upsert character kurgan',
  ]);
  const { id } = await game.get('characters/ramirez');
  expect(second.items).toEqual([
    { type: 'character', id, slug: 'ramirez', op: 'upsert', isNew: true },
  ]);
  expect(await game.get(`changes?after=${second.nextCursor}`)).toEqual({
    items: [],
    nextCursor: second.nextCursor,
  });
});

it('tells a new record from a changed one, wherever the pages break', async () => {
  const game = await newGame();
  let after = '';
  const read = async (limit = 50) => {
    const { items, nextCursor } = await game.as().get(`changes?limit=${limit}${after}`);
    after = `&after=${nextCursor}`;
    return Object.fromEntries(items.map(({ slug, isNew }: Json) => [slug, isNew]));
  };
  await game.as().get('changes');
  // This moves Connor behind the end of the first page, which would have had him.
  await game.patch('characters/connor', { name: 'Nash' });

  expect(await read(3)).toEqual({ [game.campaign]: true, kurgan: true, ramirez: true });
  expect(await read(1)).toEqual({ connor: true });

  await game.patch('characters/connor', { name: 'Connor' });
  await game.patch('characters/kurgan', { visibility: 'storyteller' });
  await game.patch('characters/kurgan', { visibility: 'public' });
  await game.addCharacters('Fasil');
  await game.patch('characters/fasil', { name: 'Iman Fasil' });
  await game.delete('characters/ramirez');
  expect(await read()).toEqual({ connor: false, kurgan: true, fasil: true, ramirez: false });
});

it('names what a flashback changes by judging again, and nothing else', async () => {
  const game = await newGame();
  await game.addCharacters('Fasil');
  const finale = await game.post('beheadings', {
    victim: 'kurgan',
    victor: 'connor',
    date: '1985',
  });
  const { nextCursor } = await game.get('changes');

  const flashback = await game.post('beheadings', {
    victim: 'ramirez',
    victor: 'kurgan',
    date: '1542',
  });

  const { items } = await game.get(`changes?after=${nextCursor}`);
  expect(items.map(({ id, slug }: Json) => slug ?? id)).toEqual([
    'connor',
    'kurgan',
    'ramirez',
    finale.id,
    flashback.id,
  ]);
});

it('names the victor whom an amendment took out', async () => {
  const game = await newGame();
  const { id } = await game.post('beheadings', { victim: 'ramirez', victor: 'kurgan' });
  const news = await watch(game);

  await game.patch(`beheadings/${id}`, { victor: 'connor' });

  expect(await news()).toContain('upsert character kurgan');
});

it('gives a lesser role no item and the same cursor for hidden writes', async () => {
  const game = await newGame();
  const visibility = 'storyteller';
  const readers = [
    game.as(),
    await game.withRole('watcher'),
    await game.withRole('player', ['connor']),
  ];
  const cursors = await Promise.all(
    readers.map(async (reader) => (await reader.get('changes')).nextCursor),
  );

  for (const write of [
    () => game.addCharacters({ name: 'Methos', visibility }),
    () =>
      game.post('beheadings', { victim: 'ramirez', victor: 'connor', date: '1542', visibility }),
    () => game.post('beheadings', { victim: 'methos', victor: 'kurgan', date: '1600' }),
    () => game.patch('characters/connor', { storytellerNotes: 'He wins.', teachers: ['methos'] }),
    () => game.post('chronicles', { title: 'The Oldest', subject: 'methos' }),
    () => game.delete('chronicles/the-oldest'),
  ]) {
    await write();
    for (const [index, reader] of readers.entries())
      expect(await reader.get(`changes?after=${cursors[index]}`)).toEqual({
        items: [],
        nextCursor: cursors[index],
      });
  }
});

it('deletes what becomes hidden by the slug that was shown, but not for a new reader', async () => {
  const game = await newGame();
  const news = await watch(game.as());

  await game.patch('characters/connor', { slug: 'the-winner', visibility: 'watchers' });

  expect(await news()).toEqual(['delete character connor']);
  const first = await game.as().get('changes?limit=1');
  const rest = await game.as().get(`changes?after=${first.nextCursor}`);
  expect(rest.items.map(summarizeItem)).toEqual([
    'upsert character kurgan',
    'upsert character ramirez',
  ]);
  expect(await game.get('changes?as=public')).toEqual(await game.as().get('changes'));
});

describe('a change that is undone between two reads', () => {
  const thereAndBack = async (game: Client, there: object, back: object) => {
    await game.patch('characters/connor', there);
    await game.patch('characters/connor', back);
  };
  const renameAndBack = (game: Client) => thereAndBack(game, { name: 'Nash' }, { name: 'Connor' });
  const letLeasesLapse = async (game: Client) =>
    service.database.query(
      `UPDATE feeds SET leased_until = now() - interval '1 second' WHERE campaign_id = $1`,
      [(await game.get('')).id],
    );

  it('is listed, since the client may have read the record in between', async () => {
    const game = await newGame();
    const news = await watch(game.as());

    await renameAndBack(game);
    expect(await news()).toEqual(['upsert character connor']);
    await thereAndBack(game, { visibility: 'watchers' }, { visibility: 'public' });
    expect(await news()).toEqual(['upsert character connor']);
  });

  it('moves no cursor of a role that could not see it, nor does a dry run', async () => {
    const game = await newGame();
    const [news, before] = [await watch(game), await game.as().get('changes')];

    await thereAndBack(game, { storytellerNotes: 'Doomed' }, { storytellerNotes: null });
    await game.patch('characters/kurgan?dryRun=true', { name: 'Kruger' });

    expect(await news()).toEqual(['upsert character connor']);
    expect(await game.as().get('changes')).toEqual(before);
  });

  it('is listed if it was made during the lease, however late it is undone', async () => {
    const game = await newGame();
    const news = await watch(game.as());

    await game.patch('characters/connor', { name: 'Nash' });
    await letLeasesLapse(game);
    await game.patch('characters/connor', { name: 'Connor' });

    expect(await news()).toEqual(['upsert character connor']);
  });

  it('goes unnoted after the lease, until a read renews it', async () => {
    const game = await newGame();
    // The Storyteller's feed would list it anyway, since its `updatedAt` has moved.
    const news = await watch(game.as());
    await letLeasesLapse(game);

    await renameAndBack(game);
    expect(await news()).toEqual([]);
    await renameAndBack(game);
    expect(await news()).toEqual(['upsert character connor']);
  });
});

it("follows the sheets that a player's key may read", async () => {
  const game = await newGame();
  await game.patch('', { openSheets: false });
  const { id, key } = await game.post('keys', {
    name: 'Jo',
    role: 'player',
    characters: ['connor'],
  });
  const news = await watch(game.as(key));

  await game.patch(`keys/${id}`, { characters: ['kurgan'] });

  expect(await news()).toEqual(['upsert character connor', 'upsert character kurgan']);
});

it('notices an archive that replaces a log of the same length', async () => {
  const original = await service.admin.newCampaign();
  await original.addCharacters('Connor');
  const archive = await original.get('export');
  const game = await service.admin.newCampaign();
  for (const { sequence } of archive.events.slice(1))
    await game.patch('', { name: `Test ${sequence}` });
  const news = await watch(game);

  await game.post('import', archive);

  expect(await news()).toContain('upsert character connor');
});

it('refuses what is no cursor of this feed', async () => {
  const [game, other] = [await newGame(), await newGame()];
  const cursorOf = async (reader: Client) => (await reader.get('changes')).nextCursor;

  for (const after of ['0', await cursorOf(other), await cursorOf(game.as())]) {
    for (const accept of ['application/json', 'text/event-stream']) {
      const { status, body } = await game.send('GET', `changes?after=${after}`, undefined, {
        accept,
      });
      expect([status, body.errors[0].pointer]).toEqual([400, '/after']);
    }
  }
});

it('tells the slug of a withdrawn record to a follower, and not to a forged cursor', async () => {
  const game = await newGame();
  const guest = game.as();
  const { id } = await game.post('characters', { name: 'The Traitor' });
  const { nextCursor } = await guest.get('changes');
  await game.patch('characters/the-traitor', { visibility: 'storyteller' });
  const parts = [(await game.get('')).id, 'guest', 0, 0];
  const forged = Buffer.from(JSON.stringify(parts)).toString('base64url');
  const itemAfter = async (cursor: string) =>
    (await guest.get(`changes?after=${cursor}`)).items.find(
      (item: { id: string }) => item.id === id,
    );

  expect(await itemAfter(nextCursor)).toMatchObject({ op: 'delete', slug: 'the-traitor' });
  expect(await itemAfter(forged)).toMatchObject({ op: 'delete', slug: null });
  const derived = (await guest.get(`changes?after=${forged}&limit=1`)).nextCursor;
  expect(await itemAfter(derived)).toMatchObject({ op: 'delete', slug: null });
});

it('is a query in GraphQL', async () => {
  const game = await newGame();

  const { data } = await game.graphql(
    `query ($campaign: String!) { changes(campaign: $campaign, first: 2) { items { type id slug op isNew } nextCursor } }`,
  );

  expect(data.changes).toEqual(await game.get('changes?limit=2'));
});
