import { LIMITS } from '../../../src/platform/limits.js';
import type { Client } from '../../support/client.js';
import {
  listOperations,
  SWEEP_TIMEOUT_MS,
  buildUrl,
  createCampaignPool,
} from '../../support/operations.js';
import { ADMIN_KEY, useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign();
});

const times = <Result>(count: number, work: () => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, work));

describe('problems', () => {
  const text = { 'content-type': 'text/plain' };

  it.each(
    [
      ['malformed JSON', 400, 'invalid-request', 'POST', 'places', '{"name":'],
      [
        'bytes that are not UTF-8',
        400,
        'invalid-request',
        'POST',
        'places',
        Buffer.from('{"name":"\xff"}', 'latin1'),
      ],
      ['a list for a body', 400, 'invalid-request', 'POST', 'places', []],
      ['null for a body', 400, 'invalid-request', 'PATCH', '', 'null'],
      ['no body', 400, 'invalid-request', 'POST', 'places'],
      ['a broken URL', 400, 'invalid-request', 'GET', 'places/%E0%A4%A'],
      ['an unknown route', 404, 'not-found', 'GET', '/nowhere'],
      ['an unknown record', 404, 'not-found', 'GET', 'places/atlantis'],
      ['too large a body', 413, 'too-large', 'POST', 'places', { name: 'x'.repeat(1_048_576) }],
      ['too long a URL', 431, 'headers-too-large', 'GET', `places?q=${'x'.repeat(20_000)}`],
      ['a body that is not JSON', 415, 'unsupported-media-type', 'POST', 'places', 'Paris', text],
      ['an unknown victim', 422, 'unknown-reference', 'POST', 'beheadings', { victim: 'nobody' }],
    ].map(([what, status, code, ...request]) => ({ what, status, code, request })),
  )('answers $what with $status', async ({ status, code, request }) => {
    const reply = await game.send(...(request as Parameters<Client['send']>));

    expect(reply.status).toBe(status);
    expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(reply.body).toMatchObject({
      type: `urn:quickening:problem:${code as string}`,
      title: expect.any(String),
      detail: expect.any(String),
      status,
      code,
    });
  });

  it('points at every wrong field', async () => {
    const { body } = await game.send('POST', 'characters', {
      name: 7,
      kind: 'god',
      'a/b': 1,
      constructor: 1,
      aliases: ['Nash', { name: 'Wallingford', since: '1700' }],
    });

    expect(body.errors.map(({ pointer }: { pointer: string }) => pointer).sort()).toEqual([
      '/aliases/1/since',
      '/a~1b',
      '/constructor',
      '/kind',
      '/name',
    ]);
  });

  it.each([
    [{ name: 7 }, /must be a string/],
    [{ name: 'A', tags: 'old' }, /must be an array/],
    [{ name: 'A', latitude: '56' }, /must be a number/],
    [{ name: 'A', externalIds: 'kanka' }, /must be an object/],
    [{}, /is required/],
  ])('gives the true cause for %j', async (place, cause) => {
    const { body } = await game.send('POST', 'places', place);

    expect(body.errors).toMatchObject([{ detail: expect.stringMatching(cause) }]);
  });

  it('does not take a misspelt dryRun for a real write', async () => {
    const { body } = await game.send('POST', 'places?dryrun=true', { name: 'Paris' });

    expect(body.errors).toMatchObject([{ pointer: '/dryrun' }]);
    expect((await game.get('places')).total).toBe(0);
  });
});

