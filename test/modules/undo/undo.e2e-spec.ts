import type { Client } from '../../support/client.js';
import { finish, startDuel } from '../../support/duels.js';
import { character, exported, relation } from '../../support/kanka-export.js';
import { useService } from '../../support/service.js';
import { buildZip } from '../../support/zip.js';
import { readEverything } from './read-everything.js';

const service = useService();

let game: Client;
beforeEach(async () => {
  game = await service.admin.newCampaign({ ruleset: 'quickened', present: '1990', public: true });
});

/** Makes a write, and gives its revision. */
async function write(
  method: string,
  path: string,
  body?: unknown,
  headers?: Record<string, string>,
) {
  const reply = await game.send(method, path, body, headers);
  expect([reply.status < 300, reply.body]).toEqual([true, expect.anything()]);
  return reply.headers.get('quickening-revision')!;
}

const undo = (revision: string) => game.post(`history/${revision}/undo`);

async function expectConflict(revision: string, inTheWay: string, detail: RegExp) {
  const events = await game.countEvents();
  const { status, body } = await game.send('POST', `history/${revision}/undo`);
  expect({ status, ...body }).toMatchObject({
    status: 409,
    code: 'undo-conflict',
    revision: inTheWay,
  });
  expect(body.detail).toContain(inTheWay);
  expect(body.detail).toMatch(detail);
  expect(await game.countEvents()).toBe(events);
}

