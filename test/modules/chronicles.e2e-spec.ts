import { loadCampaignScope } from '../../src/core/auth/campaign-scope.js';
import { EventStore } from '../../src/core/event-store/event-store.js';
import { RecordDependents } from '../../src/core/records/record-dependents.js';
import { DEED_KINDS } from '../../src/modules/deeds/deed-kinds.js';
import { Db } from '../../src/platform/database/db.js';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const ENTRIES = 'chronicles/highlander/entries';
let game: Client;
let watcher: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters(
    'Connor',
    'Kurgan',
    { name: 'Joe', kind: 'mortal' },
    { name: 'Methos', visibility: 'storyteller' },
  );
  watcher = await game.withRole('watcher');
  await watcher.post('chronicles', { title: 'Highlander', subject: 'connor' });
});
afterEach(async () => expect(await game.get('verify')).toMatchObject({ ok: true }));

const write = async (title: string, fields: object = {}, entries = ENTRIES) =>
  `${entries}/${(await game.post(entries, { title, body: 'Seen.', ...fields })).id}`;
const slugs = (references: Json[]) => references.map((one) => (one.character ?? one).slug);
const refusal = async (writer: Client, method: string, path: string, body?: object) => {
  const { code, errors } = (await writer.send(method, path, body)).body;
  return [code, errors?.[0].pointer];
};

it('gives an entry back as it was written, to Watchers only', async () => {
  const said = {
    title: 'Banished',
    body: '  *He rose.*\n',
    confidence: 'Rumour',
    sources: ['A ballad'],
  };

  const entry = await watcher.post(ENTRIES, {
    ...said,
    date: 'c. 1536',
    author: 'joe',
    mentions: ['kurgan', 'Kurgan'],
  });

  expect(entry).toMatchObject({
    ...said,
    date: { value: '1536~' },
    author: { name: 'Joe' },
    mentions: [{ slug: 'kurgan' }],
    chronicle: { slug: 'highlander', name: 'Highlander' },
    subject: { slug: 'connor' },
    visibility: 'watchers',
  });
  expect(await watcher.get(`entries/${entry.id}`)).toEqual({ ...entry, warnings: undefined });
  expect((await game.as().send('GET', `entries/${entry.id}`)).status).toBe(404);
  for (const confidence of [0, 0.75, '1', null])
    expect(await watcher.patch(`${ENTRIES}/${entry.id}`, { confidence })).toEqual({
      ...entry,
      confidence,
    });
});

it('refuses bad input by field, and stores nothing', async () => {
  const entry = (fields: object) =>
    refusal(watcher, 'POST', ENTRIES, { title: 'A', body: '', ...fields });
  const assign = (watch: object) =>
    refusal(watcher, 'PATCH', 'chronicles/highlander', {
      watchers: [{ character: 'joe', ...watch }],
    });

  for (const confidence of [1.5, -1, ' ', true, {}, 'x'.repeat(201)])
    expect(await entry({ confidence })).toEqual(['invalid-request', '/confidence']);
  expect(await entry({ mentions: ['joe', 'methos'] })).toEqual([
    'unknown-reference',
    '/mentions/1',
  ]);
  expect(await entry({ visibility: 'storyteller' })).toEqual(['forbidden', '/visibility']);
  expect(await assign({ visibility: 'storyteller' })).toEqual([
    'forbidden',
    '/watchers/0/visibility',
  ]);
  expect(await assign({ from: '1990', to: '1980' })).toEqual(['invalid-request', '/watchers/0/to']);
  expect((await watcher.send('DELETE', 'chronicles/highlander')).status).toBe(403);
  expect((await watcher.send('GET', `${ENTRIES}/nonsense`)).status).toBe(404);
  expect((await game.get('entries')).total).toBe(0);
});

