import { DEMO_SLUG, loadDemo } from '../../../src/cli/demo/load-demo.js';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import { narrative } from '../../../src/domain/rules/rulesets/narrative/narrative.js';
import { LIMITS } from '../../../src/platform/limits.js';
import { Client, type Json } from '../../support/client.js';
import { SERVER_URL } from '../../support/database.js';
import { expectSound, forkOf, lossesIn, recordsOf, withoutFields } from '../../support/forks.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

const HARSH: Ruleset = {
  ...narrative,
  id: 'harsh',
  wakes: (_scene, _character, { violent }) => violent,
};

const service = useService({ rulesets: [...RULESETS, HARSH] });
let demo: Client;

beforeAll(async () => {
  demo = new Client(service.admin.origin, await loadDemo(service.app), DEMO_SLUG);
});

const revisionOf = async (game: Client, method: string, path: string, body?: object) =>
  (await game.send(method, path, body)).headers.get('quickening-revision')!;

describe('a plain fork', () => {
  it('lets the Kurgan win, and leaves the demo untouched', async () => {
    const before = await demo.get('export');
    const { status, body } = await demo.send('POST', 'fork', { name: 'The Kurgan wins' });
    const fork = new Client(demo.origin, body.key, body.slug);
    const [prize] = await fork.all('deeds?kind=prize');
    const [finale] = await fork.all('beheadings?victim=kurgan');
    await fork.delete(`deeds/${prize.id}`);
    await fork.patch(`beheadings/${finale.id}`, { victim: 'connor', victor: 'kurgan' });
    await fork.post('prize', { claimant: 'kurgan', date: '1985' });

    expect(status).toBe(201);
    expect(body).toEqual({ ...(await fork.get('')), key: body.key, notCarriedOver: [] });
    expect(body).toMatchObject({ name: 'The Kurgan wins', public: false });
    expect(await fork.slugs('characters?kind=immortal&status=alive')).toEqual(['kurgan']);
    expect(await fork.get('characters/kurgan')).toMatchObject({ heads: 4 });
    expect((await fork.get(`compare?with=${DEMO_SLUG}`)).total).toBe(6);
    expect(await fork.get('verify')).toMatchObject({ ok: true });
    expect(await demo.get('export')).toEqual(before);
  });

  it('has every record and the whole log, then a revision that names the source', async () => {
    const { game } = await createFullCampaign(service.admin, { public: true });
    const { fork, reply } = await forkOf(game);
    const [source, copy] = [await game.get('export'), await fork.get('export')];
    const isSetting = ({ type }: Json) => type.startsWith('campaign.');
    const own = { slug: reply.slug, name: 'Fork', public: false, createdAt: reply.createdAt };

    expect(await recordsOf(fork)).toEqual(await recordsOf(game));
    expect(copy.events.slice(0, -1)).toEqual(
      source.events.map((event: Json) =>
        isSetting(event) ? { ...event, data: { ...event.data, ...own } } : event,
      ),
    );
    expect(copy.events.at(-1).revision.cause).toEqual({
      type: 'fork',
      campaign: source.campaign.id,
    });
    expect(await fork.names('keys')).toEqual(['Storyteller']);
    expect(await fork.all('webhooks')).toEqual([]);
    expect(await fork.get('verify')).toMatchObject({ ok: true });
  });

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
    const replies = await service.database.transaction(async (writer) => {
      await writer.query('SELECT FROM campaigns WHERE slug = $1 FOR UPDATE', [DEMO_SLUG]);
      return Promise.all(
        [{}, { as: 'public' }].map((more) => demo.send('POST', 'fork', { name: 'Fork', ...more })),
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

describe('a fork until a date', () => {
  it.each(['1530', '1985'])('reads as the demo does as of %s', async (until) => {
    const { fork, reply } = await forkOf(demo, { until });
    const read = async (game: Client, query: string) => {
      const lists = ['deeds', 'story-events', 'relationships', 'characters'];
      const all = [];
      for (const list of lists) all.push(await game.all(`${list}?${query}`));
      const born = all.pop()!.filter(({ status }) => status !== 'unborn');
      const lives = born.map(({ slug, kind, status, heads, sheet }) => [
        slug,
        kind,
        status,
        heads,
        sheet,
      ]);
      return [lives, ...all.map((items) => items.map(({ id }) => id))];
    };

    const then = await read(demo, `asOf=${until}`);

    expect(await read(fork, `asOf=${until}`)).toEqual(then);
    expect((await read(fork, '')).slice(0, 3)).toEqual(then.slice(0, 3));
    expect(await fork.all('duels')).toHaveLength(until === '1985' ? 1 : 0);
    expect(reply).toMatchObject({ present: { value: until }, notCarriedOver: [] });
    expect(await fork.get('verify')).toMatchObject({ ok: true });
  });

  it('opens the periods that end later, and keeps what is undated or uncertain', async () => {
    const game = await service.admin.newCampaign({ present: '1550' });
    await game.addCharacters({ name: 'Richie', born: '1974' }, 'Kane', 'Fasil');
    const aliases = [
      { name: 'Over', to: '1500' },
      { name: 'Current', from: '1590', to: '1700' },
      { name: 'Later', from: '1601' },
    ];
    await game.addCharacters({ name: 'Connor', aliases, teachers: ['richie', 'kane'] });
    await game.post('groups', {
      name: 'Clan',
      members: ['richie', { character: 'connor', to: '1800' }],
    });
    await game.post('story-events', {
      title: 'War',
      date: '1590',
      until: '1650',
      people: ['richie'],
    });
    await game.post('chronicles', { title: 'Richie', subject: 'richie' });
    await game.post('chronicles/richie/entries', { title: 'Undated', body: 'Text.' });
    for (const date of ['unknown', '1601'])
      await game.post('reports', { victim: 'kane', victor: 'richie', date });
    await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1590/1610' });

    const { fork, reply } = await forkOf(game, { until: '1600' });
    const { characters, groups, storyEvents, chronicles, entries, reports, deeds } =
      await recordsOf(fork);

    expect(characters!.map(({ slug }) => slug)).toEqual(['kane', 'fasil', 'connor']);
    expect(characters![2]).toMatchObject({
      aliases: [
        { name: 'Over', to: { value: '1500' } },
        { name: 'Current', to: null },
      ],
      teachers: [{ character: { slug: 'kane' } }],
    });
    expect(groups).toMatchObject([{ members: [{ to: null }] }]);
    expect(storyEvents).toMatchObject([{ until: { value: '1600/..' }, people: [] }]);
    expect([chronicles, entries]).toEqual([[], []]);
    expect(reports).toMatchObject([{ victor: null, victorUnknown: true }]);
    expect(deeds).toMatchObject([{ victim: { slug: 'fasil' } }]);
    expect(reply.present.value).toBe('1550');
    await expectSound(fork, service.admin);
  });
});

describe('a rewritten fork of a full campaign', () => {
  let game: Client;

  beforeAll(async () => {
    ({ game } = await createFullCampaign(service.admin, { openSheets: true }));
    await game.addCharacters({ name: 'Mako', sheet: { memory: 3 } });
    await game.post('characters/mako/adjustments', { reason: 'Study', add: { memory: -1 } });
  });

  it('loses nothing but the history, if its date is after everything', async () => {
    const { fork, reply } = await forkOf(game, { until: '9000' });
    const read = async (one: Client) => {
      const records = withoutFields(await recordsOf(one), 'createdAt', 'updatedAt');
      // A transfer has a new id.
      return JSON.stringify(records, null, 1).replace(/"id": "[^"]+",(?=\s+"from")/g, '');
    };

    expect(await read(fork)).toBe(await read(game));
    expect(reply.notCarriedOver).toEqual([]);
    await expectSound(fork, service.admin);
  });

  it('keeps every beheading under another ruleset, and lists what was its own', async () => {
    const { fork, reply } = await forkOf(game, { ruleset: 'dimness' });
    const ids = async (one: Client, list: string) => (await one.all(list)).map(({ id }) => id);
    const lost = (kind: string) =>
      reply.notCarriedOver
        .find((group: Json) => group.kind === kind)
        .items.map(({ id }: Json) => id);

    expect(reply).toMatchObject({ ruleset: 'dimness', openSheets: false });
    expect(await ids(fork, 'beheadings')).toEqual(await ids(game, 'beheadings'));
    expect(await ids(fork, 'duels')).toEqual(await ids(game, 'duels'));
    expect(lost('duel')).toEqual(await ids(game, 'duels'));
    expect(lost('adjustment')).toEqual(await ids(game, 'deeds?kind=adjustment'));
    expect(lossesIn(reply).sheet).toContain('the sheet of Mako');
    await expectSound(fork, service.admin);
  });
});

describe('a fork under other rules', () => {
  it('rescues a campaign whose ruleset is missing, which no other fork can', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Connor', 'Kane');
    await game.post('beheadings', { victim: 'kane', victor: 'connor' });
    await service.database.query(`UPDATE campaigns SET ruleset = 'gone' WHERE slug = $1`, [
      game.campaign,
    ]);

    const { fork } = await forkOf(game, { ruleset: 'gathering', as: 'public' });
    const refused = await game.send('POST', 'fork', { name: 'Fork', until: '1600' });

    expect(await fork.get('characters/connor')).toMatchObject({ heads: 1 });
    expect(refused.body.code).toBe('ruleset-missing');
  });

  it('says what becomes of the beheadings that they refuse', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'quickened', present: '2000' });
    await game.addCharacters('Kane', 'Fasil');
    await game.addCharacters({ name: 'Richie', firstDeath: { date: '1900', violent: false } });
    await game.post('beheadings', { victim: 'fasil', victor: 'richie', date: '1950' });
    await game.post('beheadings', { victim: 'richie', victor: 'kane', date: '1960' });

    const { fork, reply } = await forkOf(game, { ruleset: HARSH.id });

    expect(reply.notCarriedOver).toMatchObject([
      {
        kind: 'beheading',
        count: 2,
        items: [
          {
            summary: 'the beheading of Fasil by Richie (1950)',
            reason: expect.stringMatching(/unknown hand\.$/),
          },
          {
            summary: 'the beheading of Richie by Kane (1960)',
            reason: expect.stringMatching(/left out\.$/),
          },
        ],
      },
    ]);
    expect(await fork.slugs('characters?status=dead')).toEqual(['fasil', 'richie']);
    await expectSound(fork, service.admin);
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
