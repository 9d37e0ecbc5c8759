import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const statusOf = async (client: Client, method: string, path: string, body?: object) =>
  (await client.send(method, path, body)).status;

describe("a player's biography", () => {
  let game: Client;
  let player: Client;

  beforeAll(async () => {
    game = await service.admin.newCampaign();
    await game.addCharacters('Bram', { name: 'Methos', visibility: 'storyteller' });
    await game.addCharacters({
      name: 'Ada',
      kind: 'pre-immortal',
      publicKind: 'mortal',
      kindVisibility: 'storyteller',
      aliases: [{ name: 'Hush', visibility: 'storyteller' }],
      biography: 'Raised by [[Methos|a stranger]]. %%Hush: a foundling.%%',
      storytellerNotes: 'Hush.',
    });
    player = await game.withRole('player', ['ada', 'methos']);
  });

  it('changes alone, keeps every secret, and shows none', async () => {
    const before = await game.get('characters/ada');
    const read = await player.send('GET', 'characters/ada');
    const biography = `${read.body.biography.trim()} Now a smith.`;
    const ifMatch = { 'if-match': read.headers.get('etag')! };

    const { body } = await player.send('PATCH', 'characters/ada', { biography }, ifMatch);

    const shown = await player.get('characters/ada');
    expect(body).toEqual({ ...shown, rejudged: [], findings: [], warnings: [] });
    expect(body.biography).toContain('Now a smith.');
    expect(JSON.stringify(body)).not.toMatch(/Hush|Methos|pre-immortal/);
    const after = await game.get('characters/ada');
    const changed = { biography: '', updatedAt: '' };
    expect({ ...after, ...changed }).toEqual({ ...before, ...changed });
    expect(after.biography).toMatch(/\[\[Methos\|a stranger]].*%%Hush: a foundling.%%/s);
    expect((await game.get('events?sort=-entry&limit=1')).items[0].type).toBe('character.updated');
    expect((await player.send('PATCH', 'characters/ada', { biography }, ifMatch)).status).toBe(412);
  });

  it('is all that a player changes, and only of their own', async () => {
    const { status, body } = await player.send('PATCH', 'characters/ada', {
      biography: 'x',
      kind: 'immortal',
    });
    expect([status, body.errors.map(({ pointer }: Json) => pointer)]).toEqual([403, ['/kind']]);
    const patch = { biography: 'x' };
    expect(await statusOf(player, 'PATCH', 'characters/bram', patch)).toBe(403);
    expect(await statusOf(player, 'PATCH', 'characters/methos', patch)).toBe(404);
    expect(await statusOf(await game.withRole('watcher'), 'PATCH', 'characters/ada', patch)).toBe(
      403,
    );
  });

  it('changes in GraphQL too', async () => {
    const { data } = await player.graphql(`mutation ($campaign: String!) {
      updateCharacter(campaign: $campaign, id: "ada", input: { biography: "A smith." }, dryRun: true) { kind biography warnings } }`);
    expect(data.updateCharacter).toEqual({
      kind: 'mortal',
      biography: expect.stringContaining('A smith.'),
      warnings: [],
    });
  });
});

