import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

let game: Client;
let watcher: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ ruleset: 'quickened' });
  watcher = await game.withRole('watcher');
  await game.addCharacters('Kane', 'Connor', 'Duncan', {
    name: 'Methos',
    visibility: 'storyteller',
  });
});

const KILL = { victim: 'kane', victor: 'connor', date: '1994' };

const ids = async (client: Client, query = '') =>
  (await client.all(`reports?limit=1&${query}`)).map(({ id }) => id);

const refusal = async (client: Client, method: string, path: string, body?: object) => {
  const { status, body: problem } = await client.send(method, path, body);
  return `${status} ${problem.code}`;
};

const withoutId = (report: Json) => ({ ...report, id: undefined });

it('keeps rival reports side by side, and changes nothing', async () => {
  const first = await watcher.post('reports', { ...KILL, confidence: 0.4, sources: ['A letter'] });
  const second = await watcher.post('reports', { victim: 'kane', victor: 'duncan' });
  const other = await watcher.post('reports', { victim: 'connor', victor: 'kane', date: '1600' });

  expect(first).toMatchObject({ status: 'open', visibility: 'watchers', beheading: null });
  expect(await watcher.get(`reports/${first.id}`)).toEqual(first);
  expect(second.date.label).toBe('unknown');
  expect(await ids(watcher, 'victim=kane')).toEqual([first.id, second.id]);
  expect(await ids(watcher, 'victor=duncan')).toEqual([second.id]);
  expect(await ids(watcher, 'sort=-date')).toEqual([first.id, other.id, second.id]);
  expect((await game.get('characters/kane')).status).toBe('alive');

  const player = await game.withRole('player');
  expect(await ids(player)).toEqual([]);
  expect(await refusal(player, 'POST', 'reports', KILL)).toBe('403 forbidden');
});

it.each([
  [{ visibility: 'storyteller' }, '403 forbidden'],
  [{ victorVisibility: 'storyteller' }, '403 forbidden'],
  [{ seed: 'mine' }, '403 forbidden'],
  [{ rolls: { memory: [9] } }, '403 forbidden'],
  [{ override: true }, '403 forbidden'],
  [{ victor: 'methos' }, '422 unknown-reference'],
  [{ author: 'methos' }, '422 unknown-reference'],
  [{ victor: 'kane' }, '422 impossible-deed'],
])('refuses %j from a Watcher', async (fields, expected) => {
  expect(await refusal(watcher, 'POST', 'reports', { ...KILL, ...fields })).toBe(expected);
  expect(await ids(game)).toEqual([]);
});

describe('confirming', () => {
  it('makes a public deed that leads back to its sources', async () => {
    await game.post('places', { name: 'Chapel', holyGround: true });
    const later = await game.post('beheadings', {
      victim: 'connor',
      victor: 'duncan',
      date: '2000',
    });
    const { id } = await watcher.post('reports', { ...KILL, place: 'chapel', sources: ['A tape'] });
    const confirm = `reports/${id}/confirm`;

    expect(await refusal(watcher, 'POST', confirm)).toBe('403 forbidden');
    expect((await game.send('POST', `${confirm}?dryRun=true`)).status).toBe(200);
    const { status, body } = await game.send('POST', confirm, { date: '1995' });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      report: id,
      victor: { slug: 'connor' },
      date: { value: '1995' },
      holyGround: true,
      visibility: 'public',
      rejudged: [{ id: later.id }],
    });
    expect((await watcher.get(`reports?beheading=${body.id}`)).items).toMatchObject([
      { id, status: 'confirmed', beheading: body.id, date: { value: '1994' } },
    ]);
    const { data } = await watcher.graphql(`query ($campaign: String!) {
      beheadings(campaign: $campaign) { nodes { reports { nodes { sources } } } } }`);
    expect(data.beheadings.nodes).toEqual([
      { reports: { nodes: [{ sources: ['A tape'] }] } },
      { reports: { nodes: [] } },
    ]);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('refuses a second death, and is open to either report after a retraction', async () => {
    const first = await watcher.post('reports', KILL);
    const second = await watcher.post('reports', KILL);
    const deed = await game.post(`reports/${first.id}/confirm`);

    expect(await refusal(game, 'POST', `reports/${second.id}/confirm`)).toBe(
      '409 timeline-conflict',
    );
    expect(await refusal(game, 'POST', `reports/${first.id}/confirm`)).toBe('409 report-closed');
    expect(await ids(game, 'status=open')).toEqual([second.id]);

    await game.delete(`beheadings/${deed.id}`);

    expect(await game.get(`reports/${first.id}`)).toMatchObject({
      status: 'open',
      beheading: null,
    });
    const { data } = await game.graphql(`mutation ($campaign: String!) {
      confirmReport(campaign: $campaign, report: "${first.id}") { reports { total } } }`);
    expect(data.confirmReport.reports.total).toBe(1);
  });

  it("carries the Storyteller's secrets over", async () => {
    const secrets = { visibility: 'storyteller', victorVisibility: 'watchers', seed: 'fixed' };
    const { id } = await game.post('reports', { ...KILL, ...secrets });

    expect(await game.post(`reports/${id}/confirm`)).toMatchObject(secrets);
  });

  it('puts notes in the deed only where no new reader gets them', async () => {
    const hiddenVictor = { visibility: 'public', victorVisibility: 'watchers' };
    for (const [filed, body, notes] of [
      [{}, {}, null],
      [{}, { visibility: 'storyteller' }, null],
      [{}, { notes: 'Again.' }, 'Again.'],
      [{ visibility: 'public' }, { victor: 'duncan' }, 'Hush.'],
      [{ visibility: 'storyteller' }, {}, 'Hush.'],
      [{ visibility: 'storyteller' }, { visibility: 'public' }, null],
      [hiddenVictor, {}, 'Hush.'],
      [hiddenVictor, { victorVisibility: 'public' }, null],
      [{ visibility: 'public', victor: 'methos' }, { victor: 'connor' }, null],
    ] as const) {
      const { id } = await game.post('reports', { ...KILL, notes: 'Hush.', ...filed });
      const deed = await game.post(`reports/${id}/confirm?dryRun=true`, body);

      expect([filed, body, deed.notes]).toEqual([filed, body, notes]);
      expect(deed.warnings).toHaveLength(notes ? 0 : 1);
    }
  });

  it('makes a plan of a death that is dated after the present', async () => {
    await game.patch('', { present: '1990' });
    const confirm = `reports/${(await watcher.post('reports', KILL)).id}/confirm?dryRun=true`;

    expect((await game.post(confirm)).visibility).toBe('storyteller');
    expect((await game.post(confirm, { visibility: 'public' })).visibility).toBe('public');
  });
});

