import sharp from 'sharp';
import type { Client, Json } from '../support/client.js';
import { character, exported, file, post, relation, type Files } from '../support/kanka-export.js';
import { useService } from '../support/service.js';
import { verifySampled } from '../support/verify-sample.js';
import { buildZip } from '../support/zip.js';

const service = useService();
let api: Client;
let guest: Client;
beforeEach(async () => {
  api = await service.admin.newCampaign({ public: true });
  guest = api.as();
});
afterEach(() => verifySampled(api));

async function loadWith(query: string, ...files: Files[]) {
  const zip = await buildZip(exported(...files));
  return (await api.send('POST', `import?format=kanka${query}`, zip)).body;
}

/** Imports as public, and checks that doing so again stores nothing. */
async function load(...files: Files[]) {
  const report = await loadWith('&visibility=public', ...files);
  expect(report).toMatchObject({ skipped: 0 });
  const events = await api.countEvents();
  const again = await loadWith('&visibility=public', ...files);
  expect(again).toMatchObject({ created: 0, updated: 0, changes: [] });
  expect(await api.countEvents()).toBe(events);
  return report;
}

const details = ({ problems }: Json): string[] => problems.map(({ detail }: Json) => detail);
const roles = (list: Json[]) => list.map(({ character, role }) => [character.name, role]);
const attribute = (name: string, value: unknown, more = {}) => ({
  name,
  value,
  type_id: 1,
  ...more,
});
const mortal = (id: number, name: string, entity = {}, own = {}) =>
  character(id, name, { type: 'Mortal', ...entity }, own);
const calendar = (id: number, months: [string, number][], own = {}) =>
  file(
    'calendars',
    id,
    'Calendar',
    {},
    { months: JSON.stringify(months.map(([name, length]) => ({ name, length }))), ...own },
  );
const CALENDARS = [
  calendar(
    90,
    [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].map((days, at) => [`M${at + 1}`, days]),
    { skip_year_zero: 1 },
  ),
  calendar(
    92,
    [
      ['Frost', 40],
      ['Thaw', 40],
    ],
    { suffix: 'AR' },
  ),
];
const day = (type_id: number, calendar_id: number, year: number, more = {}) => ({
  reminders: [{ type_id, calendar_id, year, month: 2, day: 7, visibility_id: 1, ...more }],
});

it('makes one relationship of a pair of relations, read from the target', async () => {
  const pair = (id: number, mirror_id: number, more = {}) => ({ id, mirror_id, ...more });
  const cast = (wife: string) => [
    character(1, 'Connor', {
      relationships: [
        relation(wife, 2, pair(1, 2)),
        relation('Father', 3, pair(3, 4)),
        relation('Guardian of', 4, { id: 5 }),
        relation('Friend', 5, pair(6, 7)),
        relation('Rival', 4, { id: 8 }),
        relation('Loves', 2, { id: 10 }),
        relation('Born in', 6, { id: 11 }),
      ],
    }),
    character(2, 'Heather', { relationships: [relation('Husband', 1, pair(2, 1))] }),
    character(3, 'Ian', { relationships: [relation('Father', 1, pair(4, 3))] }),
    character(4, 'Rachel', { relationships: [relation('rival', 1, { id: 9 })] }),
    character(5, 'Kane', {
      relationships: [relation('Hush', 1, pair(7, 6, { visibility_id: 2 }))],
    }),
    file('locations', 6, 'Glenfinnan'),
  ];
  const read = async (reader: Client) =>
    (await reader.all('relationships')).map((one) => [
      one.character.name,
      one.type,
      one.other.name,
      one.inverseType,
    ]);
  expect(details(await load(...cast('Wife')))).toEqual([
    'Left out these relations: "Born in" from "Connor" to "Glenfinnan".',
  ]);
  expect(await read(guest)).toEqual([
    ['Heather', 'Wife', 'Connor', 'Husband'],
    ['Ian', 'Father', 'Connor', 'child'],
    ['Connor', 'Guardian', 'Rachel', 'ward'],
    ['Rachel', 'Rival', 'Connor', 'rival'],
    ['Connor', 'Loves', 'Heather', null],
  ]);
  expect(await read(api)).toContainEqual(['Kane', 'Friend', 'Connor', 'Hush']);

  const [wife, father] = await api.all('relationships');
  await api.patch(`relationships/${wife.id}`, { from: '1539' });
  await api.delete(`relationships/${father.id}`);
  expect(await load(...cast('Bride'))).toMatchObject({ created: 0, updated: 1 });
  expect(await api.get(`relationships/${wife.id}`)).toMatchObject({
    type: 'Bride',
    from: { value: '1539' },
  });
  expect(await api.all('relationships')).toHaveLength(5);
});

