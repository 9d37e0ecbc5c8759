import type { Client, Json } from '../../support/client.js';
import { faults, importLines } from '../../support/importing.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;
let watcher: Client;
let player: Client;

const HIDDEN = { visibility: 'storyteller' };
const NOTED = { tags: ['Synced'], sources: ['A tracker'], fields: { Season: 1 } };

beforeAll(async () => {
  game = await service.admin.newCampaign({ ruleset: 'quickened', present: '2000' });
  for (const name of ['Connor', 'Kane', 'Fitz', 'Slan', 'Fasil'])
    await put(`characters/ext:t:${name}`, { name, born: '1500', firstDeath: { date: '1530' } });
  await put('places/ext:t:Paris', { name: 'Paris' });
  await put('chronicles/file', { title: 'File', subject: 'connor' });
  watcher = await game.withRole('watcher');
  player = await game.withRole('player', ['ext:t:Connor']);
});

function put(path: string, body: object, api = game, headers = {}) {
  return api.send('PUT', path, body, headers);
}

const codeOf = async (reply: Promise<Json>) => (await reply).body.code;
const statusOf = async (reply: Promise<Json>) => (await reply).status;
const read = (path: string, api = game) => api.send('GET', path);

describe('an ext: name', () => {
  it('names a record in bodies, filters, `as` and GraphQL', async () => {
    const { id } = await game.post('story-events', {
      ...{ title: 'Tryst', date: '1700', place: 'ext:t:Paris' },
      ...{ people: ['ext:t:Kane'], knownTo: ['ext:t:Connor'], externalIds: { t: 7 } },
    });

    expect(await player.titles('story-events?character=ext:t:Kane&place=ext:t:Paris')).toEqual([
      'Tryst',
    ]);
    expect((await game.get('story-events/ext:t:7?as=ext:t:Connor')).id).toBe(id);
    expect(await statusOf(read('story-events/ext:t:7?as=ext:t:Kane'))).toBe(404);
    const query =
      'query ($campaign: String!) { character(campaign: $campaign, id: "ext:t:Kane") { slug } }';
    expect(await game.graphql(query)).toEqual({ data: { character: { slug: 'kane' } } });
  });

  it('is exact, whatever the id holds', async () => {
    const ids = ['Q1', 'q1', 'a:b/c?d#e', ' two words ', 'a,b', '中'.repeat(200), 'é', 'e\u0301'];
    for (const [index, id] of ids.entries()) {
      const name = `ext:Wiki:${id}`;
      const { status, body } = await put(`characters/${encodeURIComponent(name)}`, {
        name: `No. ${index}`,
      });
      expect([status, body.externalIds]).toEqual([201, { Wiki: id }]);
      const listed = encodeURIComponent(name.replace(',', '\\,'));
      expect(await game.slugs(`characters?ids=${listed},kane`)).toEqual(['kane', body.slug]);
    }
    expect(await statusOf(read('characters/ext:wiki:Q1'))).toBe(404);
    expect(await statusOf(read('places/ext:Wiki:Q1'))).toBe(404);
  });

  it('names a deed in `after` and in filters, and a duel', async () => {
    await game.addCharacters('Iman', 'Osta');
    const first = await game.post('beheadings', {
      victim: 'iman',
      victor: 'kane',
      date: '1800',
      externalIds: { t: 'first' },
    });
    const next = { victim: 'osta', date: '1800', after: 'ext:t:first' };

    expect((await game.post('beheadings?dryRun=true', next)).after).toBe(first.id);
    expect((await watcher.post('reports?dryRun=true', next)).after).toBe(first.id);
    expect(await codeOf(game.send('POST', 'beheadings', { ...next, after: 'ext:t:none' }))).toBe(
      'unknown-reference',
    );
    expect(await game.all('transfers?deed=ext:t:first')).toEqual(
      await game.all(`transfers?deed=${first.id}`),
    );
    const duel = await game.post('duels', { combatants: ['osta', 'fitz'], externalIds: { t: 1 } });
    expect((await game.patch('duels/ext:t:1', { externalIds: null })).id).toBe(duel.id);
    expect(await statusOf(read('duels/ext:t:1'))).toBe(404);
    await game.delete(`duels/${duel.id}`);
  });

  it('is ambiguous only among the records that the viewer sees', async () => {
    const add = async (name: string, visibility: string) =>
      (await game.post('places', { name, visibility, externalIds: { t: 'twin' } })).id;
    const [open, forWatchers, hidden] = [
      await add('Open', 'public'),
      await add('Safe house', 'watchers'),
      await add('Lair', 'storyteller'),
    ];

    expect((await player.get('places/ext:t:twin')).id).toBe(open);
    const { status, body } = await read('deeds?place=ext:t:twin', watcher);
    expect([status, body.code]).toEqual([409, 'ambiguous-name']);
    expect(body.detail).toContain(`${open}, ${forWatchers}.`);
    expect((await put('places/ext:t:twin', { name: 'Any' })).body.detail).toContain(hidden);
  });

  it('follows a merge, for those who saw the merged record', async () => {
    await put('characters/ext:t:stays', { name: 'Duncan' });
    await put('characters/ext:t:copy', { name: 'Mac', externalIds: { other: 5 } });
    await put('characters/ext:t:mask', { name: 'Masked', ...HIDDEN });
    for (const id of ['copy', 'mask'])
      await game.post(`characters/ext:t:${id}/merge`, { into: 'ext:t:stays' });

    for (const name of ['ext:t:copy', 'ext:other:5'])
      expect((await player.get(`characters/${name}`)).slug).toBe('duncan');
    expect((await game.get('characters/ext:t:mask')).slug).toBe('duncan');
    expect(await statusOf(read('characters/ext:t:mask', player))).toBe(404);
    const { status, body } = await put('characters/ext:t:copy', {
      name: 'Mac',
      born: '1592',
      externalIds: { t: 'copy' },
    });
    expect([status, body]).toMatchObject([
      200,
      { name: 'Duncan', born: { value: '1592' }, externalIds: { t: 'stays' } },
    ]);
    expect(await codeOf(put('characters/ext:t:mask', { name: 'Masked', biography: 'Hush' }))).toBe(
      'merge-conflict',
    );
  });

  it('names a record in a link, if it fits only one that the reader sees', async () => {
    const body = '[[ext:t:Kane]], [[ext:t:kane]], [[ext:t:mask]], [[ext:t:twin]]';
    const { id } = await game.post('story-events', { title: 'Linked', date: '1700', body });

    expect((await game.get(`story-events/${id}`)).body).toBe(
      '[[Kane]], [[ext:t:kane]], [[Duncan]], [[ext:t:twin]]',
    );
    expect((await player.get(`story-events/${id}`)).body).toBe(
      '[[Kane]], ext:t:kane, ext:t:mask, [[Open]]',
    );
    expect(JSON.stringify(await player.all('places/open/backlinks'))).toContain(id);
  });

  it("names a record in a spreadsheet's cell, and never makes one", async () => {
    const header = 'character,type,other';
    await importLines(game, 'relationships', header, 'ext:t:Slan,rival,ext:t:Fasil');

    expect(await game.all('relationships?character=slan')).toMatchObject([
      { other: { slug: 'fasil' } },
    ]);
    const refused = await importLines(game, 'relationships', header, 'ext:t:slan,friend,Kane');
    expect(faults(refused)).toEqual([[2, 'character', 'unknown-reference']]);
  });
});