it('lets only a Storyteller, or the key that filed a report, publish or delete it', async () => {
  await game.addCharacters({ name: 'Ulric', visibility: 'watchers' });
  const other = await game.withRole('watcher');
  for (const [filed, change] of [
    [{}, { visibility: 'public' }],
    [{ visibility: 'public', victorVisibility: 'watchers' }, { victorVisibility: 'public' }],
    [{ visibility: 'public', victim: 'ulric' }, { victim: 'kane' }],
    [{ visibility: 'public', victor: 'ulric' }, { victor: 'connor' }],
  ]) {
    const path = `reports/${(await other.post('reports', { ...KILL, ...filed })).id}`;

    await watcher.patch(path, { confidence: 'low' });
    expect(await refusal(watcher, 'PATCH', path, change)).toBe('403 forbidden');
    expect(await refusal(watcher, 'DELETE', path)).toBe('403 forbidden');
    await other.patch(path, change);
    await other.delete(path);
  }
});

it('lists the reports of victims who have an open report that the viewer sees', async () => {
  const closed = await game.post('reports', { ...KILL, date: '1900' });
  await game.post(`reports/${closed.id}/reject`);
  const open = await game.post('reports', { ...KILL, date: '1950', visibility: 'storyteller' });

  expect(await game.all('reports?underReview=true')).toMatchObject([
    { id: closed.id },
    { id: open.id },
  ]);
  expect(await game.all('reports?underReview=true&asOf=1920')).toEqual([]);
  expect(await watcher.all('reports?underReview=true')).toEqual([]);
  expect(await watcher.all('reports?underReview=false')).toMatchObject([{ id: closed.id }]);
});

it('warns only of what stays in a report and the confirmation does not state', async () => {
  const report = await game.post('reports', { ...KILL, notes: 'Seen.', sources: ['A letter'] });
  const warnings = async (body: object) =>
    (await game.post(`reports/${report.id}/confirm?dryRun=true`, body)).warnings;

  expect(await warnings({ notes: null })).toEqual([expect.stringMatching(/^The sources stay/)]);
  expect(await warnings({ notes: null, sources: ['A letter'] })).toEqual([]);
});

it('closes a rejected report to all but a Storyteller who hides or deletes it', async () => {
  const path = `reports/${(await watcher.post('reports', KILL)).id}`;

  expect(await game.post(`${path}/reject`)).toMatchObject({ status: 'rejected' });
  expect(await game.all('reports?status=rejected')).toMatchObject([{ status: 'rejected' }]);
  expect([
    await refusal(game, 'POST', `${path}/confirm`),
    await refusal(game, 'POST', `${path}/reject`),
    await refusal(game, 'PATCH', path, { date: '1995' }),
    await refusal(watcher, 'PATCH', path, { visibility: 'public' }),
    await refusal(watcher, 'DELETE', path),
  ]).toEqual(Array(5).fill('409 report-closed'));
  expect(await game.patch(path, { visibility: 'public' })).toMatchObject({ status: 'rejected' });
  await game.delete(path);
  expect(await ids(game)).toEqual([]);
});