it('makes groups of organisations and families, and hides the members who may be private', async () => {
  const member = (role: string | null, more = {}) => ({
    organisationMemberships: [{ organisation_id: 11, role, is_private: 0, ...more }],
  });
  const cast = (role: string) => [
    character(1, 'Joe', {}, member(role)),
    character(2, 'Adam', {}, member('Hush', { is_private: 1 })),
    character(3, 'Horton', {}, member('Chief', { status_id: 1 })),
    character(4, 'Duncan', {}, { ...member(null), characterFamilies: [{ family_id: 13 }] }),
    character(5, 'Ian', {}, { characterFamilies: [{ family_id: 13, is_private: 0 }] }),
    file('organisations', 10, 'Watchers', {
      entry: 'Led by [character:1].',
      entityTags: [{ tag_id: 21 }],
    }),
    file('families', 12, 'MacLeod'),
    file('organisations', 14, 'Hush', { is_private: 1 }),
    file('tags', 20, 'Old'),
  ];
  expect(details(await load(...cast('Agent')))).toEqual([
    expect.stringMatching(/family.*"MacLeod"/),
  ]);
  const watchers = await guest.get('groups/watchers');
  expect(watchers).toMatchObject({ description: 'Led by [[Joe]].', tags: ['Old'] });
  expect(roles(watchers.members)).toEqual([
    ['Joe', 'Agent'],
    ['Horton', 'Chief (inactive)'],
    ['Duncan', null],
  ]);
  expect(roles((await guest.get('groups/macleod')).members)).toEqual([['Ian', null]]);
  expect(await guest.all('groups')).toHaveLength(2);

  await api.post('groups/watchers/members', { character: 'joe', to: '1998' });
  await api.post('groups/macleod/members', { character: 'duncan', visibility: 'public' });
  await api.delete('groups/watchers/members/horton');
  await api.delete('groups/hush');
  expect(await load(...cast('Director'))).toMatchObject({ created: 0, updated: 1 });
  expect((await guest.get('groups/watchers')).members).toMatchObject([
    { role: 'Director', to: { value: '1998' } },
    { character: { name: 'Duncan' } },
  ]);
  expect((await guest.get('groups/macleod')).members).toHaveLength(2);
});

it('makes fields of attributes, and keeps each private one from everybody else', async () => {
  await api.patch('', { secretFields: ['Weakness'] });
  const cast = (is_private: number) => [
    character(1, 'Connor', {
      entityAttributes: [
        attribute('Stats', null, { type_id: 4 }),
        attribute('Strength[range:1,20]', '18', { type_id: 6 }),
        attribute('Armed', 'on', { type_id: 3 }),
        attribute('Wanted', null, { type_id: 3 }),
        attribute('Code', '007'),
        attribute('Foes', '[character:2] &amp; [character:3]<br>others', { type_id: 2 }),
        attribute('Sword', 'Hush', { is_private: 1 }),
        attribute('sword', 'Katana', { is_private }),
        attribute('Weakness', 'Hush', { is_private: 1 }),
        attribute('Roll', 'Hush', { is_hidden: 1 }),
        attribute('Blank', null),
      ],
    }),
    character(2, 'Kane', {
      is_attributes_private: 1,
      entityAttributes: [attribute('Code', 'Hush %% [[Connor]]')],
    }),
    character(3, 'Hush', { is_private: 1 }),
    file('journals', 4, 'Diary', {
      entry: '[character:1]',
      entityAttributes: [attribute('Mood', 'Dark'), attribute('Truth', 'Hush', { is_private: 1 })],
    }),
  ];
  await load(...cast(0));
  const fields = {
    Strength: 18,
    Armed: true,
    Wanted: false,
    Code: '007',
    Foes: 'Kane & someone\nothers',
  };
  expect((await guest.get('characters/connor')).fields).toEqual({ ...fields, sword: 'Katana' });
  expect(await guest.all('chronicles/connor/entries')).toMatchObject([
    { body: '[[Connor]]', fields: { Mood: 'Dark' } },
  ]);
  expect((await api.all('chronicles/connor/entries'))[0].body).toContain('- Truth: Hush');
  expect((await api.get('characters/connor')).fields.Weakness).toBe('Hush');
  const notes = "%%Kanka's attributes:\n\n- Code: Hush %\\% \\[\\[Connor]]\n%%";
  expect((await api.get('characters/kane')).storytellerNotes).toBe(notes);

  const { storytellerNotes } = await api.get('characters/connor');
  await api.patch('characters/connor', {
    fields: { Own: 1 },
    storytellerNotes: `Mine.\n\n${storytellerNotes}`,
  });
  await load(...cast(1));
  expect((await guest.get('characters/connor')).fields).toEqual({ ...fields, Own: 1 });
  expect((await api.get('characters/connor')).storytellerNotes).toBe(
    "Mine.\n\n%%Kanka's attributes:\n\n- Sword: Hush\n- sword (2): Katana\n- Roll: Hush\n%%",
  );
  expect(JSON.stringify(await (await api.withRole('watcher')).get('export'))).not.toMatch(
    /hush|katana/i,
  );
});

