import { FeedRefresher } from '../../src/modules/changes/refresh/feed-refresher.js';
import { LIMITS } from '../../src/platform/limits.js';
import type { Client, Json, Reply } from '../support/client.js';
import { startDuel } from '../support/duels.js';
import { useService } from '../support/service.js';

const service = useService({ env: { RATE_LIMIT: '100000', BASE_PATH: '/under' } });
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Ada', 'Bram');
  await service.admin.newCampaign({ slug: 'other' });
});

const post = (path: string, body?: object) => ({ method: 'POST', path, body });
const patch = (path: string, body: object) => ({ method: 'PATCH', path, body });
const place = (name: string, more: object = {}) => post('/places', { name, ...more });
const send = (operations: unknown[], client = game, headers = {}) =>
  client.send('POST', 'batch', { operations }, headers);
const run = async (operations: unknown[], client = game): Promise<Json[]> =>
  (await client.post('batch', { operations })).results;

/** Runs `work`, and checks that the log has not grown. */
async function storingNothing<Result>(work: () => Promise<Result>) {
  const before = await game.countEvents();
  const result = await work();
  expect(await game.countEvents()).toBe(before);
  return result;
}

const refusalOf = async (operations: unknown[], client = game) =>
  (await storingNothing(() => send(operations, client))).body;

