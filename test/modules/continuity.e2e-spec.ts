import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function newGame() {
  const game = await service.admin.newCampaign({ public: true, present: '2000' });
  await game.addCharacters(
    { name: 'Ramirez', born: '1400' },
    { name: 'Kurgan', born: '1000' },
    { name: 'Duncan', born: '1592' },
    { name: 'Heather', kind: 'mortal', born: '1520', died: '1590' },
    { name: 'Joe', kind: 'mortal', born: '1950' },
  );
  return game;
}

const details = async (reader: Client, query = '') =>
  (await reader.all(`continuity?${query}`)).map(({ detail }) => detail);

describe('one campaign', () => {
  let game: Client;
  beforeAll(async () => {
    game = await newGame();
    await game.post('chronicles', { title: 'File', subject: 'kurgan' });
  });

  const event = (date: string, person: string, more = {}) => ({
    title: 'Supper',
    date,
    people: [person],
    ...more,
  });
  const related = (character: string, type: string, other: string, from?: string) => ({
    character,
    type,
    other,
    from,
  });
  const member = (character: string, from: string) => ({
    name: `Club ${from}`,
    members: [{ character, from }],
  });
  const watch = (character: string, from: string) => ({
    title: 'Watch',
    subject: 'kurgan',
    watchers: [{ character, from }],
  });

  // prettier-ignore
  it.each([
    ['teacher-dead', 'characters', { name: 'Richie', born: '1974', teachers: ['heather'] }, 'Heather (died 1590) cannot have taught Richie (born 1974).'],
    ['teacher-dead', 'characters', { name: 'Amanda', teachers: [{ character: 'heather', from: '1600' }] }, 'The teaching of Amanda by Heather begins (1600) after the death of Heather (1590).'],
    ['teacher-unborn', 'characters', { name: 'Fitz', teachers: [{ character: 'duncan', to: '1500' }] }, 'The teaching of Fitz by Duncan ends (1500) before the birth of Duncan (1592).'],
    ['pupil-unborn', 'characters', { name: 'Cory', born: '1300', teachers: [{ character: 'kurgan', from: '1200' }] }, 'The teaching of Cory by Kurgan begins (1200) before the birth of Cory (1300).'],
    ['event-after-death', 'story-events', event('1600', 'heather'), 'The story event "Supper" (1600) is after the death of Heather (1590).'],
    ['event-before-birth', 'story-events', event('1591', 'duncan'), 'The story event "Supper" (1591) is before the birth of Duncan (1592).'],
    ['alias-before-birth', 'characters', { name: 'Connor', born: '1518', aliases: [{ name: 'Nash', from: '1400' }] }, 'The alias "Nash" begins (1400) before the birth of Connor (1518).'],
    ['relationship-after-death', 'relationships', related('kurgan', 'enemy', 'heather', '1700'), 'The relationship "Kurgan, enemy of Heather" begins (1700) after the death of Heather (1590).'],
    ['relationship-before-birth', 'relationships', related('joe', 'friend', 'duncan', '1900'), 'The relationship "Joe, friend of Duncan" begins (1900) before the birth of Joe (1950).'],
    ['relationship-lives-apart', 'relationships', related('joe', 'husband', 'heather'), 'Joe (born 1950) cannot be husband of Heather (died 1590).'],
    ['parent-born-later', 'relationships', related('kurgan', 'son', 'joe'), 'Kurgan (born 1000) cannot be son of Joe (born 1950).'],
    ['membership-after-death', 'groups', member('heather', '1700'), 'The membership of Heather in Club 1700 begins (1700) after the death of Heather (1590).'],
    ['membership-before-birth', 'groups', member('joe', '1800'), 'The membership of Joe in Club 1800 begins (1800) before the birth of Joe (1950).'],
    ['assignment-before-birth', 'chronicles', watch('joe', '1900'), 'The assignment of Joe to watch Kurgan begins (1900) before the birth of Joe (1950).'],
    ['entry-after-death', 'chronicles/file/entries', { title: 'Seen', body: 'Him.', date: '1985', author: 'heather' }, 'The entry "Seen" by Heather (1985) is after the death of Heather (1590).'],
    ['killer-unborn', 'characters', { name: 'Angus', kind: 'mortal', died: { date: '1560', killer: 'joe' } }, 'The killing of Angus by Joe (1560) is before the birth of Joe (1950).'],
    ['likely-duplicate', 'characters', { name: 'Ramírez' }, 'The character Ramírez may be a duplicate of Ramirez (born 1400), as they have the same name.'],
    ['likely-duplicate', 'characters', { name: 'Kruger', aliases: ['Kurgan'] }, 'The character Kruger may be a duplicate of Kurgan (born 1000), as the name of one is an alias of the other.'],
    ['likely-duplicate', 'characters', { name: 'Tuncan' }, 'The character Tuncan may be a duplicate of Duncan (born 1592), as their names are nearly the same.'],
  ])('warns of %s on a write to %s, and lists it', async (code, path, body, detail) => {
    expect((await game.post(`${path}?dryRun=true`, body)).warnings).toEqual([detail]);
    expect(await details(game)).not.toContain(detail);
    expect((await game.post(path, body)).warnings).toEqual([detail]);
    expect(await details(game, `code=${code}`)).toContain(detail);
  });

  it.each([
    ['story-events', event('1590s', 'heather')],
    ['story-events', event('unknown', 'heather')],
    ['story-events', event('c. 1595', 'heather')],
    ['story-events', event('1500', 'duncan', { until: '1600' })],
    ['story-events', event('1591', 'heather', { type: 'Funeral' })],
    ['story-events', event('1900', 'joe', { type: 'session' })],
    ['relationships', related('heather', 'grandmother', 'duncan', '1592')],
    ['chronicles/file/entries', { title: 'Of old', body: 'Him.', date: '1536', author: 'joe' }],
    ['characters', { name: 'Duncan II' }],
    ['characters', { name: 'Heather', born: '1900' }],
  ])('finds nothing wrong in %s with %j', async (path, body) => {
    expect((await game.post(path, body)).warnings).toEqual([]);
  });

  it('pages, filters and names the records', async () => {
    const all = await details(game);
    expect(await details(game, 'limit=2')).toEqual(all);
    expect(await details(game, 'character=joe')).toEqual(all.filter((one) => one.includes('Joe')));
    expect(await details(game, 'code=teacher-dead&asOf=1700')).toHaveLength(1);
    const { items, total } = await game.get('continuity?code=membership-before-birth');
    const id = expect.any(String);
    expect([total, items[0].records]).toEqual([
      1,
      [
        { type: 'group', id, slug: 'club-1800', name: 'Club 1800' },
        { type: 'character', id, slug: 'joe', name: 'Joe' },
      ],
    ]);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('tells places apart by their parents, in GraphQL too', async () => {
    for (const name of ['France', 'Texas']) await game.post('places', { name });
    await game.post('places', { name: 'Paris', parent: 'france' });
    expect((await game.post('places', { name: 'Paris', parent: 'texas' })).warnings).toEqual([]);
    const detail = 'The place Paris may be a duplicate of Paris, as they have the same name.';
    expect((await game.post('places/texas/merge', { into: 'france' })).warnings).toEqual([detail]);

    const written = await game.graphql(`mutation ($campaign: String!) {
      createPlace(campaign: $campaign, input: { name: "Frances" }) { warnings } }`);
    const read = await game.graphql(`query ($campaign: String!) {
      continuity(campaign: $campaign) { nodes { code detail records { slug } } } }`);
    expect(written.data.createPlace.warnings).toHaveLength(1);
    expect(read.data.continuity.nodes.map((node: Json) => node.detail)).toEqual(
      await details(game),
    );
  });

  it('names every likely duplicate among many namesakes', async () => {
    const smith = (born?: number) => ({ name: 'Smith', born: born?.toString() });
    await game.addCharacters(
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((decade) => smith(1900 + 10 * decade)),
    );
    const detail =
      'The character Smith (born 1910) may be a duplicate of Smith (born 1910), as they have the same name.';
    expect((await game.post('characters', smith(1910))).warnings).toEqual([detail]);
    expect(await details(game, 'character=smith')).toEqual([detail]);

    const undated = await game.post('characters', smith());
    expect(undated.warnings).toHaveLength(9);
    expect(await details(game)).toEqual(expect.arrayContaining([detail, ...undated.warnings]));
  });
});

it('warns from the side of a death, a birth or a merge, and only of what is new', async () => {
  const game = await newGame();
  const people = ['ramirez', 'duncan'];
  const supper = await game.post('story-events', { title: 'Supper', date: '1600', people });
  const late = (year: number) =>
    `The story event "Supper" (1600) is after the death of Ramirez (${year}).`;
  const fall = await game.post('beheadings', { victim: 'ramirez', victor: 'kurgan', date: '1542' });
  expect(fall.warnings).toEqual([late(1542)]);
  expect((await game.patch(`deeds/${fall.id}`, { notes: 'A tower.' })).warnings).toEqual([]);
  expect((await game.patch(`deeds/${fall.id}`, { date: '1543' })).warnings).toEqual([late(1543)]);
  expect((await game.patch(`story-events/${supper.id}`, { title: 'Dinner' })).warnings).toEqual([]);
  expect((await game.patch('characters/ramirez', { name: 'Tak-Ne' })).warnings).toEqual([]);
  expect((await game.patch('characters/duncan', { born: '1601' })).warnings).toHaveLength(1);

  await game.addCharacters('Stranger');
  await game.post('story-events', { title: 'Hunt', date: '900', people: ['stranger'] });
  expect((await game.post('characters/stranger/merge', { into: 'kurgan' })).warnings).toEqual([
    'The story event "Hunt" (AD 900) is before the birth of Kurgan (1000).',
  ]);

  await game.post('story-events', { title: 'Ball', date: '1990', people: ['duncan', 'kurgan'] });
  const report = await game.post('reports', { victim: 'duncan', date: '1700' });
  expect((await game.post(`reports/${report.id}/confirm`)).warnings).toEqual([
    'The story event "Ball" (1990) is after the death of Duncan (1700).',
  ]);

  await game.addCharacters('Connor');
  const duel = await game.post('duels', { combatants: ['connor', 'kurgan'], date: '1985' });
  const path = `duels/${duel.id}`;
  const ended = await game.send('POST', `${path}/moves`, { character: 'connor', move: 'behead' });
  expect(ended.body.warnings).toEqual([
    'The story event "Ball" (1990) is after the death of Kurgan (1985).',
  ]);
  const read = await game.send('GET', path);
  expect(read.body.warnings).toEqual([]);
  expect(read.headers.get('etag')).toBe(ended.headers.get('etag'));
});

it('tells a lesser role only what follows from what they see', async () => {
  const game = await newGame();
  const watcher = await game.withRole('watcher');
  const hidden = { visibility: 'storyteller' };
  await game.post('characters/joe/death', { date: '1980', ...hidden });
  await game.addCharacters(
    { name: 'Kurgen', ...hidden },
    { name: 'Victor', aliases: [{ name: 'Duncan', ...hidden }] },
  );
  await game.post('story-events', {
    title: 'Supper',
    date: '1600',
    people: [{ character: 'heather', ...hidden }],
  });
  const watchers = [
    { character: 'joe', from: '1985' },
    { character: 'heather', from: '1985' },
  ];
  const { warnings } = await watcher.post('chronicles', {
    title: 'File',
    subject: 'duncan',
    watchers,
  });

  expect(warnings).toEqual([expect.stringContaining('death of Heather')]);
  expect(await details(watcher)).toEqual(warnings);
  expect(await details(game)).toHaveLength(5);
});
