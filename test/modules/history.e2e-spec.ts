import { range } from 'es-toolkit';
import type { Client, Json } from '../support/client.js';
import { importLines } from '../support/importing.js';
import { useService } from '../support/service.js';
import { tamperWithArchive } from '../support/tampered-archive.js';

const service = useService();

const HEADER = 'quickening-revision';

const latest = async (client: Client, query = ''): Promise<Json> =>
  client.get(`history/${(await client.get(`history?limit=1${query}`)).items[0].id}`);

const summaries = async (client: Client, query = ''): Promise<string[]> =>
  (await client.all(`history${query}`)).map(({ summary }) => summary);

describe("the Storyteller's history", () => {
  let game: Client;

  beforeAll(async () => {
    game = await service.admin.newCampaign({ ruleset: 'quickened' });
    await game.addCharacters('Connor', 'Kurgan', 'Fasil');
  });

  it('names each write, and its author as they were', async () => {
    const { id, key } = await game.post('keys', { name: 'Portal', role: 'storyteller' });
    const headers = {
      'acting-for': Buffer.from('中野').toString('latin1'),
      'idempotency-key': 'once',
    };
    const send = () => game.as(key).send('POST', 'places', { name: 'Paris' }, headers);
    const [first, retry] = [await send(), await send()];
    await game.delete(`keys/${id}`);

    expect(retry.headers.get(HEADER)).toBe(first.headers.get(HEADER));
    expect(await game.all('history?actingFor=中野')).toMatchObject([
      {
        id: first.headers.get(HEADER),
        recordedAt: first.body.createdAt,
        author: { name: 'Portal', role: 'storyteller', actingFor: '中野' },
        summary: 'Added the place Paris.',
        records: [{ type: 'place', id: first.body.id, name: 'Paris', action: 'created' }],
      },
    ]);
    expect((await game.get('events?sort=-entry&limit=1')).items[0].revision).toBe(
      first.headers.get(HEADER),
    );
  });

  it('names no revision for a write that adds nothing to the log', async () => {
    const replies = [
      await game.send('POST', 'places?dryRun=true', { name: 'Rome' }),
      await game.send('POST', 'keys', { name: 'Joe', role: 'watcher' }),
      await game.send('POST', 'places', { name: 'Rome' }, { 'acting-for': 'x'.repeat(201) }),
    ];

    expect(replies.map(({ status, headers }) => [status, headers.get(HEADER)])).toEqual([
      [200, null],
      [201, null],
      [400, null],
    ]);
  });

  it("names each of a GraphQL request's mutations", async () => {
    const add = (alias: string, more = '') =>
      `${alias}: createPlace(campaign: "${game.campaign}", input: { name: "${alias}" } ${more}) { id }`;
    const query = `mutation { ${add('a')} ${add('b')} ${add('c', 'dryRun: true')} }`;
    const { body, headers } = await game.send('POST', '/graphql', { query });
    const { data } = await game.graphql(
      'query ($campaign: String!) { history(campaign: $campaign, first: 2) { nodes { id } } }',
    );
    const [b, a] = data.history.nodes.map(({ id }: Json) => id);

    expect(body.extensions.revisions).toEqual({ a, b });
    expect(headers.get(HEADER)).toBe(`${a}, ${b}`);
  });

  it('shows each field before and after', async () => {
    await game.patch('characters/connor', {
      origin: 'Scotland',
      born: '1518',
      teachers: ['fasil'],
    });

    expect((await latest(game)).records).toMatchObject([
      {
        action: 'updated',
        fields: [
          { field: 'origin', before: null, after: 'Scotland' },
          { field: 'born', before: null, after: { label: '1518' } },
          { field: 'teachers', before: [], after: [{ character: { name: 'Fasil' } }] },
        ],
      },
    ]);
  });

  it('tells a deed that was written from one that was judged again', async () => {
    const later = await game.post('beheadings', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
    });
    await game.post('beheadings', { victim: 'fasil', victor: 'kurgan', date: '1900' });

    expect(await latest(game)).toMatchObject({
      summary: 'Recorded the beheading of Fasil by Kurgan.',
      records: [
        { action: 'created' },
        { id: later.id, action: 'rejudged', fields: [{ field: 'verdict' }] },
      ],
    });
    expect((await game.get(`beheadings/${later.id}`)).updatedAt).toBe(later.updatedAt);
  });

  it('finds a record that was merged away or deleted', async () => {
    await game.addCharacters(
      { name: 'Nash', kind: 'mortal' },
      { name: 'Kane', externalIds: { kanka: 7 } },
    );
    await game.post('characters/nash/merge', { into: 'connor' });
    await game.delete('characters/kane');

    expect(await summaries(game, '?record=nash')).toEqual([
      'Merged Nash into Connor.',
      'Added Nash.',
    ]);
    for (const name of ['kane', 'ext:kanka:7'])
      expect(await summaries(game, `?record=${name}`)).toEqual(['Deleted Kane.', 'Added Kane.']);
    expect((await game.send('GET', 'history?record=nobody')).status).toBe(404);
  });

  it('counts an import, and pages its records', async () => {
    await importLines(game, 'places', 'name', ...range(12).map((n) => `Town ${n}`));
    const [listed] = (await game.get('history?limit=1')).items;
    const first = await game.get(`history/${listed.id}?limit=7`);
    const rest = await game.get(`history/${listed.id}?cursor=${first.nextCursor}`);

    expect(listed).toMatchObject({ summary: 'Imported 12 places.', recordCount: 12 });
    expect([listed, first, rest].map(({ records }) => records.length)).toEqual([10, 7, 5]);
    expect(rest.nextCursor).toBeNull();
  });

  it('has a batch as one revision, with a record that it made and deleted', async () => {
    await game.post('batch', {
      operations: [
        { method: 'POST', path: 'places', body: { name: 'Lyon' } },
        { method: 'POST', path: 'places', body: { name: 'Nice' } },
        { method: 'DELETE', path: 'places/nice' },
      ],
    });

    expect(await latest(game)).toMatchObject({
      summary: 'Added 1 place, and removed 1 place.',
      records: [{ name: 'Lyon' }, { name: 'Nice', action: 'deleted', fields: [] }],
    });
  });

  it('moves updatedAt, and so the ETag, when a record is changed and changed back', async () => {
    const before = await game.send('GET', 'places/paris');
    await game.patch('places/paris', { name: 'Lutetia' });
    const after = await game.send('PATCH', 'places/paris', { name: 'Paris' });

    expect(after.body.createdAt).toBe(before.body.createdAt);
    expect(after.body.updatedAt).toBe((await latest(game)).recordedAt);
    expect(after.headers.get('etag')).not.toBe(before.headers.get('etag'));
    expect(await game.get('places/paris?as=watchers')).toMatchObject({
      createdAt: null,
      updatedAt: null,
    });
  });

  it('is kept by an archive, whose revisions must have ids of their own', async () => {
    const archive = await game.get('export');
    const copy = await service.admin.newCampaign();
    const repeated = tamperWithArchive(
      archive,
      ({ events }) => (events[1].revision = events[0].revision),
    );

    expect((await copy.send('POST', 'import', repeated)).body.detail).toContain(
      'An earlier revision',
    );
    await copy.post('import', archive);
    expect(await summaries(copy)).toEqual(await summaries(game));
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });
});

