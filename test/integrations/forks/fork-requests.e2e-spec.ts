import { LIMITS } from '../../../src/platform/limits.js';
import { Client } from '../../support/client.js';
import { SERVER_URL } from '../../support/database.js';
import { forkOf, recordsOf } from '../../support/forks.js';
import { useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

const service = useService();

const revisionOf = async (game: Client, method: string, path: string, body?: object) =>
  (await game.send(method, path, body)).headers.get('quickening-revision')!;

describe('a plain fork', () => {
  it("can undo the source's writes, and stays private when those are its settings", async () => {
    const game = await service.admin.newCampaign({ public: true });
    const added = await revisionOf(game, 'POST', 'characters', { name: 'Connor' });
    const closed = await revisionOf(game, 'PATCH', '', {
      public: false,
      name: 'New',
      present: '1990',
    });
    const { fork, reply } = await forkOf(game);

    for (const revision of [added, closed]) await fork.post(`history/${revision}/undo`);

    expect([await fork.slugs('characters'), await game.slugs('characters')]).toEqual([
      [],
      ['connor'],
    ]);
    expect(await fork.get('')).toMatchObject({
      slug: reply.slug,
      name: 'Fork',
      public: false,
      present: null,
    });
  });

  // The embedded database has one connection, so it runs one transaction at a time.
  (SERVER_URL ? it : it.skip)('needs no lock on the source', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Connor', 'Kane');
    await game.post('beheadings', { victim: 'kane', victor: 'connor' });

    const replies = await service.database.transaction(async (writer) => {
      await writer.query('SELECT FROM campaigns WHERE slug = $1 FOR UPDATE', [game.campaign]);
      return Promise.all(
        [{}, { as: 'public' }].map((more) => game.send('POST', 'fork', { name: 'Fork', ...more })),
      );
    });

    expect(replies.map(({ status }) => status)).toEqual([201, 201]);
  });

  it("is closed to the source's keys, as the source is to its key", async () => {
    const game = await (await service.admin.newCampaign()).withRole('storyteller');
    const { fork } = await forkOf(game);

    expect((await fork.as(game.key).send('GET', '')).status).toBe(404);
    expect((await fork.as().send('GET', '')).status).toBe(401);
    expect((await game.as(fork.key).send('GET', '')).status).toBe(404);
  });
});

describe('a fork at a revision', () => {
  it('is the campaign as it was known then, whatever else is asked', async () => {
    const game = await service.admin.newCampaign({ present: '1990' });
    await game.addCharacters('Connor', 'Kane', { name: 'Methos', visibility: 'storyteller' });
    const kill = { victim: 'kane', victor: 'connor', date: '1985' };
    const revision = await revisionOf(game, 'POST', 'beheadings', kill);
    const then = await recordsOf(game);
    await game.patch('characters/methos', { visibility: 'public' });
    await game.patch('', { present: '2000' });

    const { fork, reply } = await forkOf(game, { revision });
    const combined = await forkOf(game, {
      revision,
      until: '1980',
      as: 'public',
      ruleset: 'gathering',
    });

    expect(await recordsOf(fork)).toEqual(then);
    expect(reply.present.value).toBe('1990');
    expect(await fork.get('verify')).toMatchObject({ ok: true });
    expect(await combined.fork.slugs('characters?status=alive')).toEqual(['connor', 'kane']);
    expect(combined.reply).toMatchObject({ ruleset: 'gathering', present: { value: '1980' } });
  });
});

describe('a request to fork', () => {
  let game: Client;

  beforeAll(async () => {
    game = await (await service.admin.newCampaign()).withRole('storyteller');
  });

  it.each([
    [{ revision: crypto.randomUUID() }, 'unknown-reference', '/revision'],
    [{ ruleset: 'chess' }, 'invalid-request', '/ruleset'],
    [{ options: { pawns: 8 } }, 'invalid-options', '/options/pawns'],
    [{ as: 'nobody' }, 'invalid-request', '/as'],
    [{ until: 'soon' }, 'invalid-request', '/until'],
  ])('is refused with %j', async (more, code, pointer) => {
    const { body } = await game.send('POST', 'fork', { name: 'Fork', ...more });

    expect(body).toMatchObject({ code, errors: [{ pointer }] });
  });

  it('stores nothing in a dry run', async () => {
    const rows = async () => ({
      ...(await dumpTables(service.database)),
      keys: [],
      credentials: [],
    });
    const before = await rows();

    const { status } = await game.send('POST', 'fork?dryRun=true', { name: 'Fork' });

    expect(status).toBe(200);
    expect(await rows()).toEqual(before);
  });

  it('makes one fork however often it is retried, and namesakes get their own slugs', async () => {
    const send = (key: string) =>
      game
        .as(service.admin.key)
        .send('POST', 'fork', { name: 'Twice' }, { 'idempotency-key': key });

    const [first, retry, other] = await Promise.all(['a', 'a', 'b'].map(send));

    expect(retry!.body).toEqual(first!.body);
    expect([first!.body.slug, other!.body.slug].sort()).toEqual(['twice', 'twice-2']);
  });

  it('can be made in GraphQL, but not in a batch', async () => {
    const field = 'forkCampaign(campaign: $campaign, input: { name: "Q", as: public })';
    const { data } = await game.graphql(
      `mutation ($campaign: String!) { ${field} { id name key notCarriedOver { kind } } }`,
    );
    const operations = [{ method: 'POST', path: '/fork', body: { name: 'Fork' } }];

    const { id, key } = data.forkCampaign;
    expect(await new Client(game.origin, key, id).get('')).toMatchObject({ name: 'Q' });
    expect((await game.send('POST', 'batch', { operations })).status).toBe(400);
  });

  it("counts against the source's tenant, which then owns it", async () => {
    const tenant = await service.admin.post('/v1/tenants', { name: 'Host', maxCampaigns: 2 });
    const owned = await service.admin.as(tenant.key).newCampaign();
    const storyteller = await owned.withRole('storyteller');

    const { fork } = await forkOf(storyteller);

    expect((await fork.as(tenant.key).send('GET', 'keys')).status).toBe(200);
    for (const caller of [owned, storyteller, fork])
      expect((await caller.send('POST', 'fork', { name: 'More' })).body.code).toBe('limit-reached');
  });

  it("is limited for a campaign's keys, through any chain of forks, until one is erased", async () => {
    const source = await (await service.admin.newCampaign()).withRole('storyteller');
    const { fork, reply } = await forkOf(source);
    await service.database.query(
      `INSERT INTO forks SELECT gen_random_uuid(), origin_id FROM forks, generate_series(3, $2) WHERE campaign_id = $1`,
      [reply.id, LIMITS.forksOfCampaign],
    );
    const { fork: last } = await forkOf(fork);
    const statusOf = async (caller: Client) =>
      (await caller.send('POST', 'fork', { name: 'More' })).status;

    expect([await statusOf(source), await statusOf(last)]).toEqual([409, 409]);
    expect(await statusOf(source.as(service.admin.key))).toBe(201);
    await last.delete('');
    expect(await statusOf(source)).toBe(409);
    await last.delete('?erase=true');
    expect(await statusOf(source)).toBe(201);
  });
});
