import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function newGame() {
  const game = await service.admin.newCampaign({ public: true, present: '2000' });
  await game.post('places', { name: 'Paris' });
  await game.post('places', { name: 'Barge', parent: 'paris' });
  await game.post('places', { name: 'Lair', visibility: 'storyteller' });
  await game.addCharacters({ name: 'Duncan', born: '1592-12-21' }, 'Amanda', 'Richie', {
    name: 'Methos',
    visibility: 'storyteller',
  });
  return game;
}

const parts = ({ people }: Json) =>
  people.map(({ character, role, visibility }: Json) => [character.slug, role, visibility]);

describe('reading', () => {
  let game: Client;
  beforeAll(async () => {
    game = await newGame();
    const pair = ['duncan', 'amanda'];
    for (const event of [
      { title: 'Reunion', type: 'meeting', date: '1993-05-01', place: 'barge', people: pair },
      { title: 'Verona', type: 'Meeting', date: '1635', people: pair, fields: { Episode: 18 } },
      { title: 'Afloat', date: '1990', until: '2000', place: 'barge', people: ['duncan'] },
      {
        title: 'A flood',
        date: '1910',
        place: 'paris',
        body: 'The Seine rose.',
        tags: ['Weather'],
      },
      { title: 'Some day', date: 'unknown', place: 'paris', people: ['richie'] },
      { title: 'An age', date: '900', until: '1992', people: ['amanda'] },
    ])
      await game.post('story-events', event);
  });

  it.each([
    ['limit=5', ['An age', 'Verona', 'A flood', 'Afloat', 'Reunion', 'Some day']],
    ['sort=-date', ['Reunion', 'Afloat', 'A flood', 'Verona', 'An age', 'Some day']],
    ['sort=-entry&limit=2', ['An age', 'Some day', 'A flood', 'Afloat', 'Verona', 'Reunion']],
    ['character=duncan,amanda&type=MEETING', ['Verona', 'Reunion']],
    ['character=duncan&character=amanda,duncan', ['Verona', 'Reunion']],
    ['place=paris', ['A flood', 'Afloat', 'Reunion', 'Some day']],
    ['place=barge&during=2000-12-31', ['Afloat']],
    ['during=1992', ['An age', 'Afloat']],
    ['during=1993', ['Afloat', 'Reunion']],
    ['during=2001', []],
    ['from=1635&to=1990', ['Verona', 'A flood', 'Afloat']],
    ['from=before 1000', ['An age', 'Verona', 'A flood', 'Afloat', 'Reunion']],
    ['to=1000', ['An age']],
    ['tag=weather', ['A flood']],
    ['field.episode=18', ['Verona']],
    ['q=FLO', ['A flood', 'Afloat']],
    ['asOf=1700', ['An age', 'Verona', 'Some day']],
  ])('lists ?%s', async (query, expected) => {
    expect(await game.as().titles(`story-events?${query}`)).toEqual(expected);
    expect((await game.as().get(`story-events?${query}`)).total).toBe(expected.length);
  });

  it('gives ages, and says when the answer is uncertain', async () => {
    const first = await game.get('story-events?character=duncan,amanda&type=meeting&limit=1');
    expect(first.items[0].people.map(({ age }: Json) => age)).toEqual([{ min: 42, max: 43 }, null]);
    const asOf = (date: string) => game.get(`story-events?type=meeting&asOf=${date}`);
    expect((await asOf('1635-06')).uncertain).toBe(true);
    expect((await asOf('1636')).uncertain).toBe(false);
  });

  it('is searched', async () => {
    expect((await game.as().get('search?q=seine')).items).toMatchObject([
      { type: 'story-event', title: 'A flood', snippet: 'The Seine rose.' },
    ]);
  });

  it("gives characters' and places' story events in GraphQL", async () => {
    const { data } = await game.graphql(`
      query ($campaign: String!) {
        characters(campaign: $campaign, ids: ["duncan", "richie"]) {
          nodes { storyEvents(first: 1) { total nodes { title people { character { name } } } } }
        }
        place(campaign: $campaign, id: "paris") { storyEvents(type: "meeting") { nodes { title } } }
      }
    `);
    expect(data.characters.nodes.map(({ storyEvents }: Json) => storyEvents)).toMatchObject([
      { total: 3, nodes: [{ title: 'Verona' }] },
      { total: 1, nodes: [{ title: 'Some day', people: [{ character: { name: 'Richie' } }] }] },
    ]);
    expect(data.place.storyEvents.nodes).toEqual([{ title: 'Reunion' }]);
  });

  it.each([
    [{ date: '1990', until: '1989' }, 'invalid-request', '/until'],
    [{ date: '1990', people: ['nobody'] }, 'unknown-reference', '/people/0/character'],
    [{ date: '1990', place: 'nowhere' }, 'unknown-reference', '/place'],
    [{}, 'invalid-request', '/date'],
  ])('refuses %j', async (fields, code, pointer) => {
    const { body } = await game.send('POST', 'story-events', { title: 'Wrong', ...fields });
    expect(body).toMatchObject({ code, errors: [{ pointer }] });
  });

  it('takes an event before a birth, since the rules do not judge it', async () => {
    const early = { title: 'Too early', date: '1500', people: ['duncan'] };
    expect((await game.post('story-events?dryRun=true', early)).people[0].age).toBeNull();
  });
});