describe('a batch', () => {
  it('runs operations that name earlier results, as one revision', async () => {
    const operations = [
      post('characters', { name: 'Slan' }),
      post('/characters/', { name: 'Duncan' }),
      post('/beheadings', { victim: 'slan', victor: { $result: [1, 'id'] }, date: '1992' }),
      patch('/beheadings/{2.id}', { notes: 'Not {2.id}.', fields: { $result: 'text' } }),
      patch('/characters/{2.victor.slug}', { tags: [{ $result: [2, 'victim', 'name'] }] }),
      place('Bridge'),
      { method: 'DELETE', path: '/places/bridge' },
    ];

    const path = `/under/v1/campaigns/${game.campaign}/batch`;
    const { status, headers, body } = await game.send('POST', path, { operations });

    expect(status).toBe(200);
    expect(body.results.map((one: Json) => one.status)).toEqual([
      201, 201, 201, 200, 200, 201, 204,
    ]);
    expect(body.results[6].body).toBeNull();
    expect(await game.get(`beheadings/${body.results[2].body.id}`)).toMatchObject({
      victor: { slug: 'duncan' },
      notes: 'Not {2.id}.',
      fields: { $result: 'text' },
    });
    expect((await game.get('characters/duncan')).tags).toEqual(['Slan']);
    const [revision] = await service.database.query('SELECT * FROM revisions WHERE id = $1', [
      headers.get('quickening-revision'),
    ]);
    expect(revision.cause).toEqual({ type: 'batch' });
    expect(Number(revision.last_sequence)).toBe(await game.countEvents());
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it("stores nothing if one fails, and answers with that one's problem and index", async () => {
    const failing = post('/beheadings', { victim: 'nobody' });
    const alone = await game.send('POST', 'beheadings', failing.body);

    const { status, headers, body } = await storingNothing(() => send([place('Lost'), failing]));

    expect([status, body]).toEqual([422, { ...alone.body, index: 1 }]);
    expect(headers.has('quickening-revision')).toBe(false);
    expect((await game.send('GET', 'places/lost')).status).toBe(404);
  });

  it('applies the settings that an earlier operation changed', async () => {
    const own = await service.admin.newCampaign();
    await own.addCharacters('Ada', 'Bram');

    const [, plan] = await run(
      [
        patch('/', { present: '1986', slug: 'renamed' }),
        post('/beheadings', { victim: 'ada', victor: 'bram', date: '2000' }),
      ],
      own,
    );

    expect(plan.body.visibility).toBe('storyteller');
  });

  it("checks each operation's own policy and ifMatch", async () => {
    const [issued] = await run([post('/keys', { name: 'P', role: 'player', characters: ['ada'] })]);
    const player = game.as(issued.body.key);
    const etag = (await player.send('GET', 'characters/ada')).headers.get('etag');
    const edit = { ...patch('/characters/ada', { biography: 'A smith.' }), ifMatch: etag };

    expect(await refusalOf([edit, place('Forge')], player)).toMatchObject({
      status: 403,
      index: 1,
    });
    expect(await refusalOf([edit, edit], player)).toMatchObject({ status: 412, index: 1 });
    expect((await send([edit], game.as())).status).toBe(401);
    expect(await run([edit], player)).toMatchObject([{ body: { biography: 'A smith.' } }]);
  });

  it('takes back a key with the rest', async () => {
    const before = await game.names('keys');

    await refusalOf([post('/keys', { name: 'Lost', role: 'watcher' }), place('')]);

    expect(await game.names('keys')).toEqual(before);
  });

  it('takes PUT and undo, and is undone as a whole', async () => {
    const undoOf = ({ headers }: Reply) => `history/${headers.get('quickening-revision')}/undo`;
    const put = (name: string) => ({ method: 'PUT', path: '/places/ext:atlas:7', body: { name } });
    const made = await game.send('POST', 'places', { name: 'Quay' });
    const renamed = await game.send('PATCH', 'places/quay', { name: 'Quay 2' });

    const reply = await send([post(undoOf(renamed)), post(undoOf(made)), put('Q1'), put('Quay 3')]);

    expect(reply.body.results.slice(2)).toMatchObject([{ status: 201 }, { status: 200 }]);
    expect(await game.names('places?q=quay')).toEqual(['Quay 3']);
    await game.post(undoOf(reply));
    expect(await game.names('places?q=quay')).toEqual(['Quay 2']);
  });

  it('takes dryRun', async () => {
    const operations = [place('Maybe'), place('Within', { parent: 'maybe' })];

    const { results } = await storingNothing(() => game.post('batch?dryRun=true', { operations }));

    expect(results[1]).toMatchObject({ status: 201, body: { parent: { slug: 'maybe' } } });
  });

  it('answers a retry with the first reply, and counts as one request', async () => {
    const operations = [place('Once'), place('Once')];
    const headers = { 'idempotency-key': 'once' };
    const first = await send(operations, game, headers);
    const second = await send(operations, game, headers);

    expect(second.body).toEqual(first.body);
    expect(await game.slugs('places?q=once')).toEqual(['once', 'once-2']);
    const [before, after] = [first, second].map((one) => one.headers.get('x-ratelimit-remaining'));
    expect(Number(before) - Number(after)).toBe(1);
    const third = await send([place('Twice'), place('Twice')]);
    expect(Number(after) - Number(third.headers.get('x-ratelimit-remaining'))).toBe(2);
  });

  it('shows feeds only its end', async () => {
    const { nextCursor } = await game.get('changes?limit=1000');
    const observe = jest.spyOn(service.app.get(FeedRefresher), 'beforeWrite');

    const [, , kept] = await run([
      place('Brief'),
      { method: 'DELETE', path: '/places/brief' },
      place('Kept'),
    ]);

    expect(observe).toHaveBeenCalledTimes(1);
    observe.mockRestore();
    expect((await game.get(`changes?after=${nextCursor}`)).items).toMatchObject([
      { id: kept.body.id },
    ]);
  });

  it('lets a player roll only in the last operation, which no other can take back', async () => {
    const { game: arena, duel, path } = await startDuel(service.admin, 'gathering', 0);
    const [{ character, options }] = duel.awaiting;
    const player = await arena.withRole('player', [character.slug]);
    const move = post(`${path}/moves`, { character: character.slug, move: options[0] });
    const action = post(`/characters/${character.slug}/actions`, { type: 'any' });
    const edit = patch(`/characters/${character.slug}`, { biography: 'Ready.' });

    for (const roll of [move, action])
      expect((await send([roll, edit], player)).body).toMatchObject({ status: 403, index: 0 });
    expect(await run([edit, move], player)).toHaveLength(2);
  });
});

describe('a batch refuses', () => {
  it.each([
    ['a read', { method: 'GET', path: '/places' }, /method must be/],
    ['an operation with no path', { method: 'POST' }, /path is required/],
    ['a question', post('/characters/ada/questions', { type: 'any' }), /part of a batch/],
    ['another batch', post('/batch', { operations: [] }), /part of a batch/],
    ['a fork', post('/fork', { name: 'Fork' }), /part of a batch/],
    ['an import', post('/import'), /part of a batch/],
    ['a portrait', { method: 'PUT', path: '/characters/ada/portrait' }, /part of a batch/],
    ['a webhook', post('/webhooks', {}), /part of a batch/],
    ['deleting the campaign', { method: 'DELETE', path: '' }, /part of a batch/],
    ['restoring the campaign', post('/restore'), /part of a batch/],
    ['a dry run of one operation', post('/places?dryRun=true', { name: 'A' }), /whole batch/],
    ['an unknown parameter', post('/places?dryrun=true', { name: 'A' }), /no parameter/],
    ['a broken escape', patch('/places/%E0%A4%A', {}), /valid url/],
    ...[
      '/../other/places',
      '%2e%2E/other',
      'places/.%2e/..',
      '//places',
      'http://localhost/v1',
    ].map((path) => [path, post(path, {}), /under the campaign/] as const),
    ...['.\t./other', '..\\other', '.. ', 'places#', 'places/{0}'].map(
      (path) => [JSON.stringify(path), post(path, {}), /Percent-encode/] as const,
    ),
  ])('%s', async (_what, operation, cause) => {
    const problem = await refusalOf([place('First'), operation]);

    expect(problem).toMatchObject({ status: 400, index: 1, detail: expect.stringMatching(cause) });
  });

  it('an unknown route, and a reference that would leave the campaign', async () => {
    expect(await refusalOf([post('/nowhere')])).toMatchObject({ status: 404, index: 0 });
    expect(await refusalOf([place('..'), post('/{0.name}/other/places')])).toMatchObject({
      status: 400,
      index: 1,
    });
  });

  it.each([
    [[1, 'id']],
    [[0, 'missing']],
    [[0, 'tags']],
    [[0, 'constructor', 'name']],
    [[0, 'description']],
  ])('the reference %j', async ($result) => {
    const first = place('First', { description: 'x'.repeat(LIMITS.batchReferenceLength + 1) });

    expect(await refusalOf([first, place('Next', { parent: { $result } })])).toMatchObject({
      code: 'unknown-reference',
      index: 1,
      errors: [{ pointer: '/parent' }],
    });
  });

  it('too many operations', async () => {
    const operations = Array.from({ length: LIMITS.batchOperations + 1 }, () => place('Many'));

    expect(await refusalOf(operations)).toMatchObject({ errors: [{ pointer: '/operations' }] });
  });

  it('to go on once its results are too large', async () => {
    const limit = jest.replaceProperty(LIMITS as { batchReplyBytes: number }, 'batchReplyBytes', 1);
    const problem = await refusalOf([place('First'), place('Next')]).finally(() => limit.restore());

    expect(problem).toMatchObject({ code: 'too-large', index: 1 });
  });
});

describe('in GraphQL', () => {
  const BATCH = `mutation ($campaign: String!, $operations: [BatchOperation!]!) {
    batch(campaign: $campaign, input: { operations: $operations }) { results { status body } } }`;
  const create = (alias: string, input: string, more = '') =>
    `${alias}: createPlace(campaign: $campaign, input: { ${input} } ${more}) { slug parent { name aliases { name } } }`;
  const atomic = (fields: string[], args = '', headers = {}) =>
    game.send(
      'POST',
      '/graphql',
      {
        query: `mutation ($campaign: String!) @atomic${args} { ${fields.join(' ')} }`,
        variables: { campaign: game.campaign },
      },
      headers,
    );

  it('batch gives the same results and problems', async () => {
    const operations = [place('Glen'), place('Croft', { parent: { $result: [0, 'id'] } })];

    const failed = await storingNothing(() =>
      game.graphql(BATCH, { operations: [...operations, place('')] }),
    );
    const { data } = await game.graphql(BATCH, { operations });

    expect(failed.errors).toMatchObject([{ extensions: { code: 'invalid-request', index: 2 } }]);
    expect(data.batch.results[1]).toMatchObject({
      status: 201,
      body: { parent: { slug: 'glen' } },
    });
  });

  it('@atomic makes one revision of typed mutations, once, or a dry run', async () => {
    const fields = [create('a', 'name: "Isle"'), create('b', 'name: "Cove", parent: "isle"')];
    const data = { a: { slug: 'isle' }, b: { slug: 'cove', parent: { name: 'Isle' } } };
    const key = { 'idempotency-key': 'isle' };

    const dry = await storingNothing(() => atomic(fields, '(dryRun: true)'));
    const { headers, body } = await atomic(fields, '', key);
    const retry = await storingNothing(() => atomic(fields, '', key));

    for (const reply of [dry.body, body, retry.body]) expect(reply.data).toMatchObject(data);
    const revision = headers.get('quickening-revision');
    expect(body.extensions.revisions).toEqual({ a: revision, b: revision });
  });

  it.each([
    ['a refusal', create('b', 'name: "B", parent: "nowhere"'), 'unknown-reference'],
    ['a dry run of one field', create('b', 'name: "B"', 'dryRun: true'), 'invalid-request'],
    ['another campaign', 'b: deletePlace(campaign: "other", id: "a")', 'invalid-request'],
    ['deleting the campaign', 'b: deleteCampaign(campaign: $campaign)', 'invalid-request'],
  ])('@atomic stores nothing after %s', async (_what, failing, code) => {
    const good = create('a', 'name: "A"');

    const last = await storingNothing(() => atomic([good, failing]));
    const first = await storingNothing(() => atomic([failing, good]));

    expect(last.body).toEqual({
      data: { a: null, b: null },
      errors: [
        expect.objectContaining({ path: ['b'], extensions: expect.objectContaining({ code }) }),
      ],
    });
    expect(first.body.data).toEqual({ a: null, b: null });
  });
});