describe("a lesser role's history", () => {
  let game: Client;

  beforeAll(async () => {
    game = await service.admin.newCampaign({ public: true });
    await game.addCharacters({ name: 'Connor', biography: 'Old. %%Hush.%%' }, 'Kurgan', 'Fasil');
  });

  it('has only its own revisions, without secret passages', async () => {
    const player = await game.withRole('player', ['connor']);
    await player.patch('characters/connor', { biography: 'New.' });
    const [, storytellers] = await game.all('history');

    expect(await summaries(player)).toEqual(['Changed the biography of Connor.']);
    expect((await latest(player)).records[0].fields).toEqual([
      { field: 'biography', before: 'Old.', after: 'New.' },
    ]);
    expect((await player.send('GET', `history/${storytellers.id}`)).status).toBe(404);
    expect((await game.as().send('GET', 'history')).status).toBe(401);
    expect(await summaries(game, '?as=connor')).toEqual([]);
  });

  it('leaves out what has been hidden since, as it does what was deleted', async () => {
    const watcher = await game.withRole('watcher');
    const file = () =>
      watcher.post('reports', { victim: 'fasil', victor: 'kurgan', notes: 'Hush.' });
    const [hidden, deleted, masked] = [await file(), await file(), await file()];
    await game.patch(`reports/${hidden.id}`, { visibility: 'storyteller' });
    await game.delete(`reports/${deleted.id}`);
    await game.patch(`reports/${masked.id}`, { victorVisibility: 'storyteller' });
    const gone = {
      summary: 'Changed only records that are no longer there.',
      records: [],
      recordCount: 0,
    };

    expect(await watcher.all('history')).toMatchObject([{ recordCount: 1 }, gone, gone]);
    expect(JSON.stringify(await latest(watcher))).toContain('Fasil');
    expect(JSON.stringify(await latest(watcher))).not.toMatch(/kurgan|hush|storyteller/i);
    for (const { id } of [hidden, deleted])
      expect((await watcher.send('GET', `history?record=${id}`)).status).toBe(404);
  });

  it('has its own deletion, by the type of record alone', async () => {
    const watcher = await game.withRole('watcher');
    const { id } = await watcher.post('reports', { victim: 'fasil', victor: 'kurgan' });
    await watcher.delete(`reports/${id}`);

    expect(await latest(watcher)).toMatchObject({ summary: 'Deleted a report.', records: [] });
  });

  it('has an action, without its verdict or dice', async () => {
    const ruled = await service.admin.newCampaign({ ruleset: 'quickened' });
    await ruled.addCharacters('Connor');
    const player = await ruled.withRole('player', ['connor']);
    await player.post('characters/connor/actions', { type: 'wound', details: { levels: 1 } });
    const { summary, records } = await latest(player);

    expect(summary).toBe('Recorded the action "wound" of Connor.');
    expect(records[0].fields.map(({ field }: Json) => field)).toEqual([
      'character',
      'type',
      'details',
      'date',
    ]);
  });
});