describe('writing', () => {
  let game: Client;
  beforeEach(async () => {
    game = await newGame();
  });

  it('leaves hidden people and places out, and a PATCH keeps their secrecy', async () => {
    const spy = {
      character: 'amanda',
      role: 'spy',
      visibility: 'storyteller',
      knownTo: ['richie'],
    };
    const { id } = await game.post('story-events', {
      title: 'A party',
      date: '1995',
      place: 'lair',
      people: ['duncan', 'methos', spy],
      storytellerNotes: 'A trap.',
    });
    const path = `story-events/${id}`;
    const people = ['amanda', { character: 'duncan', role: 'host' }, 'methos'];
    expect(parts(await game.patch(path, { people }))).toEqual([
      ['amanda', 'spy', 'storyteller'],
      ['duncan', 'host', 'public'],
      ['methos', null, 'public'],
    ]);

    const seen = await game.as().get(path);
    expect(seen).toMatchObject({ place: null, storytellerNotes: null });
    expect(parts(seen)).toEqual([['duncan', 'host', 'public']]);
    expect(await game.as().titles('story-events?character=amanda')).toEqual([]);
    expect((await game.as().send('GET', 'story-events?character=methos')).status).toBe(404);
    const richie = await game.withRole('player', ['richie']);
    expect(await richie.titles('story-events?character=amanda')).toEqual(['A party']);

    const roles = ['spy', 'thief'].map((role) => ({ character: 'amanda', role }));
    expect(parts(await game.patch(path, { people: roles }))).toEqual([
      ['amanda', 'spy', 'storyteller'],
      ['amanda', 'thief', 'storyteller'],
    ]);
  });

  it('makes a plan of an event after the present, with the ETag of a read', async () => {
    const plan = { title: 'To come', date: '2001', knownTo: ['richie'] };
    const { body, headers } = await game.send('POST', 'story-events', plan);
    expect(body).toMatchObject({
      visibility: 'storyteller',
      warnings: [expect.stringContaining('a plan')],
    });
    const path = `story-events/${body.id}`;
    expect((await game.as().send('GET', path)).status).toBe(404);
    const richie = await game.withRole('player', ['richie']);
    expect(await richie.get('story-events')).toMatchObject({ total: 1 });

    const ifMatch = { 'if-match': headers.get('etag')! };
    const revealed = await game.send('PATCH', path, { visibility: 'public' }, ifMatch);
    expect(revealed.body).toMatchObject({ visibility: 'public', warnings: [] });
    expect(await game.patch(path, { date: '2002' })).toMatchObject({ visibility: 'public' });
    expect((await game.send('DELETE', path, undefined, ifMatch)).status).toBe(412);
    await game.delete(path);
    expect((await game.get('story-events')).total).toBe(0);
  });

  it('follows a merged or deleted character, and keeps a place in use', async () => {
    const people = ['duncan', 'methos', 'richie', 'amanda'];
    const event = { title: 'A party', date: '1995', place: 'barge', people };
    const path = `story-events/${(await game.post('story-events', event)).id}`;
    await game.addCharacters('Adam');
    await game.post('characters/methos/merge', { into: 'adam' });
    await game.post('characters/richie/merge', { into: 'duncan' });
    await game.delete('characters/amanda');
    expect(parts(await game.get(path))).toEqual([
      ['duncan', null, 'public'],
      ['adam', null, 'storyteller'],
    ]);
    expect((await game.send('DELETE', 'places/barge')).body).toMatchObject({
      code: 'in-use',
      conflicts: [{ kind: 'story-event' }],
    });
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('follows a merged place, which stays a secret if it was one', async () => {
    await game.post('chronicles', { title: 'File', subject: 'duncan' });
    const paths: Record<string, string[]> = { barge: [], lair: [] };
    for (const list of ['story-events', 'chronicles/file/entries'])
      for (const place of ['barge', 'lair']) {
        const record = { title: place, body: 'Seen.', date: '1995', place, visibility: 'public' };
        paths[place]!.push(`${list}/${(await game.post(list, record)).id}`);
      }
    for (const place of ['barge', 'lair'])
      await game.post(`places/${place}/merge`, { into: 'paris' });
    for (const path of paths.lair!) {
      expect((await game.patch(path, { place: 'paris' })).place.slug).toBe('paris');
      expect((await game.as().get(path)).place).toBeNull();
    }
    expect(await game.titles('timeline?place=paris')).toEqual(['barge', 'lair', 'barge', 'lair']);
    expect(await game.as().titles('timeline?place=paris')).toEqual(['barge', 'barge']);
  });

  it('keeps a secret passage from replies, search and the timeline', async () => {
    await game.post('story-events', { title: 'A party', date: '1995', body: 'Wine.%% Poison.%%' });
    for (const path of ['story-events', 'timeline', 'search?q=wine'])
      expect(JSON.stringify(await game.as().get(path))).toMatch(/^(?!.*Poison).*Wine/);
    expect((await game.as().get('search?q=poison')).total).toBe(0);
  });

  it("tells a feed when a person's name or age changes", async () => {
    const event = { title: 'A party', date: '1995', people: ['richie'] };
    const { id } = await game.post('story-events', event);
    for (const patch of [{ name: 'Richard' }, { born: '1974' }]) {
      const { nextCursor } = await game.as().get('changes?after=now');
      await game.patch('characters/richie', patch);
      const { items } = await game.as().get(`changes?after=${nextCursor}`);
      expect(items).toContainEqual(expect.objectContaining({ type: 'story-event', id }));
    }
  });

  it('pages the timeline through deeds, story events and entries', async () => {
    await game.post('chronicles', { title: 'File', subject: 'duncan' });
    const here = { date: '1995', place: 'barge' };
    await game.post('chronicles/file/entries', { ...here, title: 'Seen', body: 'On deck.' });
    await game.post('story-events', { ...here, title: 'A party', people: ['duncan'] });
    await game.post('beheadings', { ...here, victim: 'richie', victor: 'duncan' });
    await game.post('story-events', { title: 'Earlier', date: '1994', people: ['amanda'] });
    const types = async (query: string) =>
      (await game.all(`timeline?limit=1&${query}`)).map(({ type }) => type);
    const inOrder = ['beheading', 'story-event', 'entry'];
    expect(await types('')).toEqual(['story-event', ...inOrder]);
    for (const query of ['place=paris', 'character=duncan', 'from=1995'])
      expect(await types(query)).toEqual(inOrder);
    expect(await types('sort=-date&from=1995')).toEqual(inOrder.toReversed());
    expect(await types('sort=entry&from=1995')).toEqual(inOrder.toReversed());
    expect(await game.titles('timeline?type=story-event&to=1994')).toEqual(['Earlier']);
  });

  it("gives an entry a place, which a Watcher's edit keeps if it is hidden", async () => {
    await game.post('chronicles', { title: 'File', subject: 'duncan' });
    const entry = { title: 'Seen', body: 'On deck.', place: 'barge' };
    const { id } = await game.post('chronicles/file/entries', entry);
    const path = `chronicles/file/entries/${id}`;
    const watcher = await game.withRole('watcher');
    expect(await watcher.titles('entries?place=paris')).toEqual(['Seen']);

    await game.patch(path, { place: 'lair' });
    expect(await watcher.patch(path, { place: null })).toMatchObject({ place: null });
    expect(await game.get(path)).toMatchObject({ place: { slug: 'lair' } });
    expect((await watcher.get(`${path}/versions`)).items).toMatchObject([
      { place: { slug: 'barge' } },
    ]);
    expect((await game.send('DELETE', 'places/lair')).body.code).toBe('in-use');
    expect(await game.patch(path, { place: null })).toMatchObject({ place: null });
  });
});