describe('a PATCH', () => {
  it.each([
    ['characters', 'updateCharacter'],
    ['places', 'updatePlace'],
  ])('merges the external ids of %s', async (list, mutation) => {
    const patch = async (externalIds: unknown) =>
      (await game.patch(`${list}/a`, { externalIds })).externalIds;
    await game.post(list, { name: 'A', externalIds: { kanka: 7, wiki: 'A', none: null } });

    expect(await patch({ discord: '1234567890123456789' })).toEqual({
      kanka: 7,
      wiki: 'A',
      discord: '1234567890123456789',
    });
    const { data } = await game.graphql(`mutation ($campaign: String!) {
      it: ${mutation}(campaign: $campaign, id: "a", input: { externalIds: { discord: null, kanka: 8 } }) { externalIds } }`);
    expect(data.it.externalIds).toEqual({ kanka: 8, wiki: 'A' });
    expect(await patch({})).toEqual({ kanka: 8, wiki: 'A' });
    expect(await patch(null)).toEqual({});
  });

  it('limits the external ids that result', async () => {
    const tools = Array.from({ length: LIMITS.externalIds }, (_, n) => `tool${n}`);
    const all = (id: number | null) => Object.fromEntries(tools.map((tool) => [tool, id]));
    await game.post('places', { name: 'A', externalIds: all(1) });

    expect((await game.send('PATCH', 'places/a', { externalIds: { more: 1 } })).body).toMatchObject(
      {
        status: 400,
        errors: [{ pointer: '/externalIds', detail: expect.stringContaining('would make 101') }],
      },
    );
    const swapped = await game.patch('places/a', { externalIds: { ...all(null), more: 1 } });
    expect(swapped.externalIds).toEqual({ more: 1 });
  });

  it('keeps what it leaves out of the aliases, teachers and Watchers that it lists again', async () => {
    const secret = { from: '1541', visibility: 'storyteller' };
    const kept = { from: { value: '1541' }, visibility: 'storyteller' };
    const added = { from: null, visibility: 'public' };
    const links = [{ character: 'bram', ...secret }];
    await game.addCharacters('Bram', 'Cy', {
      name: 'Ada',
      aliases: [{ name: 'Nash', ...secret }],
      teachers: links,
    });
    await game.post('chronicles', { title: 'Log', subject: 'ada', watchers: links });

    expect(
      await game.patch('characters/ada', { aliases: ['Nash', 'Con'], teachers: ['bram', 'cy'] }),
    ).toMatchObject({ aliases: [kept, added], teachers: [kept, added] });
    expect(await game.patch('chronicles/log', { watchers: ['bram', 'cy'] })).toMatchObject({
      watchers: [kept, added],
    });
  });

  it("keeps the rest of a deed's rolls, choices, distances and adjustments", async () => {
    game = await service.admin.newCampaign({ ruleset: 'gathering' });
    await game.addCharacters('Ada', 'Bram', 'Cy', 'Di');
    const { id } = await game.post('reports', {
      victim: 'bram',
      victor: 'ada',
      bystanders: [{ character: 'cy', distanceMeters: 40 }],
      rolls: { a: [1], b: [2], c: [3] },
      choices: { a: 1, b: { c: 2 } },
    });
    const adjustment = await game.post('characters/ada/adjustments', {
      reason: 'Practice',
      sheet: { attributes: { wits: 4, stamina: 4 } },
    });

    const change = {
      bystanders: ['cy', 'di'],
      rolls: { b: [5], c: [] },
      choices: { a: null, b: { d: 3 } },
    };
    const { bystanders, rolls, choices } = await game.patch(`reports/${id}`, change);
    const { sheet } = await game.patch(`deeds/${adjustment.id}`, {
      sheet: { attributes: { wits: 5 } },
    });

    expect(bystanders).toMatchObject([{ distanceMeters: 40 }, { distanceMeters: null }]);
    expect([rolls, choices]).toEqual([{ a: [1], b: [5] }, { b: { c: 2, d: 3 } }]);
    expect(sheet).toEqual({ attributes: { wits: 5, stamina: 4 } });
  });

  it("keeps the faces that the table rolled, through a report's confirmation and an amendment", async () => {
    game = await service.admin.newCampaign({ ruleset: 'nightlife' });
    await game.addCharacters(
      {
        name: 'Ada',
        sheet: { quickening: { max: 80, current: 60 }, advantages: ['lighter-quickening'] },
      },
      { name: 'Bram', sheet: { quickening: { max: 150, current: 131 } } },
    );
    const rolls = { 'storm-save': [42], personality: [37] };
    const report = await game.post('reports', { victim: 'bram', victor: 'ada', rolls });
    const faces = (save: number, personality: number) => ({
      verdict: {
        rolls: { 'storm-save': { faces: [save] }, personality: { faces: [personality] } },
      },
    });

    const deed = await game.post(`reports/${report.id}/confirm`, { rolls: { personality: [1] } });

    expect(deed).toMatchObject(faces(42, 1));
    expect(await game.patch(`deeds/${deed.id}`, { rolls: { 'storm-save': [2] } })).toMatchObject(
      faces(2, 1),
    );
  });
});