describe('a diary', () => {
  const DIARY = 'characters/ada/diary';
  const ENTRY = { title: 'Doubts', body: 'I mistrust [[Bram]].', date: '1990', mentions: ['bram'] };

  async function start() {
    const game = await service.admin.newCampaign({ public: true });
    await game.addCharacters('Ada', 'Bram');
    await game.post('chronicles', { title: 'Ada file', subject: 'ada' });
    const ada = await game.withRole('player', ['ada']);
    const bram = await game.withRole('player', ['bram']);
    return { game, ada, bram, watcher: await game.withRole('watcher') };
  }

  it('is read by its player and the Storyteller, and leaves no trace for others', async () => {
    const { game, ada, bram, watcher } = await start();
    const paths = [
      DIARY,
      'entries',
      'chronicles',
      'chronicles/ada-file/entries',
      'search?q=mistrust',
      'timeline',
      'changes',
      'pages',
      'export',
      'characters/bram/mentions',
      'characters/bram/backlinks',
    ];
    const readAll = () =>
      Promise.all([bram, watcher, game.as()].flatMap((one) => paths.map(one.get)));
    const before = await readAll();
    const { nextCursor } = await ada.get('changes?after=now');

    const entry = await ada.post(DIARY, ENTRY);
    await ada.patch(`${DIARY}/${entry.id}`, {
      title: 'Fears',
      visibility: 'storyteller',
      knownTo: ['ada'],
    });

    expect(entry).toMatchObject({
      chronicle: null,
      subject: { slug: 'ada' },
      author: { slug: 'ada' },
      visibility: 'storyteller',
      knownTo: [{ slug: 'ada' }],
    });
    expect(await readAll()).toEqual(before);
    for (const reader of [ada, game]) {
      for (const path of [
        DIARY,
        'entries?subject=ada',
        'search?q=mistrust',
        'timeline?character=ada',
      ])
        expect((await reader.all(path)).map(({ id }) => id)).toContain(entry.id);
      expect(await reader.all(`${DIARY}/${entry.id}/versions`)).toMatchObject([
        { title: 'Doubts' },
      ]);
    }
    expect((await ada.get(`changes?after=${nextCursor}`)).items).toMatchObject([{ id: entry.id }]);
    const { data } = await ada.graphql(`query ($campaign: String!) {
      character(campaign: $campaign, id: "ada") { diary { nodes { title chronicle { id } } } } }`);
    expect(data.character.diary.nodes).toEqual([{ title: 'Fears', chronicle: null }]);
    expect(await ada.get('export?type=entries')).toContain('Fears');
    expect(await game.get('export?type=entries&as=watchers')).not.toContain('Fears');

    const copy = await service.admin.newCampaign();
    await copy.post('import', await game.get('export'));
    expect(await copy.all(`${DIARY}?as=ada`)).toEqual(await ada.all(DIARY));
    expect(await statusOf(game, 'DELETE', 'chronicles/ada-file')).toBe(204);
    expect(await statusOf(game, 'DELETE', 'characters/ada')).toBe(409);
    await ada.delete(`${DIARY}/${entry.id}`);
    expect(await game.all(DIARY)).toEqual([]);
  });

  it("takes a player's entry in a chronicle, and outlasts the chronicle", async () => {
    const { game, ada, bram, watcher } = await start();
    const entries = 'chronicles/ada-file/entries';
    const { id } = await ada.post(entries, { ...ENTRY, author: 'ada' });
    await ada.patch(`${entries}/${id}`, { title: 'Fears' });
    expect(await ada.all(entries)).toMatchObject([{ id, title: 'Fears', chronicle: null }]);
    expect((await ada.get(`${entries}/${id}/versions`)).total).toBe(1);
    expect(await watcher.all(entries)).toEqual([]);
    expect(await statusOf(bram, 'POST', entries, ENTRY)).toBe(403);

    await game.patch('chronicles/ada-file', { visibility: 'watchers' });
    const whileHidden = [await ada.all(DIARY), await statusOf(ada, 'POST', entries, ENTRY)];
    await game.delete('chronicles/ada-file');
    expect(whileHidden).toEqual([await ada.all(DIARY), 404]);
    expect(whileHidden[0]).toHaveLength(1);
  });

  it('is revealed only by the Storyteller, and written by nobody else', async () => {
    const { game, ada, bram, watcher } = await start();
    const { id } = await ada.post(DIARY, ENTRY);
    const path = `${DIARY}/${id}`;
    for (const field of [{ visibility: 'public' }, { knownTo: ['bram'] }, { author: 'bram' }]) {
      expect(await statusOf(ada, 'POST', DIARY, { ...ENTRY, ...field })).toBe(403);
      expect(await statusOf(ada, 'PATCH', path, field)).toBe(403);
    }
    expect(await statusOf(bram, 'POST', DIARY, ENTRY)).toBe(403);
    expect(await statusOf(bram, 'DELETE', path)).toBe(404);
    const filed = await game.post('chronicles/ada-file/entries', {
      ...ENTRY,
      visibility: 'public',
    });
    expect(await statusOf(ada, 'DELETE', `chronicles/ada-file/entries/${filed.id}`)).toBe(403);

    await game.patch(path, { visibility: 'public', body: 'I doubt. %%Rightly.%%' });
    expect((await game.as().get(path)).body.trim()).toBe('I doubt.');
    for (const client of [ada, bram, watcher])
      expect(
        await statusOf(client, 'PATCH', `chronicles/ada-file/entries/${id}`, { title: 'x' }),
      ).toBe(403);
    expect(await statusOf(bram, 'GET', `${path}/versions`)).toBe(403);
  });

  it('follows a merge, but not to another player', async () => {
    const { game, ada, bram } = await start();
    await ada.post(DIARY, ENTRY);
    await bram.post('characters/bram/diary', { title: 'Mine', body: 'Private.' });
    await game.addCharacters('Adah');

    await game.post('characters/ada/merge', { into: 'adah' });
    expect(await ada.all('characters/adah/diary')).toMatchObject([{ subject: { slug: 'adah' } }]);

    const { warnings } = await game.post('characters/adah/merge', { into: 'bram' });
    expect(warnings).toContainEqual(expect.stringContaining('2 diary entries'));
    expect([await ada.all('entries'), await bram.all('entries')]).toEqual([[], []]);
    expect(await game.all('characters/bram/diary')).toHaveLength(2);
    expect((await game.get('verify')).ok).toBe(true);
  });
});