it('makes story events of events, and keeps in words a date that it cannot read', async () => {
  await api.patch('', { present: '1986' });
  const cast = (visibility_id: number) => [
    ...CALENDARS,
    character(1, 'Connor'),
    character(2, 'Brenda', { relationships: [relation('Saw', 10, { id: 2, mirror_id: 1 })] }),
    character(3, 'Kane'),
    file('locations', 4, 'New York'),
    file(
      'events',
      10,
      'Duel',
      {
        type: 'meeting',
        entry: '[character:1] and [character:2] at [location:4].',
        relationships: [
          relation('Witness', 2, { id: 1, mirror_id: 2 }),
          relation('Spy', 3, { visibility_id: 2 }),
        ],
      },
      { date: '7 March 1985', location_id: 5 },
    ),
    file('events', 11, 'Siege', {
      ...day(4, 91, -44, { visibility_id }),
      entityLocations: [{ location_id: 5 }],
    }),
    file('events', 12, 'Flood', day(4, 93, 312)),
    file('events', 13, 'Feast', {}, { date: 'Midwinter, Year of the Boar' }),
    file('events', 14, 'The Prize', {}, { date: '2024' }),
  ];
  const read = async () =>
    Object.fromEntries((await guest.all('story-events')).map((one) => [one.title, one]));
  const { problems } = await load(...cast(1));
  expect(problems.map(({ code }: Json) => code)).toEqual(['planned', 'left-out']);
  const events = await read();
  expect(events).toMatchObject({
    Duel: { type: 'meeting', date: { value: '1985-03-07' }, place: { name: 'New York' } },
    Siege: { date: { label: '7 February 44 BC' }, place: { name: 'New York' } },
    Flood: { date: { label: 'unknown' }, fields: { Date: '7 Thaw 312 AR' } },
    Feast: { fields: { Date: 'Midwinter, Year of the Boar' } },
  });
  expect(events).not.toHaveProperty('The Prize');
  expect(roles(events.Duel.people)).toEqual([
    ['Brenda', 'Witness'],
    ['Connor', null],
  ]);
  expect(roles((await api.get(`story-events/${events.Duel.id}`)).people)).toContainEqual([
    'Kane',
    'Spy',
  ]);

  await api.patch(`story-events/${events.Flood.id}`, { date: '1200' });
  await api.delete(`story-events/${events.Feast.id}`);
  expect(await load(...cast(2))).toMatchObject({ created: 0, updated: 1 });
  expect(await read()).toMatchObject({
    Flood: { date: { value: '1200' } },
    Siege: { date: { label: 'unknown' } },
  });
  expect((await api.get(`story-events/${events.Siege.id}`)).storytellerNotes).toContain('7 M2 -44');
});