describe('a number that cannot be read exactly', () => {
  const ID = '1234567890123456789';
  const create = (declared: string, ids: string) =>
    JSON.stringify(
      `mutation ${declared} { createPlace(campaign: "${game.campaign}", input: { name: "A", externalIds: ${ids} }) { id } }`,
    );

  it.each([
    ['as an id', () => ['places', `{"name":"A","externalIds":{"discord":${ID}}}`]],
    ['below zero', () => ['places', '{"name":"A","externalIds":{"a":-9007199254740993}}']],
    ['as a fraction', () => ['places', '{"name":"A","externalIds":{"a":1712345678.123456789}}']],
    ['in a sheet', () => ['characters', `{"name":"A","sheet":{"notes":[${ID}]}}`]],
    ['as a literal', () => ['/graphql', `{"query":${create('', `{ discord: ${ID} }`)}}`]],
    [
      'as a variable',
      () => [
        '/graphql',
        `{"query":${create('($ids: JSON)', '$ids')},"variables":{"ids":{"a":${ID}}}}`,
      ],
    ],
  ])('is refused %s', async (_where, request) => {
    const [path, body] = request();

    const reply = await game.send('POST', path!, body);

    expect(JSON.stringify(reply.body)).toMatch(/as text, in quotes/);
    expect((await game.get('places')).total).toBe(0);
  });

  it('is not one that can', async () => {
    const externalIds = { a: Number.MAX_SAFE_INTEGER, b: 1.5 };
    const body = `{"name":"A","latitude":56.87123456789012345678,"externalIds":${JSON.stringify(externalIds)}}`;

    expect(await game.post('places', body)).toMatchObject({ externalIds });
  });
});