describe('secrets', () => {
  it.each([{ victor: 'methos' }, { victorVisibility: 'storyteller' }])(
    'reads %j as an unknown victor',
    async (secret) => {
      const details = { partners: ['duncan'], notes: 'He did it.', seed: 'fixed' };
      await game.post('reports', { ...KILL, ...details, ...secret });
      await game.post('reports', { victim: 'kane', victorUnknown: true, date: '1994' });

      const [hidden, unknown] = await watcher.all('reports');

      expect(withoutId(hidden)).toEqual(withoutId(unknown));
      expect(await ids(watcher, 'victor=connor')).toEqual([]);
    },
  );

  it('does not count the reports of a hidden victim', async () => {
    for (const victim of ['methos', 'kane', 'kane']) await game.post('reports', { victim });

    expect((await watcher.get('reports?limit=1')).total).toBe(2);
    expect((await game.get('reports?limit=1')).total).toBe(3);
  });

  it('reads as open when its deed is hidden, and keeps the link whatever a Watcher does', async () => {
    const report = await watcher.post('reports', KILL);
    const path = `reports/${report.id}`;
    const deed = await game.post(`${path}/confirm`, { visibility: 'storyteller' });

    expect(await watcher.get(path)).toEqual(report);
    expect(await ids(watcher, 'status=open')).toEqual([report.id]);
    expect(await ids(watcher, 'status=confirmed')).toEqual([]);
    expect(await refusal(watcher, 'GET', `reports?beheading=${deed.id}`)).toBe('404 not-found');

    await watcher.patch(path, { confidence: 'low' });
    await watcher.delete(path);

    expect(await ids(watcher)).toEqual([]);
    expect(await ids(game, `beheading=${deed.id}`)).toEqual([report.id]);
  });

  it("keeps them through a Watcher's change", async () => {
    const secrets = { victorVisibility: 'storyteller', notes: 'Connor.', seed: 'fixed' };
    const { id } = await game.post('reports', { ...KILL, ...secrets, bystanders: ['methos'] });
    const change = { victorUnknown: true, notes: null, partners: [], bystanders: ['duncan'] };

    await watcher.patch(`reports/${id}`, change);

    expect(await game.all('reports')).toMatchObject([
      {
        ...secrets,
        victor: { slug: 'connor' },
        bystanders: [{ character: { slug: 'duncan' } }, { character: { slug: 'methos' } }],
      },
    ]);
  });

  it.each([{ victor: 'duncan' }, { bystanders: ['connor'] }, { notes: 'Who?' }])(
    'leaves the Storyteller a copy when %j collides with one',
    async (change) => {
      const secret = await game.post('reports', { ...KILL, victorVisibility: 'storyteller' });
      const twin = await game.post('reports', {
        victim: 'kane',
        victorUnknown: true,
        date: '1994',
      });
      for (const { id } of [secret, twin]) await watcher.patch(`reports/${id}`, change);

      const seen = (await watcher.all('reports')).map(withoutId);

      expect(seen).toEqual([seen[1], seen[1]]);
      const times = { createdAt: expect.any(String), updatedAt: expect.any(String) };
      expect((await game.all('reports?victor=connor')).map(withoutId)).toEqual([
        withoutId({ ...secret, ...times, visibility: 'storyteller' }),
      ]);
    },
  );
});

describe('the records that it names', () => {
  it('cannot be deleted before it', async () => {
    await game.post('places', { name: 'Refinery' });
    const { id } = await watcher.post('reports', { ...KILL, place: 'refinery', author: 'duncan' });
    const paths = ['characters/kane', 'characters/duncan', 'places/refinery'];

    for (const path of paths) {
      expect((await game.send('DELETE', path)).body).toMatchObject({
        code: 'in-use',
        conflicts: [{ id, kind: 'report' }],
      });
    }
    await watcher.delete(`reports/${id}`);
    for (const path of paths) await game.delete(path);
  });

  it('are followed into a merge, and stay as secret as they were', async () => {
    await game.post('reports', { victim: 'kane', victor: 'methos', bystanders: ['duncan'] });
    await game.post('reports', { victim: 'methos', victor: 'kane' });

    await game.post('characters/methos/merge', { into: 'duncan' });

    expect(await game.all('reports')).toMatchObject([
      { victor: { slug: 'duncan' }, bystanders: [], victorVisibility: 'storyteller' },
      { victim: { slug: 'duncan' }, visibility: 'storyteller' },
    ]);
    expect(await watcher.all('reports')).toMatchObject([{ victor: null, victorUnknown: true }]);
  });

  it('cannot be merged as victim and victor', async () => {
    const { id } = await watcher.post('reports', KILL);

    const { body } = await game.send('POST', 'characters/kane/merge', { into: 'connor' });

    expect(body).toMatchObject({ code: 'merge-conflict', conflicts: [{ id }] });
  });
});