it('lists entries by date or entry, as of a date, and by whom they name', async () => {
  await write('Duel', { date: '1985', mentions: ['kurgan'], author: 'joe' });
  await write('Battle', { date: '1530s', mentions: ['kurgan'] });
  await write('Undated');

  expect(await game.titles(`${ENTRIES}?limit=1`)).toEqual(['Undated', 'Battle', 'Duel']);
  expect(await game.titles('entries?sort=entry&subject=connor')).toEqual([
    'Duel',
    'Battle',
    'Undated',
  ]);
  expect(await game.titles('entries?author=joe')).toEqual(['Duel']);
  expect(await game.titles('entries?subject=kurgan')).toEqual([]);
  expect(await game.titles('characters/kurgan/mentions?sort=-date&limit=1')).toEqual([
    'Duel',
    'Battle',
  ]);
  expect(await game.get('entries?asOf=1535&limit=1')).toMatchObject({ total: 2 });
  expect(await game.get('entries?asOf=1535')).toMatchObject({ uncertain: true });
  expect(await game.get('entries?asOf=1539')).toMatchObject({ total: 2, uncertain: false });
});

it('tells who watched whom, and when', async () => {
  await game.patch('chronicles/highlander', {
    watchers: [
      { character: 'joe', from: '1980', visibility: 'watchers' },
      { character: 'kurgan', from: '1950', to: '1979' },
      'methos',
    ],
  });
  const watching = async (reader: Client, path: string) =>
    (await reader.all(`characters/${path}`)).map(
      (one) => `${one.watcher.slug} ${one.subject.slug}`,
    );

  expect(await watching(watcher, 'connor/assignments?limit=1')).toEqual([
    'kurgan connor',
    'joe connor',
  ]);
  expect(await watching(watcher, 'connor/assignments?asOf=1979')).toEqual(['kurgan connor']);
  expect(await watching(watcher, 'joe/assignments?asOf=1980')).toEqual(['joe connor']);
  expect(await watching(game.as(), 'connor/assignments?asOf=1980')).toEqual([]);
  expect(await watcher.titles('chronicles?watcher=joe')).toEqual(['Highlander']);
  expect(await game.as().titles('chronicles?watcher=joe')).toEqual([]);
  expect(slugs((await game.as().get('chronicles/highlander')).watchers)).toEqual(['kurgan']);
});

it('hides a chronicle with its subject, down to its entries and its slug', async () => {
  await game.post('chronicles', { title: 'Oldest', subject: 'methos', watchers: ['joe'] });
  await write('Horseman', { mentions: ['kurgan'] }, 'chronicles/oldest/entries');
  await write('One');
  await write('Two');

  expect((await watcher.get('entries?limit=1')).total).toBe(2);
  expect((await game.get('entries?limit=1')).total).toBe(3);
  for (const path of ['kurgan/mentions', 'joe/assignments'])
    expect((await watcher.get(`characters/${path}`)).total).toBe(0);
  expect((await watcher.send('GET', 'chronicles/oldest/entries')).status).toBe(404);

  await watcher.patch('chronicles/highlander', { slug: 'oldest' });

  expect((await watcher.get('chronicles/oldest')).subject.slug).toBe('connor');
  expect((await game.get('chronicles/oldest')).subject.slug).toBe('methos');
  expect((await game.get('chronicles/oldest-2')).subject.slug).toBe('connor');
  expect((await watcher.post('chronicles', { title: 'Oldest', subject: 'kurgan' })).slug).toBe(
    'oldest-2',
  );
});

it("keeps through a Watcher's change what the Watcher cannot see", async () => {
  await game.patch('chronicles/highlander', {
    watchers: ['joe', 'methos', { character: 'kurgan', visibility: 'storyteller' }],
  });
  const path = await write('Duel', { author: 'methos', mentions: ['methos', 'kurgan'] });

  await watcher.patch('chronicles/highlander', { watchers: [] });
  const seen = await watcher.patch(path, { author: null, mentions: ['joe'] });

  expect(seen).toMatchObject({ author: null, mentions: [{ slug: 'joe' }] });
  expect(slugs((await game.get('chronicles/highlander')).watchers)).toEqual(['methos', 'kurgan']);
  expect(await game.get(path)).toMatchObject({
    author: { slug: 'methos' },
    mentions: [{ slug: 'joe' }, { slug: 'methos' }],
  });
  expect((await game.patch(path, { author: null })).author).toBeNull();
});