it('gives a dead mortal a death, and dates it as Kanka does', async () => {
  const dead = { is_dead: 1 };
  await api.post('characters', {
    name: 'Tessa',
    kind: 'mortal',
    died: { date: '1993', cause: 'Shot' },
    externalIds: { kanka: 5 },
  });
  const cast = [
    ...CALENDARS,
    mortal(1, 'Heather', day(3, 91, 1590), dead),
    mortal(2, 'Angus', day(3, 93, 12), dead),
    mortal(3, 'Kate', day(3, 91, 1600, { visibility_id: 2 }), dead),
    character(4, 'Ramírez', day(3, 91, 1542), dead),
    mortal(5, 'Tessa', { relationships: [relation('Killed by', 6)] }, dead),
    mortal(6, 'Roszca'),
  ];
  await load(...cast);
  const people = await guest.all('characters');
  expect(Object.fromEntries(people.map(({ name, died }) => [name, died?.date.value]))).toEqual({
    Tessa: '1993',
    Heather: '1590-02-07',
    Angus: 'XXXX',
    Kate: 'XXXX',
    Ramírez: '1542-02-07',
    Roszca: undefined,
  });
  expect((await guest.get('characters/angus')).fields).toEqual({ 'Date of death': '7 Thaw 12 AR' });
  expect(await guest.all('beheadings')).toMatchObject([{ victim: { name: 'Ramírez' } }]);
  expect(await guest.all('deaths?killer=roszca')).toMatchObject([{ cause: 'Shot' }]);

  await api.patch('characters/heather', { died: null });
  expect(details(await load(...cast))).toContainEqual(
    expect.stringMatching(/deleted.*death of "Heather"/),
  );
  expect((await api.get('characters/heather')).died).toBeNull();
});