describe('an undo', () => {
  it('is a new revision that keeps later edits of other fields, and stores nothing in a dry run', async () => {
    await game.addCharacters('Connor');
    const rename = await write('PATCH', 'characters/connor', { name: 'Russell Nash' });
    await game.patch('characters/connor', { biography: 'From the Highlands.' });

    const trial = await game.send('POST', `history/${rename}/undo?dryRun=true`);
    expect(trial.status).toBe(200);
    expect(await game.names('characters')).toEqual(['Russell Nash']);

    const { status, headers, body } = await game.send('POST', `history/${rename}/undo`);
    expect([status, body.summary]).toEqual([201, trial.body.summary]);
    expect(headers.get('quickening-revision')).toBe(body.id);
    expect(await game.get('characters/connor')).toMatchObject({
      name: 'Connor',
      biography: 'From the Highlands.',
    });
    await expectConflict(rename, body.id, /has undone this one already/);
  });

  it('refuses a Watcher the revision of another key, works in GraphQL, and cannot unmake the campaign', async () => {
    const id = await write('POST', 'places', { name: 'Paris' });
    const watcher = await game.withRole('watcher');
    expect((await watcher.send('POST', `history/${id}/undo`)).status).toBe(404);
    expect((await game.send('POST', 'history/none/undo')).status).toBe(404);

    const { data } = await game.graphql(
      `mutation ($campaign: String!) { undoRevision(campaign: $campaign, revision: "${id}") { undoes rejudged { id } } }`,
    );
    expect(data.undoRevision).toEqual({ undoes: id, rejudged: [] });
    expect(await game.names('places')).toEqual([]);

    const first = (await game.all('history')).at(-1);
    const { body } = await game.send('POST', `history/${first.id}/undo`);
    expect(body).toMatchObject({
      code: 'undo-conflict',
      detail: expect.stringMatching(/delete the campaign/),
    });
  });

  it('judges later deeds again, and brings back a beheading with its dice and its transfers', async () => {
    await game.addCharacters('Connor', 'Kurgan', { name: 'Ramirez', born: '896 BC' });
    const body = { victim: 'ramirez', victor: 'kurgan', date: '1542' };
    const flashback = await write('POST', 'beheadings', body);
    const last = await game.post('beheadings', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
    });
    const before = await readEverything([game]);

    const taken = await undo(flashback);
    expect(taken.rejudged).toMatchObject([{ id: last.id }]);
    expect(await game.get('characters/ramirez')).toMatchObject({ status: 'alive' });

    await undo(taken.id);
    expect(await readEverything([game])).toEqual(before);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('takes back a merge and then the import, which leaves the campaign empty', async () => {
    const empty = await readEverything([game, game.as()]);
    const csv = 'victim,victor,date,place\nFasil,Connor,1985,Garage\nKastagir,Kurgan,1985,Alley\n';
    const imported = await write('POST', 'import?type=beheadings&missing=create', csv, {
      'content-type': 'text/csv',
    });
    const key = await game.post('keys', { name: 'Joe', role: 'player', characters: ['kurgan'] });
    const played = async () =>
      (await game.get(`keys/${key.id}`)).characters.map(({ slug }: { slug: string }) => slug);
    const merge = await write('POST', 'characters/kurgan/merge', { into: 'connor' });
    expect(await played()).toEqual(['connor']);
    await expectConflict(imported, merge, /Merged/);

    await undo(merge);
    expect(await played()).toEqual(['kurgan']);
    const emptied = await undo(imported);
    expect(await readEverything([game, game.as()])).toEqual(empty);
    expect(await game.all('history')).toHaveLength(5);

    await undo(emptied.id);
    expect(await played()).toEqual(['kurgan']);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it("takes back a duel's last blow with all that it landed, so that it can be fought on", async () => {
    const started = await startDuel(service.admin, 'gathering');
    game = started.game;
    const before = await readEverything([game, game.as()]);
    const result = await finish(game, started.path);

    await undo((await game.get('history?limit=1')).items[0].id);
    expect(await readEverything([game, game.as()])).toEqual(before);
    expect(await finish(game, started.path)).toEqual(result);
  });

  it('takes back a batch in which two characters exchanged slugs, and a duel a fighter', async () => {
    await game.addCharacters('Connor', 'Kurgan', 'Fasil');
    const { id } = await game.post('duels', { combatants: ['connor', 'fasil'] });
    const before = await readEverything([game]);
    const rename = (from: string, slug: string) => ({
      method: 'PATCH',
      path: `/characters/${from}`,
      body: { slug },
    });
    const operations = [
      { method: 'POST', path: `/duels/${id}/break-off`, body: {} },
      { method: 'POST', path: '/duels', body: { combatants: ['connor', 'kurgan'] } },
      ...[rename('connor', 'spare'), rename('kurgan', 'connor'), rename('spare', 'kurgan')],
    ];
    await undo(await write('POST', 'batch', { operations }));
    expect(await readEverything([game])).toEqual(before);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('in a batch is told as one, until it is redone, and never blames the batch itself', async () => {
    const [paris, rome] = [
      await write('POST', 'places', { name: 'Paris' }),
      await write('POST', 'places', { name: 'Rome' }),
    ];
    const undoing = (id: string) => ({ method: 'POST', path: `/history/${id}/undo` });
    const edit = { method: 'PATCH', path: '/places/rome', body: { name: 'Roma' } };
    const refusal = async (...operations: object[]) =>
      (await game.send('POST', 'batch', { operations })).body;

    const blamed = await refusal(edit, undoing(rome));
    expect(blamed.detail).toBe('An earlier operation of this batch changed the place Roma.');
    expect(blamed).not.toHaveProperty('revision');
    expect((await refusal(undoing(rome), undoing('{0.id}'))).detail).toMatch(/undo itself/);

    const one = await write('POST', 'batch', { operations: [undoing(paris)] });
    expect(await game.get(`history/${one}`)).toMatchObject({
      summary: 'Undid the revision that added the place Paris, in a batch that removed 1 place.',
      undoes: paris,
    });
    expect((await game.get(`history/${paris}`)).undoneBy).toBe(one);

    const both = await write('POST', 'batch', { operations: [undoing(one), undoing(rome)] });
    expect((await game.get(`history/${both}`)).summary).toMatch(/^Undid 2 revisions, in a batch/);
    expect((await game.get(`history/${paris}`)).undoneBy).toBeNull();
  });

  it('of a merge that brought a First Death makes the other an immortal from birth again', async () => {
    await game.addCharacters('Nash', { name: 'Connor', firstDeath: { date: '1536' } });
    const before = await readEverything([game]);
    await undo(await write('POST', 'characters/connor/merge', { into: 'nash' }));
    expect(await readEverything([game])).toEqual(before);
  });

  it('leaves no former name for links, and no version of an entry', async () => {
    await game.addCharacters('Connor');
    await game.post('chronicles', { subject: 'connor', title: 'Annals' });
    const { id } = await game.post('chronicles/annals/entries', { title: 'A', body: '[[Kane]]' });
    const path = `chronicles/annals/entries/${id}`;
    await game.patch(path, { title: 'B' });
    const before = await readEverything([game], [`${path}/versions`]);

    await undo(await write('PATCH', 'characters/connor', { name: 'Kane' }));
    await undo(await write('PATCH', path, { body: 'A secret, pasted by mistake.' }));
    await undo(await write('DELETE', path));
    expect(await readEverything([game], [`${path}/versions`])).toEqual(before);
  });

  it('of a Kanka import lets the same export be imported again', async () => {
    const files = exported(
      character(1, 'Connor', { relationships: [relation('beheaded', 2)] }),
      character(2, 'Kurgan'),
    );
    const send = async () =>
      write('POST', 'import?format=kanka', await buildZip(files), {
        'content-type': 'application/zip',
      });
    await undo(await send());
    await send();
    expect((await game.get('beheadings')).total).toBe(1);
  });
});

describe('an undo is refused, and names the later revision that', () => {
  beforeEach(() => game.addCharacters('Connor', 'Kurgan', 'Fasil'));

  it('changed the same field, until that one is undone', async () => {
    const first = await write('PATCH', 'characters/connor', { origin: 'Glenfinnan' });
    const second = await write('PATCH', 'characters/connor', { origin: 'New York' });
    await game.patch('characters/connor', { tags: ['highlander'] });
    await expectConflict(
      first,
      second,
      /^A later revision changed Connor\. First undo that revision, .*: Changed the origin of Connor\.$/,
    );
    await undo(second);
    await undo(first);
    expect(await game.get('characters/connor')).toMatchObject({
      origin: null,
      tags: ['highlander'],
    });
  });

  it('revealed a record from which a secret was cut', async () => {
    await game.post('places', { name: 'Lair', visibility: 'storyteller', description: 'Secret' });
    const cut = await write('PATCH', 'places/lair', { description: null });
    await expectConflict(
      cut,
      await write('PATCH', 'places/lair', { visibility: 'public' }),
      /Lair/,
    );
  });

  it.each([
    ['beheadings', { victim: 'fasil', victor: 'kane' }],
    ['characters', { name: 'Pupil', teachers: ['kane'] }],
    ['places', { name: 'Cave', knownTo: ['kane'] }],
    ['groups', { name: 'Riders', members: [{ character: 'kane' }] }],
    ['duels', { combatants: ['kane', 'connor'] }],
  ])('added to %s what names a record that it would remove', async (path, body) => {
    const made = await write('POST', 'characters', { name: 'Kane' });
    await expectConflict(made, await write('POST', path, body), /refer to Kane/);
  });

  it('removed a record that it would name', async () => {
    await game.post('places', { name: 'Garage' });
    const { id } = await game.post('beheadings', {
      victim: 'fasil',
      victor: 'connor',
      place: 'garage',
    });
    const retraction = await write('DELETE', `beheadings/${id}`);
    await expectConflict(
      retraction,
      await write('DELETE', 'places/garage'),
      /removed the place Garage/,
    );
  });

  it('took the slug that it would give back', async () => {
    const deletion = await write('DELETE', 'characters/fasil');
    await expectConflict(
      deletion,
      await write('POST', 'characters', { name: 'Fasil' }),
      /slug "fasil"/,
    );
  });

  it('took the external id that it would give back', async () => {
    const event = { title: 'Duel', date: '1985', externalIds: { wiki: 7 } };
    await game.post('story-events', event);
    const deletion = await write('DELETE', 'story-events/ext:wiki:7');
    await expectConflict(deletion, await write('POST', 'story-events', event), /"ext:wiki:7"/);
  });

  it('entered again a relationship that it would bring back', async () => {
    const body = { character: 'connor', other: 'kurgan', type: 'enemy' };
    const { id } = await game.post('relationships', body);
    const deletion = await write('DELETE', `relationships/${id}`);
    await expectConflict(deletion, await write('POST', 'relationships', body), /again/);
  });

  it('wrote about someone whom it would reveal, or revealed whom it would write about', async () => {
    await game.post('chronicles', { subject: 'fasil', title: 'Annals' });
    const hiding = await write('PATCH', 'characters/fasil', { visibility: 'storyteller' });
    const entry = { title: 'A', body: 'Secret', visibility: 'public' };
    const written = await write('POST', 'chronicles/annals/entries', entry);
    await expectConflict(hiding, written, /added the entry "A" while Fasil was hidden/);

    const [{ id }] = await game.all('entries');
    const cut = await write('PATCH', `chronicles/annals/entries/${id}`, { body: 'Harmless' });
    const reveal = await write('PATCH', 'characters/fasil', { visibility: 'public' });
    await expectConflict(cut, reveal, /revealed Fasil, so .*: Made Fasil public\.$/);
  });

  it('filled a secret field that it would reveal, or revealed one that it would fill', async () => {
    const hiding = await write('PATCH', '', { secretFields: ['Plot'] });
    const filled = await write('PATCH', 'characters/fasil', { fields: { plot: 'Dies' } });
    await expectConflict(hiding, filled, /gave Fasil the secret field "plot"/);

    const cut = await write('PATCH', 'characters/fasil', { fields: { plot: null } });
    await expectConflict(cut, await write('PATCH', '', { secretFields: [] }), /revealed the field/);
  });

  it('disputes the Prize of a strict campaign, without advice to override', async () => {
    await game.patch('', { enforcement: 'strict' });
    await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1984' });
    await game.post('gathering', { date: '1984' });
    const body = { victim: 'kurgan', victor: 'connor', date: '1985' };
    const kill = await write('POST', 'beheadings', body);
    const prize = await write('POST', 'prize', { claimant: 'connor', date: '1986' });
    await expectConflict(kill, prize, /when the Prize was won\. First undo/);
  });

  it('began a chronicle of someone whom it would reveal', async () => {
    const hiding = await write('PATCH', 'characters/fasil', { visibility: 'storyteller' });
    const begun = await write('POST', 'chronicles', { subject: 'fasil', title: 'Annals' });
    await expectConflict(hiding, begun, /began the chronicle "Annals"/);
  });

  it('gave a deed to someone whom it would kill', async () => {
    const { id } = await game.post('beheadings', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
    });
    const retraction = await write('DELETE', `beheadings/${id}`);
    const kill = await write('POST', 'beheadings', {
      victim: 'fasil',
      victor: 'kurgan',
      date: '1986',
    });
    await game.post('places', { name: 'Paris' });
    await expectConflict(retraction, kill, /changed the timeline/);
  });

  it('opened another duel for one of its fighters', async () => {
    const { id } = await game.post('duels', { combatants: ['connor', 'kurgan'] });
    const end = await write('POST', `duels/${id}/break-off`, {});
    const next = await write('POST', 'duels', { combatants: ['connor', 'fasil'] });
    await expectConflict(end, next, /another open duel/);
  });

  it('moved a place into one that it would move back', async () => {
    await game.post('places', { name: 'France' });
    await game.post('places', { name: 'Paris', parent: 'france' });
    const out = await write('PATCH', 'places/paris', { parent: null });
    await expectConflict(
      out,
      await write('PATCH', 'places/france', { parent: 'paris' }),
      /moved places/,
    );
  });

  it('froze the options that it would change', async () => {
    const { options } = await game.get('');
    const [name, value] = Object.entries(options).find(([, one]) => typeof one === 'boolean')!;
    const change = await write('PATCH', '', { options: { [name]: !value } });
    const kill = await write('POST', 'beheadings', { victim: 'fasil', victor: 'connor' });
    await expectConflict(change, kill, /options freeze/);
  });
});