it('shows a secret mention to the players who know it, through edits and a merge', async () => {
  await game.addCharacters('Brenda', 'Wyatt');
  const brenda = await game.withRole('player', ['brenda']);
  const secretMentions = [{ character: 'joe', knownTo: ['wyatt'] }];
  const path = await write('Duel', { visibility: 'public', mentions: ['kurgan'], secretMentions });
  const mentionsFor = async (reader: Client) => {
    const entry = await reader.get(path);
    const { total } = await reader.get('characters/joe/mentions');
    return [slugs(entry.mentions), slugs(entry.secretMentions), total];
  };
  const [known, unknown] = [
    [['kurgan', 'joe'], ['joe'], 1],
    [['kurgan'], [], 0],
  ];
  expect(await mentionsFor(brenda)).toEqual(unknown);
  const { nextCursor } = await brenda.get('changes');

  await watcher.patch(path, { mentions: ['kurgan'], secretMentions: [] });
  await game.patch(path, { mentions: ['kurgan', 'joe'] });
  await game.post('characters/wyatt/merge', { into: 'brenda' });

  expect(await mentionsFor(brenda)).toEqual(known);
  expect(await mentionsFor(watcher)).toEqual(unknown);
  expect((await brenda.get(`changes?after=${nextCursor}`)).items).toContainEqual(
    expect.objectContaining({ type: 'entry', op: 'upsert' }),
  );
  const copy = await service.admin.newCampaign();
  await copy.post('import?format=archive', JSON.stringify(await game.get('export?format=archive')));
  expect((await copy.get(path)).secretMentions).toMatchObject([
    { visibility: 'storyteller', knownTo: [{ slug: 'brenda' }] },
  ]);

  expect(await refusal(watcher, 'PATCH', path, { secretMentions: ['kurgan'] })).toEqual([
    'forbidden',
    '/secretMentions/0/visibility',
  ]);
  const diary = { title: 'Mine', body: 'Him.', secretMentions: ['joe'] };
  expect(await refusal(brenda, 'POST', 'characters/brenda/diary', diary)).toEqual([
    'forbidden',
    '/secretMentions',
  ]);

  await game.delete('characters/brenda');
  expect((await game.get(path)).secretMentions).toMatchObject([{ knownTo: [] }]);
  await game.patch(path, { secretMentions: [{ character: 'joe', visibility: 'watchers' }] });
  const opened = { secretMentions: [{ character: 'joe', visibility: 'public' }] };
  expect(await refusal(watcher, 'PATCH', path, opened)).toEqual(['forbidden', '/secretMentions']);
  await game.patch(path, opened);
  expect(await mentionsFor(watcher)).toEqual([['kurgan', 'joe'], [], 1]);
  await game.patch(path, { secretMentions: ['joe'] });
  await game.patch(path, { secretMentions: [] });
  expect(await mentionsFor(game)).toEqual(unknown);
});

it('keeps earlier versions, and shows no sign of hidden ones', async () => {
  const path = await write('First');
  await game.patch(path, { title: 'Secret', visibility: 'storyteller' });
  const whileHidden = await watcher.send('GET', `${path}/versions`);
  await game.patch(path, { title: 'Second', visibility: 'watchers' });
  await game.patch(path, { mentions: ['methos'] });
  await game.patch(path, { title: 'Now', visibility: 'public' });

  expect(whileHidden.status).toBe(404);
  expect(await game.titles(`${path}/versions?sort=-date&limit=3`)).toEqual([
    'Second',
    'Second',
    'Secret',
    'First',
  ]);
  expect(await watcher.get(`${path}/versions`)).toMatchObject({
    total: 2,
    items: [
      { version: 1, title: 'First' },
      { version: 2, title: 'Second' },
    ],
  });
});