it('makes portraits of the images in the zip, and warns of the others', async () => {
  const png = (width: number) =>
    sharp({ create: { width, height: 4, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
  const cast = async (width: number, visibility_id: number): Promise<Files[]> => [
    character(1, 'Connor', { image_uuid: 'a' }),
    character(2, 'Duncan', { image_path: 'w/1/duncan.png' }),
    character(3, 'Richie', { image_path: 'w/1/duncan.png' }),
    character(4, 'Kane', { image_uuid: 'b' }),
    character(5, 'Amanda', { image_uuid: 'c' }),
    character(6, 'Fitz', { image_path: '../fitz.png' }),
    {
      'gallery/a.png': await png(5),
      'gallery/a.json': JSON.stringify({ id: 'a', visibility_id }),
      'gallery/b.png': 'no image',
      'gallery/c.png': await png(6),
      'gallery/c.json': '{"visibility_id": 2}',
      'w/1/duncan.png': await png(width),
    },
  ];
  const widths = async (reader = guest) =>
    (await reader.all('characters')).map(({ portrait }) => portrait?.width);
  expect(details(await load(...(await cast(7, 1))))).toEqual([
    expect.stringMatching(/x_4.*The image is left out/),
    'Left out the private image of: "Amanda".',
    'Left out the image, which is not in the zip, of: "Fitz".',
  ]);
  expect(await widths()).toEqual([5, 7, 7, undefined, undefined, undefined]);
  const { portrait } = await guest.get('characters/connor');
  const served = await fetch(api.origin + portrait.url);
  expect(await sharp(await served.arrayBuffer()).metadata()).toMatchObject({ width: 5 });

  await api.put('characters/richie/portrait', await png(9));
  await load(...(await cast(8, 2)));
  expect((await widths()).slice(0, 3)).toEqual([undefined, 8, 9]);
  await api.delete('characters/duncan/portrait');
  await load(...(await cast(8, 2)));
  const copy = await service.admin.newCampaign();
  await copy.post('import', await api.get('export'));
  expect((await widths(copy)).slice(0, 3)).toEqual([undefined, undefined, 9]);
});

it('puts places within each other, with their aliases', async () => {
  const cast = [
    file('locations', 1, 'Chapel', { parent_id: 3 }),
    file('locations', 3, 'Abbey', { type: 'Holy ground' }, { location_id: 6 }),
    file('locations', 5, 'Paris', { assets: [{ type_id: 3, name: 'Lutetia' }] }),
    file('locations', 7, 'Crypt', {}, { parent_location_id: 2 }),
    character(9, 'Darius', {
      entry: 'At [location:1].',
      posts: [{ ...post(1, 'Mass', 'x'), location_id: 2, postTags: [{ tag_id: 21 }] }],
    }),
    file('tags', 20, 'Old'),
  ];
  expect(details(await load(...cast))).toEqual([]);
  const read = async () =>
    (await guest.all('places')).map((one) => [one.name, one.parent?.name, one.holyGround]).sort();
  expect(await read()).toEqual([
    ['Abbey', 'Paris', true],
    ['Chapel', 'Abbey', true],
    ['Crypt', 'Chapel', true],
    ['Paris', undefined, false],
  ]);
  expect((await guest.get('places/paris')).aliases).toMatchObject([{ name: 'Lutetia' }]);
  expect(await guest.all('chronicles/darius/entries')).toMatchObject([
    { place: { name: 'Chapel' }, tags: ['Old'] },
  ]);
  await api.post('places/chapel/merge', { into: 'abbey' });
  await load(...cast);
  expect(await read()).toContainEqual(['Crypt', 'Abbey', true]);
  expect((await guest.get('characters/darius')).biography).toBe('At [[Abbey|Chapel]].');
});

it("links each mention to its own record, and leaves Kanka's other marks as text", async () => {
  const cast = (end: string) => [
    character(1, 'Connor', {
      entry: `<p>[character:3] and [location:4|home], 100%% [[Kane]] <code>[character:2]</code></p><table><tr><th>[event:5|it]</th></tr></table><p>${end}</p>`,
    }),
    character(2, 'Kane'),
    character(3, 'Kane'),
    file('locations', 4, 'Kane'),
    file('events', 5, 'Duel'),
  ];
  await load(...cast('Old.'));
  const text =
    '[[Kane]] and [[Kane|home]], 100%\\% \\[\\[Kane\\]\\] `Kane`\n\n| [[Duel\\|it]] |\n| --- |\n\n';
  expect(await guest.get('characters/connor')).toMatchObject({
    biography: `${text}Old.`,
    links: [{ type: 'character', slug: 'kane-2' }, { type: 'place' }, { type: 'story-event' }],
  });
  await api.patch('characters/connor', { biography: `%%Mine.%% ${text}Old.` });
  expect(await load(...cast('Old.'))).toMatchObject({ updated: 0 });
  await load(...cast('New.'));
  expect((await api.get('characters/connor')).biography).toBe(`%%Mine.%% ${text}New.`);
});

it('adds to what an import without these records stored, and keeps its revealed names', async () => {
  const stored = (name: string, kanka: string, biography: string) =>
    api.post('characters', { name, biography, externalIds: { kanka } });
  await stored('Connor', '1', 'Of the Clan, like Duncan.');
  await stored('Duncan', '2', '100%% Scot.');
  await api.post('relationships', { character: 'connor', type: 'cousin', other: 'duncan' });
  const report = await loadWith(
    '',
    character(1, 'Connor', {
      entry: 'Of the [family:3], like [character:2].',
      relationships: [relation('Cousin', 2)],
    }),
    character(2, 'Duncan', { entry: '100%% Scot.' }),
    file('families', 3, 'Clan'),
  );
  expect(report).toMatchObject({ created: 1, updated: 2, unchanged: 1 });
  expect(report.changes.map(({ after }: Json) => after)).toContain(
    'Of the [[Clan]], like [[Duncan]].',
  );
  expect(await guest.all('characters')).toMatchObject([
    { biography: 'Of the Clan, like [[Duncan]].' },
    { biography: '100%\\% Scot.' },
  ]);
  expect(await api.all('relationships')).toHaveLength(1);
});

it('stores what fits the limits, and warns of the rest', async () => {
  const crowd = Array.from({ length: 101 }, (_, at) => 100 + at);
  const { problems } = await load(
    character(1, 'Connor', {
      entry: '[character:100] '.repeat(1001),
      entityAttributes: [
        attribute('__proto__', 'x'),
        ...crowd.map((id) => attribute(`Skill ${id}`, 'x')),
      ],
      relationships: [relation('x'.repeat(61), 100)],
    }),
    ...crowd.map((id) => character(id, `N${id}`)),
    file('events', 2, 'Gathering', { entry: crowd.map((id) => `[character:${id}]`).join(' ') }),
  );
  expect(problems.map(({ code }: Json) => code)).toEqual([
    ...Array(3).fill('limit-reached'),
    'left-out',
  ]);
  const { fields, links, storytellerNotes } = await api.get('characters/connor');
  expect([Object.keys(fields).length, links.length]).toEqual([100, 1000]);
  expect(storytellerNotes).toContain('- __proto__: x\n- Skill 200: x');
  expect((await api.all('story-events'))[0].people).toHaveLength(100);
});

it('keeps a relationship hidden when a newer export replaces a side that is hidden here', async () => {
  const cast = (enemy: number) => [
    character(1, 'Fasil', { relationships: [relation('Enemy', enemy, { id: 1 })] }),
    character(2, 'Kane'),
    character(3, 'Connor'),
  ];
  await load(...cast(2));
  await api.patch('characters/kane', { visibility: 'storyteller' });
  await load(...cast(3));

  expect(await api.all('relationships?character=connor')).toHaveLength(1);
  expect(await guest.all('relationships')).toEqual([]);
});
