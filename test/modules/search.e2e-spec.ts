import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true, present: '2000' });
});

const search = (q: string, as = game) => as.get(`search?q=${encodeURIComponent(q)}`);
const titlesOf = ({ items }: Json) => items.map(({ title }: Json) => title);
const found = async (q: string, as = game) => titlesOf(await search(q, as));

/** Opens a chronicle of the subject, under the slug `on-<subject>`. */
const open = (subject: string, fields: object = {}) =>
  game.post('chronicles', {
    title: 'Notes',
    slug: `on-${subject}`,
    subject,
    visibility: 'public',
    ...fields,
  });
const write = (subject: string, title: string, fields: object = {}) =>
  game.post(`chronicles/on-${subject}/entries`, {
    title,
    body: 'Seen.',
    visibility: 'public',
    ...fields,
  });

describe('search', () => {
  it('finds a name however it is typed', async () => {
    const typings = {
      João: ['joao', 'JOÃO', 'joa\u0303o', 'jo'],
      'Connor MacLeod': ['connor mcleod', 'macleod, connor', 'con mac', 'conor', "Connor's"],
      'Ian McBride': ['macbride', 'mcbr', 'macbirde'],
      'Søren Łukasz Æthelweiß': ['soren lukasz', 'aethelweiss'],
      'Liam O’Rourke': ["o'rourke", 'orourke', 'rourke'],
      中野: ['中野', '中', '野'],
      'Курган Чёрный': ['КУРГАН', 'черный', 'кургон'],
      Οδυσσέας: ['ΟΔΥΣΣΕΑΣ'],
      'अमर सिंह': ['सिंह'],
      مُحَمَّد: ['محمد'],
      '⚔️': ['⚔'],
    };
    await game.addCharacters(...Object.keys(typings));

    for (const [name, queries] of Object.entries(typings))
      for (const q of queries) expect([q, await found(q)]).toEqual([q, [name]]);
  });

  it('ranks a whole name, its words, a prefix, an alias, an entry and then a biography', async () => {
    await game.addCharacters(
      { name: 'Nakano', biography: 'He taught Kane.' },
      { name: 'Sorcerer', aliases: [{ name: 'Kane' }] },
      'Kanemoto',
      'General Kane',
      'Kane',
      'Kade',
    );
    await open('nakano');
    await write('nakano', 'Once', { body: 'Kane came.' });
    await write('nakano', 'Twice', { body: 'Kane came, and Kane left.' });

    const ranked = ['Kane', 'General Kane', 'Kanemoto', 'Sorcerer', 'Twice', 'Once', 'Nakano'];
    expect(await found('kane')).toEqual(ranked);
    expect(titlesOf({ items: await game.all('search?q=kane&limit=2') })).toEqual(ranked);
    expect(await game.get('search?q=kane&type=entry&limit=1')).toMatchObject({ total: 2 });
  });

  it('gives each type of hit, with a snippet as it was written', async () => {
    await game.addCharacters({ name: 'Nakano', born: '743', aliases: [{ name: 'Sage of Niri' }] });
    await game.post('places', { name: 'Niri', description: 'A <b>cave</b>\n& a forge' });
    const chronicle = await open('nakano', { title: 'Years at Niri' });
    const filler = 'Nothing happened. '.repeat(50);
    const body = `${filler}João reached Niri. 彼は東京の中野区に住んでいた。 ${filler}`;
    const { id } = await write('nakano', 'A visit', { body, date: '1600' });

    const { items } = await search('niri');

    expect(items).toMatchObject([
      { type: 'place', slug: 'niri', snippet: 'A <b>cave</b> & a forge', date: null },
      { type: 'chronicle', id: chronicle.id, slug: 'on-nakano', snippet: null },
      { type: 'character', slug: 'nakano', snippet: 'Sage of Niri', date: { value: '0743' } },
      { type: 'entry', id, slug: null, chronicleId: chronicle.id, date: { value: '1600' } },
    ]);
    expect(items[3].snippet).toMatch(/^….{0,150}João reached Niri.{0,190}…$/);
    expect((await search('中野')).items[0].snippet).toContain('東京の中野区');
    expect(await found('野中')).toEqual([]);
    const { data } = await game.graphql(
      'query ($campaign: String!) { search(campaign: $campaign, q: "visit joao", type: entry) { nodes { id } } }',
    );
    expect(data.search.nodes).toEqual([{ id }]);
  });

  it('follows changes, and keeps to its campaign', async () => {
    await (await service.admin.newCampaign()).addCharacters('Connor');
    await game.addCharacters('Connor', 'Duncan');
    await game.patch('characters/connor', { name: 'Russell' });
    await game.delete('characters/duncan');

    expect([await found('connor'), await found('duncan'), await found('russell')]).toEqual([
      [],
      [],
      ['Russell'],
    ]);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('answers as if what is hidden had never been entered', async () => {
    const aliases = [
      { name: 'Methos', visibility: 'watchers' },
      { name: 'Death', visibility: 'storyteller' },
    ];
    await game.addCharacters(
      { name: 'Joe', biography: 'He asks about Methos.' },
      { name: 'Adam', aliases, biography: 'He studies Methos.' },
      { name: 'Kronos', visibility: 'storyteller' },
      'Cronos',
    );
    await game.post('places', { name: 'Kronos Base', visibility: 'watchers' });
    await open('kronos', { title: 'Of Kronos' });
    await write('kronos', 'Kronos rides');
    await open('adam');
    await write('adam', 'Kronos calls', { visibility: 'watchers' });
    const [guest, watcher] = [game.as(), await game.withRole('watcher')];

    expect((await search('methos', guest)).items).toMatchObject([
      { title: 'Joe' },
      { title: 'Adam', snippet: 'He studies Methos.' },
    ]);
    expect(await search('kronos', guest)).toMatchObject({ total: 1, items: [{ title: 'Cronos' }] });
    expect(await found('methos', watcher)).toEqual(['Adam', 'Joe']);
    expect(await found('kronos', watcher)).toEqual(['Kronos Base', 'Kronos calls']);
    expect([await found('death', watcher), await found('death')]).toEqual([[], ['Adam']]);
    expect((await search('adam')).total).toBe(1);
  });

  it('takes any query as text', async () => {
    await game.addCharacters('Connor');

    for (const q of ['!connor', "connor':*", '(connor & |', '"connor" <-> \\', '%connor_'])
      expect([q, await found(q)]).toEqual([q, ['Connor']]);
    for (const q of [
      "'",
      '\\',
      ':*',
      '%',
      '\u200b',
      'ﷺ'.repeat(200),
      'abcdefghijklmnop '.repeat(4),
    ])
      expect([q, await found(q)]).toEqual([q, []]);
    for (const query of ['', 'q=', 'q=%20', 'q=%00', 'q=a&type=sword', 'q=a&cursor=nonsense'])
      expect([query, (await game.send('GET', `search?${query}`)).status]).toEqual([query, 400]);
  });

  it('indexes the longest bodies to their end', async () => {
    await game.addCharacters('Nakano');
    await open('nakano');
    // Nearly every pair of these four-byte letters is distinct.
    const letters = Array.from({ length: 100_000 }, (_, n) =>
      String.fromCodePoint(0x20000 + (n % 2 ? n % 40_000 : Math.floor(n / 20_000))),
    );
    await write('nakano', 'Pairs', { body: letters.join('') });
    await write('nakano', 'Run', { body: 'z'.repeat(100_000) });

    expect(await found(letters.slice(-4).join(''))).toEqual(['Pairs']);
    expect(await found('z'.repeat(200))).toEqual(['Run']);
  });
});

describe('the timeline', () => {
  const [DEATH, KILL] = ['Connor dies for the first time', 'Connor beheads Kurgan'];
  const listed = async (query: string, as = game) => {
    const page = await as.get(`timeline?${query}`);
    expect(page.total).toBe(page.items.length);
    return titlesOf(page);
  };

  beforeEach(async () => {
    await game.post('places', { name: 'Silvercup' });
    await game.addCharacters(
      { name: 'Connor', born: '1518', firstDeath: { date: '1536' } },
      'Kurgan',
      {
        name: 'Joe',
        kind: 'mortal',
      },
    );
    await open('kurgan');
    await write('kurgan', 'The end', { date: '1985', author: 'joe' });
    await write('kurgan', 'A raid', { date: '1540', mentions: ['connor'] });
    await write('kurgan', 'A rumour');
    await game.post('beheadings', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
      place: 'silvercup',
      notes: 'On the roof.',
      victorVisibility: 'watchers',
    });
  });

  it('merges deeds and entries in order, on pages of any size', async () => {
    const inOrder = ['A rumour', DEATH, 'A raid', KILL, 'The end'];

    expect(await listed('')).toEqual(inOrder);
    expect(titlesOf({ items: await game.all('timeline?limit=1') })).toEqual(inOrder);
    expect(titlesOf({ items: await game.all('timeline?limit=2&sort=-date') })).toEqual(
      inOrder.toReversed(),
    );
    expect(await listed('sort=entry')).toEqual([DEATH, 'The end', 'A raid', 'A rumour', KILL]);
    expect((await game.get('timeline?type=beheading')).items).toMatchObject([
      { type: 'beheading', slug: null, snippet: 'On the roof.', date: { value: '1985' } },
    ]);
  });

  it('gives each item its place, unless that is hidden', async () => {
    await game.post('places', { name: 'Lair', visibility: 'storyteller' });
    await game.post('story-events', { title: 'A wait', date: '1986', place: 'lair' });
    await write('kurgan', 'A visit', { date: '1987', place: 'silvercup' });
    const placesFor = async (as: typeof game) =>
      (await as.get('timeline?from=1985')).items.map(
        (hit: { place: { slug: string } | null }) => hit.place?.slug ?? null,
      );

    expect(await placesFor(game)).toEqual(['silvercup', null, 'lair', 'silvercup']);
    expect(await placesFor(game.as())).toEqual(['silvercup', null, null, 'silvercup']);
  });

  it('filters by character, place, span and type', async () => {
    for (const [query, titles] of Object.entries({
      'character=connor': [DEATH, 'A raid', KILL],
      'character=kurgan': ['A rumour', 'A raid', KILL, 'The end'],
      'character=joe': ['The end'],
      'place=silvercup': [KILL],
      'from=1540': ['A raid', KILL, 'The end'],
      'from=before 1540': [DEATH, 'A raid', KILL, 'The end'],
      'to=1540': [DEATH, 'A raid'],
      'asOf=1539': ['A rumour', DEATH],
      'type=entry&from=1900': ['The end'],
      'type=first-death': [DEATH],
    }))
      expect([query, await listed(query)]).toEqual([query, titles]);
  });

  it('tells each viewer only what they know', async () => {
    await game.addCharacters({ name: 'Kronos', visibility: 'watchers' });
    await open('kronos');
    await open('connor', { visibility: 'watchers' });
    await write('kronos', 'Of a hidden subject');
    await write('connor', 'In a hidden chronicle');
    await write('kurgan', 'Hidden itself', { visibility: 'watchers' });
    const guest = game.as();

    const hidden = { title: 'Hidden itself', visibility: 'watchers' };
    expect(await game.all('timeline')).toContainEqual(expect.objectContaining(hidden));
    expect((await search('itself')).items).toMatchObject([hidden]);
    expect((await guest.get('timeline?limit=1')).total).toBe(5);
    expect(await listed('character=connor', guest)).toEqual([DEATH, 'A raid']);
    expect((await guest.get('timeline?type=beheading')).items).toMatchObject([
      { title: 'Kurgan is beheaded by an unknown hand', snippet: null },
    ]);
    expect((await guest.send('GET', 'timeline?character=kronos')).status).toBe(404);
  });
});