it('keeps earlier versions from those who may not write the entry', async () => {
  const path = await write('Open', { body: 'Hush.', visibility: 'public' });
  await game.patch(path, { body: 'Nothing.' });
  const query = `query ($campaign: String!) {
    entryVersions(campaign: $campaign, chronicle: "highlander", entry: "${path.split('/').at(-1)}") { total } }`;

  for (const [reader, code] of [
    [await game.withRole('player'), 'forbidden'],
    [game.as(), 'unauthorized'],
  ] as const) {
    expect((await reader.send('GET', `${path}/versions`)).body.code).toBe(code);
    expect((await reader.graphql(query)).errors[0].extensions.code).toBe(code);
    expect((await reader.get('search?q=hush')).total).toBe(0);
    expect(JSON.stringify(await reader.get('export'))).not.toContain('Hush');
  }
  expect((await watcher.get(`${path}/versions`)).items).toMatchObject([{ body: 'Hush.' }]);
});

describe("a Watcher's key", () => {
  const PUBLIC = { visibility: 'public' };
  const FILE = 'chronicles/highlander';

  it('publishes and deletes its own entries, and only edits those of another', async () => {
    const other = await game.withRole('watcher');
    const path = `${ENTRIES}/${(await other.post(ENTRIES, { title: 'A', body: 'B' })).id}`;

    await watcher.patch(path, { body: 'C', visibility: 'watchers' });

    expect(await refusal(watcher, 'PATCH', path, PUBLIC)).toEqual(['forbidden', '/visibility']);
    expect(await refusal(watcher, 'DELETE', path)).toEqual(['forbidden', undefined]);
    expect(await other.patch(path, PUBLIC)).toMatchObject({ ...PUBLIC, body: 'C' });
    await other.delete(path);
  });

  it("does not publish another's entry through the chronicle's visibility or subject", async () => {
    await game.addCharacters({ name: 'Ulric', visibility: 'watchers' });
    await watcher.patch(FILE, { visibility: 'watchers' });
    const path = await write('Hush', PUBLIC);

    expect(await refusal(watcher, 'PATCH', FILE, PUBLIC)).toEqual(['forbidden', '/visibility']);
    await game.patch(FILE, { ...PUBLIC, subject: 'ulric' });
    expect(await refusal(watcher, 'PATCH', FILE, { subject: 'connor' })).toEqual([
      'forbidden',
      '/subject',
    ]);

    await game.patch(path, { visibility: 'watchers' });
    await watcher.post(ENTRIES, { title: 'Own', body: '', ...PUBLIC });
    await watcher.patch(FILE, { subject: 'connor', ...PUBLIC });
    expect(await game.as().titles('entries')).toEqual(['Own']);
  });

  it("does not publish another's chronicle or assignment", async () => {
    const secret = (character: string) => ({ character, visibility: 'watchers' });
    await game.post('chronicles', { title: 'Hush', subject: 'kurgan', visibility: 'watchers' });
    await game.patch(FILE, { watchers: [secret('joe')] });
    await watcher.patch(FILE, { watchers: ['joe', secret('kurgan')] });
    const joe = { character: 'joe', from: '1980', ...PUBLIC };

    expect(await refusal(watcher, 'PATCH', 'chronicles/hush', PUBLIC)).toEqual([
      'forbidden',
      '/visibility',
    ]);
    expect(await refusal(watcher, 'PATCH', FILE, { watchers: [joe] })).toEqual([
      'forbidden',
      '/watchers',
    ]);
    await watcher.patch(FILE, { watchers: ['joe', { character: 'kurgan', ...PUBLIC }] });
    expect(slugs((await game.as().get(FILE)).watchers)).toEqual(['kurgan']);

    await game.patch(FILE, { visibility: 'watchers', watchers: [joe] });
    expect(await refusal(watcher, 'PATCH', FILE, PUBLIC)).toEqual(['forbidden', '/visibility']);
  });
});

