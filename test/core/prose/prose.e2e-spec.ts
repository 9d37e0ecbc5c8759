import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();

async function newGame() {
  const game = await service.admin.newCampaign({ public: true });
  await game.addCharacters(
    {
      name: 'Connor MacLeod',
      slug: 'connor',
      aliases: ['Russell Nash', { name: 'Adrian', visibility: 'storyteller' }],
    },
    { name: 'Methos', visibility: 'storyteller' },
  );
  await game.post('chronicles', { title: 'Highlander', subject: 'connor' });
  return { game, guest: game.as() };
}

const describePlace = (game: Client, description: string, name = 'Shop') =>
  game.post('places', { name, description });
const read = async (reader: Client) => (await reader.get('places/shop')).description as string;
const idsOf = ({ links }: Json) => links.map(({ id }: Json) => id) as string[];

describe('links', () => {
  it('lead by name, alias, slug or title, and follow a rename and a merge', async () => {
    const { game, guest } = await newGame();
    const event = await game.post('story-events', { title: 'The Fire', date: '1783', people: [] });
    const typed =
      '[[connor macleod#Youth|he]], [[Russell Nash]], [[connor]], [[Highlander]], [[The Fire]], `[[connor]]`';
    const place = await describePlace(game, typed);
    expect(place.description).toBe(typed.replace('[[connor]]', '[[Connor MacLeod]]'));
    expect(place.links.map(({ type, text }: Json) => `${type} ${text}`)).toEqual([
      'character he',
      'character Russell Nash',
      'character Connor MacLeod',
      'chronicle Highlander',
      'story-event The Fire',
    ]);
    expect(place.links[4]).toEqual({
      field: 'description',
      start: 83,
      end: 95,
      text: 'The Fire',
      type: 'story-event',
      id: event.id,
      slug: null,
      name: 'The Fire',
    });

    await game.patch('characters/connor', { name: 'Conchobhar' });
    expect(await read(guest)).toMatch(
      /^\[\[Conchobhar#Youth\|he]], \[\[Russell Nash]], \[\[Conchobhar]]/,
    );
    await game.addCharacters('Duncan');
    await game.post('characters/connor/merge', { into: 'duncan' });
    expect(await read(guest)).toMatch(/^\[\[Duncan#Youth\|he]], \[\[Russell Nash]], \[\[Duncan]]/);
  });

  it('keep namesakes apart when the text is written back or edited', async () => {
    const { game } = await newGame();
    await game.addCharacters('Kane', 'Kane');
    const place = await describePlace(game, 'First [[kane]], then [[kane-2]].');
    expect(place.description).toBe('First [[kane]], then [[Kane]].');
    expect(await game.patch('places/shop', { description: place.description })).toEqual(place);
    const edited = await game.patch('places/shop', { description: 'Only [[Kane|he]].' });
    expect(idsOf(edited)).toEqual([(await game.get('characters/kane-2')).id]);
  });

  it('start to work when their record is made, and stay with it', async () => {
    const { game, guest } = await newGame();
    await describePlace(game, 'Run by [[Rachel Ellenstein]].');
    expect([await read(game), await read(guest)]).toEqual([
      'Run by [[Rachel Ellenstein]].',
      'Run by Rachel Ellenstein.',
    ]);
    await game.addCharacters({ name: 'Rachel Ellenstein', slug: 'rachel' });
    await game.patch('characters/rachel', { name: 'Rachel' });
    await game.addCharacters('Rachel Ellenstein');
    expect(await read(guest)).toBe('Run by [[Rachel]].');
    expect((await game.get('verify')).differences).toEqual([]);
  });

  it('are the typed words to a reader who may not see the record or the alias', async () => {
    const { game, guest } = await newGame();
    await describePlace(game, '[[Methos]], [[Methos|a man]], [[Adrian]] and [[Nobody]].');
    await game.patch('characters/methos', { name: 'Adam' });
    const plain = { description: 'Methos, a man, Adrian and Nobody.', links: [] };
    expect(await guest.get('places/shop')).toMatchObject(plain);
    expect(await read(game)).toBe('[[Adam]], [[Adam|a man]], [[Adrian]] and [[Nobody]].');

    await game.patch('places/shop', { description: `${await read(game)} More.` });
    await game.patch('characters/connor', { aliases: [] });
    expect(await read(guest)).toBe(`${plain.description} More.`);
    await game.patch('places/shop', { description: '[[Adam]] and [[Adam]].' });
    expect(await read(guest)).toBe('Methos and Adam.');
  });

  it('are refused past the limit', async () => {
    const { game } = await newGame();
    const { status, body } = await game.send('POST', 'places', {
      name: 'Shop',
      description: '[[a]]'.repeat(1001),
    });
    expect([status, body.errors[0].pointer]).toEqual([400, '/description']);
  });
});

describe('backlinks', () => {
  it('come only from the texts in which the reader reads a link', async () => {
    const { game, guest } = await newGame();
    await game.addCharacters({ name: 'Kane', storytellerNotes: '[[connor]]' }, 'Slan');
    await describePlace(game, '[[Russell Nash]], [[Connor MacLeod]] and [[Later]]');
    await describePlace(game, '%%[[connor]]%% `[[connor]]`', 'Passage');
    await describePlace(game, '[[Adrian]]', 'Alias');
    const notes = 'For [[connor]].';
    await game.post('beheadings', { victim: 'kane', victor: 'methos', date: '1990', notes });
    const deed = await game.post('beheadings', {
      victim: 'slan',
      victor: 'connor',
      date: '1995',
      notes,
    });
    const titles = async (reader: Client, path: string) =>
      (await reader.all(path)).map(({ title }) => title as string);

    const { items, total } = await guest.get('characters/connor/backlinks');
    expect([total, items]).toMatchObject([
      2,
      [
        { type: 'place', slug: 'shop', title: 'Shop' },
        { type: 'beheading', id: deed.id, slug: null },
      ],
    ]);
    expect(await titles(guest, 'characters/connor/backlinks?asOf=1994')).toEqual(['Shop']);
    expect(await titles(game, 'characters/connor/backlinks?limit=2&asOf=1980')).toEqual([
      'Kane',
      'Shop',
      'Passage',
      'Alias',
    ]);

    await game.post('groups', { name: 'Later' });
    await game.post('characters/connor/merge', {
      into: (await game.post('characters', { name: 'Duncan' })).id,
    });
    await game.delete(`beheadings/${deed.id}`);
    const { data } = await guest.graphql(`query ($campaign: String!) {
      character(campaign: $campaign, id: "duncan") { backlinks { nodes { title } } }
      groupBacklinks(campaign: $campaign, group: "later") { nodes { title } } }`);
    const page = { nodes: [{ title: 'Shop' }] };
    expect(data).toEqual({ character: { backlinks: page }, groupBacklinks: page });
    expect((await game.get('verify')).differences).toEqual([]);
  });
});

describe('elsewhere', () => {
  it('a feed sends a record when its links read differently, and not for a passage', async () => {
    const { game, guest } = await newGame();
    await describePlace(game, '[[connor]], [[Methos]] and [[Rachel]].');
    let { nextCursor } = await guest.get('changes?after=now');
    const changedBy = async (write: Promise<unknown>) => {
      await write;
      const page = await guest.get(`changes?after=${nextCursor}`);
      ({ nextCursor } = page);
      return page.items.some(({ type }: Json) => type === 'place') as boolean;
    };
    expect([
      await changedBy(game.patch('places/shop', { description: `${await read(game)} %%More.%%` })),
      await changedBy(game.patch('characters/methos', { name: 'Adam' })),
      await changedBy(game.patch('characters/connor', { name: 'Conchobhar' })),
      await changedBy(game.post('characters', { name: 'Rachel' })),
      await changedBy(game.delete('characters/rachel')),
    ]).toEqual([false, false, true, true, true]);
  });

  it('an import binds links, finds its later rows, and takes its export back unchanged', async () => {
    const { game, guest } = await newGame();
    const send = (type: string, csv: string) =>
      game.send('POST', `import?type=${type}`, csv, { 'content-type': 'text/csv' });
    await send('characters', 'name,biography\nKane,[[Slan]] and [[Methos]] %%hid%% left.\nSlan,');
    await send('beheadings', 'victim,victor,notes\nSlan,Kane,For [[connor]].');
    await game.patch('characters/slan', { name: 'Quince' });
    await game.patch('characters/methos', { name: 'Adam' });
    await game.patch('characters/connor', { name: 'Conchobhar' });

    const events = (await game.get('events')).total;
    for (const type of ['characters', 'beheadings']) {
      const { status, body } = await send(type, await game.get(`export?type=${type}`));
      expect([status < 300, body.changes]).toEqual([true, []]);
    }
    expect((await game.get('events')).total).toBe(events);
    expect(await guest.get('export?type=characters')).toContain('[[Quince]] and Methos left.');
    expect((await guest.get('beheadings')).items[0].notes).toBe('For [[Conchobhar]].');
  });

  it.each([
    ['markdown', '*[[Connor MacLeod|he]]*, Methos, [[Highlander]] and `[[connor]]`.'],
    [
      'mediawiki',
      '<em>[[Connor MacLeod|he]]</em>, Methos, [[Highlander]] and <code>&#91;&#91;connor',
    ],
    ['html', '/characters/connor/page?format=html">he</a></em>, Methos, <a href='],
  ])('a %s page links to the pages', async (format, expected) => {
    const { game, guest } = await newGame();
    await describePlace(
      game,
      '*[[connor|he]]*, [[Methos]], %%hid%% [[Highlander]] and `[[connor]]`.',
    );
    expect(await guest.get(`places/shop/page?format=${format}`)).toContain(expected);
  });
});

describe('passages', () => {
  const entries = 'chronicles/highlander/entries';

  it('are gone from every reply, search and snippet of another role', async () => {
    const { game, guest } = await newGame();
    const text = 'He met [[connor|him]] %%and zebras%% there.';
    await game.addCharacters({ name: 'Kane', biography: text });
    await describePlace(game, '%%All zebras');
    const dated = { date: '1990', visibility: 'public' };
    await game.post(entries, { title: 'Seen', body: text, ...dated });
    await game.post('story-events', { title: 'Met', body: text, people: [], ...dated });
    await game.post('reports', { victim: 'kane', victor: 'connor', notes: text, ...dated });
    await game.post('beheadings', { victim: 'kane', victor: 'connor', notes: text, ...dated });

    for (const path of ['characters', 'entries', 'story-events', 'reports', 'beheadings']) {
      expect(JSON.stringify(await guest.get(path))).toContain(
        '"He met [[Connor MacLeod|him]] there."',
      );
    }
    expect(await read(guest)).toBeNull();
    for (const [path, count] of Object.entries({ timeline: 3, 'search?q=there': 5 })) {
      const snippets = (await guest.all(path)).map(({ snippet }) => snippet as string);
      expect(snippets).toEqual(Array(count).fill('He met him there.'));
    }
    expect([
      (await guest.get('search?q=zebras')).total,
      (await game.get('search?q=zebras')).total,
    ]).toEqual([0, 6]);
  });

  it("survive a Watcher's edits, with the links that the Watcher reads as words", async () => {
    const { game } = await newGame();
    const watcher = await game.withRole('watcher');
    const { id } = await watcher.post(entries, { title: 'Seen', body: 'He met a man. He left.' });
    const path = `${entries}/${id}`;
    const etag = async () => (await watcher.send('GET', path)).headers.get('etag');
    const before = await etag();
    await game.patch(path, { body: 'He met [[Methos|a man]]. %%A trap.%% He left.' });
    expect([await etag(), (await watcher.get(`${path}/versions`)).total]).toEqual([before, 0]);

    const body = 'Then he met a man. He left at dawn.';
    expect((await watcher.patch(path, { body })).body).toBe(body);
    expect((await game.get(path)).body).toBe(
      'Then he met [[Methos|a man]]. %%A trap.%% He left at dawn.',
    );
    expect((await watcher.send('PATCH', path, { body: '%% He' })).status).toBe(400);
    expect((await watcher.patch(path, { body: '' })).body).toBe('');
    await watcher.delete(path);
    expect((await watcher.send('GET', path)).status).toBe(404);
    expect(await game.get(path)).toMatchObject({ body: '%%A trap.%%', visibility: 'storyteller' });
  });

  it('stay hidden, and links bound, in a confirmed report and a merged biography', async () => {
    const { game, guest } = await newGame();
    await game.addCharacters(
      { name: 'Kane', biography: 'One. %%Open' },
      { name: 'Kane', biography: 'Two. %%Shut%%' },
      'Slan',
    );
    const notes = 'For [[kane-2]]. %%A trap.%%';
    const report = await game.post('reports', {
      victim: 'slan',
      victor: 'connor',
      notes,
      visibility: 'public',
    });
    const { id } = await game.post(`reports/${report.id}/confirm`);
    const deed = await guest.get(`beheadings/${id}`);
    expect([deed.notes, idsOf(deed)]).toEqual(['For [[Kane]].', idsOf(report)]);
    await game.post('characters/kane-2/merge', { into: 'kane' });
    expect((await guest.get('characters/kane')).biography).toBe('One.\n\nTwo.');
  });
});