describe('idempotency keys', () => {
  const once = { 'idempotency-key': 'once' };

  it('replay every write, and store nothing more', async () => {
    const campaignFor = createCampaignPool(service.admin);
    const writes = listOperations(service).filter((operation) => operation.writes);
    // A deleted campaign is not found again, so that request cannot be replayed.
    for (const operation of writes.filter(({ id }) => id !== 'deleteCampaign')) {
      const { game, ids } = await campaignFor(operation);
      const send = async () => {
        const { method, body, id } = operation;
        const reply = await game.send(method, buildUrl(operation, ids), body, {
          'idempotency-key': id,
        });
        const events = (await game.get('events?limit=1')).total;
        return {
          id,
          status: reply.status,
          body: reply.body,
          etag: reply.headers.get('etag'),
          events,
        };
      };

      const first = await send();

      expect(first.status).toBeLessThan(300);
      expect(await send()).toEqual(first);
    }
  });

  it.each([
    ['places', { name: 'Paris' }],
    ['/v1/campaigns', { name: 'Raced', ruleset: 'narrative' }],
  ])('make racing retries to %s one write', async (path, body) => {
    const replies = await times(10, () => game.send('POST', path, body, once));

    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(201));
    expect(new Set(replies.map((reply) => reply.body.id)).size).toBe(1);
  });

  it('refuse another request, but are not spent by a refusal or a dry run', async () => {
    await game.send('POST', 'beheadings', { victim: 'nobody' }, once);
    await game.send('POST', 'places?dryRun=true', { name: 'Rome' }, once);

    expect((await game.send('POST', 'places', { name: 'Paris' }, once)).status).toBe(201);
    expect((await game.send('POST', 'places', { name: 'Rome' }, once)).body).toMatchObject({
      status: 422,
      code: 'idempotency-key-reused',
    });
  });

  it('belong to one caller and one campaign', async () => {
    const callers = [game, await game.withRole('storyteller'), await service.admin.newCampaign()];
    const ids = new Set();
    for (const caller of callers)
      ids.add((await caller.send('POST', 'places', { name: 'Paris' }, once)).body.id);

    expect([...ids]).toEqual(Array(3).fill(expect.any(String)));
  });

  it('leave no key readable in the database', async () => {
    const { body } = await game.send('POST', 'keys', { name: 'Joe', role: 'watcher' }, once);
    const contents = await dumpTables(service.database);
    const replies = contents.remembered_replies!.map((row) => atob(JSON.parse(row).sealed));
    const stored = JSON.stringify([contents, replies]);

    expect([body.id, body.key, ADMIN_KEY].map((text) => stored.includes(text))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('ETags', () => {
  it('spare a reader what they have', async () => {
    const headers = { 'if-none-match': (await game.send('GET', 'places')).headers.get('etag')! };

    expect(await game.send('GET', 'places', undefined, headers)).toMatchObject({
      status: 304,
      body: '',
    });
    await game.post('places', { name: 'Paris' });
    expect((await game.send('GET', 'places', undefined, headers)).status).toBe(200);
  });

  it('guard every PATCH and DELETE', async () => {
    const campaignFor = createCampaignPool(service.admin);
    for (const operation of listOperations(service)) {
      const { id, method, body } = operation;
      if ((method !== 'PATCH' && method !== 'DELETE') || !operation.writes) continue;
      const { game, ids } = await campaignFor(operation);
      const url = buildUrl(operation, ids);
      // A member is part of a group, whose ETag guards it. A tenant's campaign has its own.
      const recordUrl = url.replace(/\/members\/.*|\/tenants\/[^/]+(?=\/)/, '');
      const etag = (await game.send('GET', recordUrl)).headers.get('etag')!;

      const stale = await game.send(method, url, body, { 'if-match': '"stale"' });
      const fresh = await game.send(method, url, body, { 'if-match': etag });

      expect([id, stale.status, fresh.status < 300]).toEqual([id, 412, true]);
    }
  });

  it.each([
    ['places', { name: 'Paris' }],
    ['characters', { name: 'Connor', firstDeath: { date: '1536' } }],
    ['beheadings', { victim: 'kurgan' }],
    ['keys', { name: 'Joe', role: 'watcher' }],
  ])('are the same from a write to %s as from a read', async (path, body) => {
    await game.addCharacters('Kurgan');
    const written = await game.send('POST', path, body);
    const read = await game.send('GET', `${path}/${written.body.id}`);

    expect(written.headers.get('etag')).toMatch(/^".+"$/);
    expect(written.headers.get('etag')).toBe(read.headers.get('etag'));
  });

  it('let one of several racing editors win', async () => {
    const etag = (await game.send('POST', 'places', { name: 'Paris' })).headers.get('etag')!;

    const replies = await times(3, () =>
      game.send('PATCH', 'places/paris', { name: 'Lutetia' }, { 'if-match': etag }),
    );

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
  });
});

it('gives one beheading for thirty racing requests', async () => {
  await game.addCharacters('Connor', 'Kurgan');

  const replies = await times(30, () =>
    game.send('POST', 'beheadings', { victim: 'kurgan', victor: 'connor' }),
  );

  expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(29).fill(409)]);
  expect((await game.get('beheadings')).total).toBe(1);
  expect(await game.get('characters/connor')).toMatchObject({ heads: 1, sheet: { essence: 2 } });
  expect(await game.get('verify')).toMatchObject({ ok: true });
});