describe('PUT', () => {
  const PROSE = 'Met [[kane]] and [[Nobody Yet|another]] in [[ext:t:Paris]]. %%And [[Fitz]].%%';
  const SECRET = { knownTo: ['ext:t:Connor'] };
  const KILL = { victim: 'ext:t:Slan', victor: 'ext:t:Connor', place: 'ext:t:Paris', notes: PROSE };
  const BODIES = {
    characters: {
      ...{ name: 'Ramírez', born: 'c. 896 BC', biography: PROSE, ...SECRET },
      aliases: ['Tak-Ne', { name: 'Peacock', from: '1500', ...SECRET }],
      teachers: [{ character: 'ext:t:Fitz', to: '1600' }],
      sheet: { abilities: { melee: 4 } },
      firstDeath: { date: '851 BC', manner: 'A cart', ...NOTED },
      died: { date: '1700', cause: 'A fall', killer: 'kane' },
      override: true,
    },
    places: {
      name: 'Louvre',
      parent: 'ext:t:Paris',
      aliases: ['The palace'],
      latitude: 48.86,
      longitude: 2.33,
      description: PROSE,
    },
    groups: {
      name: 'Band',
      members: ['kane', { character: 'fitz', role: 'Cook', from: '1700' }],
      description: PROSE,
    },
    'story-events': {
      title: 'Plan',
      date: '2010',
      people: ['kane', { character: 'fitz', ...SECRET }],
      body: PROSE,
    },
    relationships: { character: 'kane', other: 'fitz', type: 'friend', from: '1700', notes: PROSE },
    chronicles: { title: 'Kane', subject: 'kane', watchers: [{ character: 'fitz', from: '1900' }] },
    'chronicles/file/entries': {
      title: 'Seen',
      body: PROSE,
      date: '1900',
      mentions: ['kane'],
      secretMentions: [{ character: 'fitz' }],
    },
    'characters/connor/diary': { title: 'Alone', body: PROSE },
    reports: { ...KILL, bystanders: ['fitz'] },
    beheadings: { ...KILL, date: null, bystanders: [{ character: 'fitz', distanceMeters: 900 }] },
    'characters/kane/actions': { type: 'wound', details: { levels: 1 } },
    'characters/kane/adjustments': { reason: 'Practice', sheet: { abilities: { melee: 4 } } },
  };

  it.each(Object.entries(BODIES))(
    'adds to %s once, and then changes nothing',
    async (list, own) => {
      const [path, body] = [`${list}/ext:t:once-${list.split('/').pop()}`, { ...own, ...NOTED }];
      const first = await put(path, body);
      expect([first.status, first.body.code]).toEqual([201, undefined]);
      const events = await game.countEvents();

      const again = await put(path, body);
      const patchPath = path.replace(/.*\/(actions|adjustments)/, 'deeds');
      const patched = await game.send('PATCH', patchPath, {});

      for (const { status, headers } of [again, patched])
        expect([status, headers.get('etag'), headers.get('quickening-revision')]).toEqual([
          200,
          first.headers.get('etag'),
          null,
        ]);
      expect(await game.countEvents()).toBe(events);
      const changed = await put(path, { ...body, tags: undefined, fields: { Episode: 2 } });
      expect(changed.body).toMatchObject({
        id: first.body.id,
        tags: ['Synced'],
        fields: { Season: 1, Episode: 2 },
      });
    },
  );

  it('changes nothing once its links lead to records that were sent later', async () => {
    const entry = { title: 'Early', body: '[[Late One]], [[ext:t:late]] and [[Never]].' };
    const sync = async () => [
      await put('chronicles/file/entries/ext:t:early', { ...entry, body: `${entry.body}%%!%%` }),
      await put('chronicles/file/entries/ext:t:theirs', entry, watcher),
      await put('characters/ext:t:late', { name: 'Late One' }),
    ];
    await sync();

    const again = await sync();

    expect(again.map(({ headers }) => headers.get('quickening-revision'))).toEqual([
      null,
      null,
      null,
    ]);
    expect(again[1]!.body.body).toBe('[[Late One]], [[Late One]] and Never.');
  });

  it('follows a link whose name has passed to another record', async () => {
    const inn = { name: 'Inn', description: 'In [[Oldtown]].' };
    await put('places/ext:t:old', { name: 'Oldtown' });
    await put('places/ext:t:inn', inn);
    await game.patch('places/ext:t:old', { name: 'Ruins', slug: 'ruins' });
    const { id } = await game.post('places', { name: 'Oldtown' });

    expect((await put('places/ext:t:inn', inn)).body.links).toMatchObject([{ id }]);
  });

  it('gives a new record the slug in the path, and keeps what the body leaves out', async () => {
    expect((await put('places/Quay', { name: 'The docks' })).body.slug).toBe('quay');
    await game.patch('places/quay', { storytellerNotes: 'Mine.' });

    const { status, body } = await put('places/quay', { name: 'The harbour' });

    expect([status, body]).toMatchObject([200, { name: 'The harbour', storytellerNotes: 'Mine.' }]);
    expect(await statusOf(put(`places/${body.id}`, { name: 'Docks' }))).toBe(200);
  });

  it('repeats a report that has since been confirmed, whose deed does not get its id', async () => {
    const report = { victim: 'fasil', victor: 'kane', date: '1950', visibility: 'public' };
    await put('reports/ext:t:sighting', report, watcher);
    const deed = await game.post('reports/ext:t:sighting/confirm');

    expect(deed.externalIds).toEqual({});
    expect(await statusOf(put('reports/ext:t:sighting', report, watcher))).toBe(200);
    expect(await codeOf(put('reports/ext:t:sighting', { ...report, date: '1951' }, watcher))).toBe(
      'report-closed',
    );
  });

  it.each([
    [404, `places/${crypto.randomUUID()}`, {}],
    [400, 'places/not a slug', {}],
    [400, 'places/one', { slug: 'another' }],
    [400, 'places/ext:t:', {}],
    [400, 'places/ext:__proto__:1', {}],
    [400, `places/ext:t:${'x'.repeat(201)}`, {}],
    [400, 'places/ext:t:1', { externalIds: { t: 2 } }],
    [400, 'places/ext:t:Paris', { externalIds: null }],
  ])('answers %i to a name that cannot find the record again: %#', async (status, path, body) => {
    expect(await statusOf(put(path, { name: 'Nowhere', ...body }))).toBe(status);
  });

  it('takes dryRun, preconditions and an idempotency key', async () => {
    const send = (headers: object, query = '') =>
      put(`groups/ext:t:9${query}`, { name: 'Nine', externalIds: { t: 9 } }, game, headers);

    expect(await statusOf(send({}, '?dryRun=true'))).toBe(200);
    expect(await statusOf(send({ 'if-match': '*' }))).toBe(412);
    const create = { 'if-none-match': '*', 'idempotency-key': 'nine' };
    const [first, retried] = [await send(create), await send(create)];
    expect([first.status, retried.status, retried.body]).toEqual([201, 201, first.body]);
    expect(first.body.externalIds).toEqual({ t: 9 });
    expect(await statusOf(send({ 'if-none-match': '*' }))).toBe(412);
    expect(await statusOf(send({ 'if-match': '"stale"' }))).toBe(412);
    expect(await statusOf(send({ 'if-match': first.headers.get('etag') }))).toBe(200);
  });

  it('makes one record of requests that come at once', async () => {
    const statuses = await Promise.all(
      [1, 2, 3, 4].map(() => statusOf(put('groups/ext:t:race', { name: 'Race' }))),
    );

    expect(statuses.sort()).toEqual([200, 200, 200, 201]);
  });

  it('works in GraphQL and in a batch', async () => {
    const mutation = `mutation ($campaign: String!, $none: String) {
      putPlace(campaign: $campaign, id: "ext:t:Rome", input: { name: "Rome" }, ifNoneMatch: $none) { id } }`;
    const first = await game.graphql(mutation, { none: '*' });

    expect(await game.graphql(mutation)).toEqual({ data: first.data });
    expect((await game.graphql(mutation, { none: '*' })).errors[0].extensions.code).toBe(
      'precondition-failed',
    );
    const operation = {
      method: 'PUT',
      path: 'places/ext:t:Forum',
      body: { name: 'Forum', parent: 'ext:t:Rome' },
    };
    const { results } = await game.post('batch', { operations: [operation, operation] });
    expect(results).toMatchObject([
      { status: 201, body: { parent: first.data.putPlace } },
      { status: 200 },
    ]);
  });

  it.each(['ext:t:secret', 'secret'])(
    'gives a Watcher a new record beside the hidden %s',
    async (name) => {
      const hidden = (
        await put(`chronicles/${name}`, { title: 'Hush', subject: 'kane', ...HIDDEN })
      ).body;
      const mine = { title: 'Mine', subject: 'fitz' };

      expect(
        await statusOf(put(`chronicles/${name}`, mine, watcher, { 'if-none-match': '*' })),
      ).toBe(201);
      expect(await statusOf(put(`chronicles/${name}`, mine, watcher))).toBe(200);
      expect(await statusOf(put(`chronicles/${hidden.id}`, mine, watcher))).toBe(404);
      expect(await game.get(`chronicles/${hidden.id}`)).toMatchObject({ title: 'Hush', ...HIDDEN });
      const again = await put(`chronicles/${name}`, { title: 'Hush', subject: 'kane' });
      expect([again.status, again.body.id]).toEqual([200, hidden.id]);
      const entry = await put(`chronicles/${name}/entries/ext:t:1`, { title: 'One', body: '' });
      expect(entry.body.chronicle.id).toBe(hidden.id);
    },
  );

  it('makes no revision of what a Watcher sends back, whatever is hidden in it', async () => {
    const chronicle = { title: 'Both', subject: 'kane', watchers: ['fitz'] };
    await put('chronicles/both', {
      ...chronicle,
      watchers: [{ character: 'connor', ...HIDDEN }, 'fitz'],
    });
    const entry = { title: 'Both', body: 'Seen.', mentions: ['fitz'] };
    await put('chronicles/both/entries/ext:t:1', {
      ...entry,
      body: 'Seen.%%Hush.%%',
      mentions: ['connor', 'fitz'],
      secretMentions: [{ character: 'connor' }],
    });
    const events = await game.countEvents();

    expect(await statusOf(put('chronicles/both', chronicle, watcher))).toBe(200);
    expect(await statusOf(put('chronicles/both/entries/ext:t:1', entry, watcher))).toBe(200);
    expect(await game.countEvents()).toBe(events);
  });

  it("keeps a chronicle's entry apart from a diary's with the same external id", async () => {
    const own = await put('characters/connor/diary/ext:t:2', { title: 'Mine', body: '' }, player);
    const other = await put('chronicles/file/entries/ext:t:2', { title: 'Hush', body: '' });

    expect([own.status, other.status]).toEqual([201, 201]);
    expect((await player.get('entries/ext:t:2')).title).toBe('Mine');
  });
});

it('has an index that the log gives again', async () => {
  expect(await game.get('verify')).toMatchObject({ ok: true });
});