it('lets a deleted character go, unless a chronicle is about them', async () => {
  await game.patch('chronicles/highlander', { watchers: ['joe'] });
  const path = await write('Duel', { author: 'joe', mentions: ['joe', 'kurgan'] });

  await game.delete('characters/joe');

  expect(await game.get(path)).toMatchObject({ author: null, mentions: [{ slug: 'kurgan' }] });
  expect((await game.get('characters/connor/assignments')).total).toBe(0);
  expect((await game.send('DELETE', 'characters/connor')).body).toMatchObject({
    code: 'in-use',
    detail: expect.stringContaining('"Highlander"'),
  });

  await game.delete('chronicles/highlander');
  await game.delete('characters/connor');

  expect((await game.get('entries')).total).toBe(0);
});

it('follows a hidden character into another, and keeps the secret', async () => {
  await game.patch('chronicles/highlander', { watchers: ['methos', 'joe'] });
  await game.post('chronicles', { title: 'Oldest', subject: 'methos' });
  const alone = await write('Alone', { author: 'methos', mentions: ['methos'] });
  const both = await write('Both', { mentions: ['methos', 'kurgan', 'joe'] });
  const reads = [
    'chronicles',
    'entries',
    'entries?author=joe',
    'characters/joe/mentions',
    `${alone}/versions`,
  ];
  const seen = () => Promise.all(reads.map(watcher.get));
  const before = await seen();
  const [from, into] = [await game.get('characters/methos'), await game.get('characters/joe')];
  const admin = {
    db: service.app.get(Db),
    holder: { admin: true },
    write: { author: 'admin' },
  } as const;

  await service.app
    .get(EventStore)
    .write(await loadCampaignScope(DEED_KINDS, admin, game.campaign), (tx) =>
      service.app.get(RecordDependents).beforeMerge(tx, {
        from: from.id,
        into: into.id,
        secrecy: { visibility: 'storyteller', knownTo: [] },
      }),
    );
  await game.patch(alone, { author: 'joe', mentions: ['joe'] });

  expect(await seen()).toEqual(before);
  expect(await game.titles('characters/joe/chronicles')).toEqual(['Oldest']);
  expect(await game.titles('characters/joe/mentions')).toEqual(['Alone', 'Both']);
  expect(await game.titles('entries?author=joe')).toEqual(['Alone']);
  expect(slugs((await game.get(both)).mentions)).toEqual(['kurgan', 'joe']);
  expect(slugs((await game.get('chronicles/highlander')).watchers)).toEqual(['joe']);
});

it('pages the nested lists of GraphQL for each parent', async () => {
  await game.post('chronicles', { title: 'Victor', subject: 'kurgan', watchers: ['joe'] });
  await write('Duel', { date: '1985', mentions: ['kurgan'] });
  await write('Battle', { date: '1536', mentions: ['kurgan'] });
  await write('Steppe', { date: '1600', mentions: ['connor'] }, 'chronicles/victor/entries');
  const query = `query ($campaign: String!, $after: String) { characters(campaign: $campaign, first: 2) { nodes {
    mentions { total }
    assignments { nodes { chronicle { title } } }
    chronicles(first: 1) { nodes { entries(first: 1, after: $after) { total nodes { title } pageInfo { endCursor } } } } } } }`;
  const read = async (after?: string) =>
    (await watcher.graphql(query, { after })).data.characters.nodes;
  const holding = (total: number, title: string) => ({
    nodes: [{ entries: { total, nodes: [{ title }] } }],
  });

  const first = await read();
  const next = await read(first[0].chronicles.nodes[0].entries.pageInfo.endCursor);

  expect(first).toMatchObject([
    { mentions: { total: 1 }, assignments: { nodes: [] }, chronicles: holding(2, 'Battle') },
    {
      mentions: { total: 2 },
      assignments: { nodes: [{ chronicle: { title: 'Victor' } }] },
      chronicles: holding(1, 'Steppe'),
    },
  ]);
  expect(next[0].chronicles).toMatchObject(holding(2, 'Duel'));
});
