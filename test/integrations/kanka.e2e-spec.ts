import type { Client, Json } from '../support/client.js';
import { character, exported, file, post, relation, type Files } from '../support/kanka-export.js';
import { useService } from '../support/service.js';
import { verifySampled } from '../support/verify-sample.js';
import { buildZip } from '../support/zip.js';

const service = useService();
let api: Client;
beforeEach(async () => {
  api = await service.admin.newCampaign({ public: true });
});
afterEach(() => verifySampled(api));

const sendWith = async (query: string, zip: Buffer) =>
  (await api.send('POST', `import?format=kanka${query}`, zip)).body;
const loadWith = async (query: string, ...files: Files[]) =>
  sendWith(query, await buildZip(exported(...files)));
const PUBLIC = '&visibility=public';
const send = (zip: Buffer, query = '') => sendWith(PUBLIC + query, zip);
const load = (...files: Files[]) => loadWith(PUBLIC, ...files);
const counts = (r: Json) => [r.created, r.updated, r.unchanged, r.skipped];
const codes = ({ problems }: Json) => problems.map(({ code }: Json) => code);
const names = (list: Json[]) => list.map((one) => (one.character ?? one).name);
const kills = async (reader = api) =>
  (await reader.all('beheadings')).map(({ victor, victim }) => [victor?.name, victim.name]);

const HIGHLANDS = [
  character(1, 'Connor', {
    entry: '<p>Of <b>[location:6]</b>, taught by [character:2|the Spaniard] &lt;b&gt;</p>',
    entityTags: [{ tag_id: 8 }],
    assets: [{ type_id: 3, name: 'Russell Nash', visibility_id: 1 }],
    relationships: [relation('Mentor', 2), relation('Killed', 3), relation('Friend', 4)],
    posts: [post(1, 'The forge', '<h2>1541</h2><p>With [character:2].</p>')],
    entityAttributes: [{ name: 'Sword', value: 'Katana' }],
  }),
  character(2, 'Ramírez', { relationships: [relation('Pupil', 1), relation('Beheaded by', 3)] }),
  character(3, 'Kurgan', {}, { is_dead: 1 }),
  character(4, 'Joe', { relationships: [relation('Watcher of', 1)] }),
  file(
    'journals',
    5,
    'The duel',
    { entry: '[character:4] saw [character:1].' },
    { date: '1985-03-07', author_id: 4 },
  ),
  file('locations', 6, 'Glenfinnan', { type: 'Holy Ground', entry: '<p>A village.</p>' }),
  file('tags', 7, 'Scot'),
  file('items', 8, 'Masamune'),
  file('journals', 9, 'House rules', { entry: 'Bring dice.' }),
  { 'gallery/a.json': '{}', 'gallery/a.png': '', 'settings/modules.json': '[]' },
];

it('imports characters, places, relations, journals and posts, and lists the rest', async () => {
  const report = await load(...HIGHLANDS);
  // Four characters, a place, a teacher, two beheadings, a Watcher, a friend and two entries.
  expect(counts(report)).toEqual([12, 0, 0, 0]);
  expect(report.problems.map(({ detail }: Json) => detail)).toEqual([
    'Left out the module "items": "Masamune".',
    'Left out image files: 1.',
    'Left out these journals and posts about no character: "House rules".',
  ]);
  const guest = api.as();
  expect(await guest.get('characters/connor')).toMatchObject({
    kind: 'immortal',
    biography: 'Of **[[Glenfinnan]]**, taught by [[Ramírez|the Spaniard]] \\<b>',
    tags: ['Scot'],
    aliases: [{ name: 'Russell Nash' }],
    teachers: [{ character: { name: 'Ramírez' } }],
    externalIds: { kanka: '1' },
  });
  expect(await guest.get('characters/joe')).toMatchObject({
    kind: 'mortal',
    affiliation: 'Watchers',
  });
  expect(await guest.all('places')).toMatchObject([
    { holyGround: true, description: 'A village.' },
  ]);
  expect(names(await guest.all('characters/connor/lineage'))).toEqual(['Kurgan', 'Ramírez']);
  expect((await guest.all('beheadings')).map(({ date }) => date.label)).toEqual([
    'unknown',
    'unknown',
  ]);
  expect(names((await guest.get('chronicles/connor')).watchers)).toEqual(['Joe']);
  expect(await guest.all('chronicles/connor/entries?sort=date')).toMatchObject([
    { title: 'The forge', body: '## 1541\n\nWith [[Ramírez]].', mentions: [{ name: 'Ramírez' }] },
    { body: '[[Joe]] saw [[Connor]].', date: { value: '1985-03-07' }, author: { name: 'Joe' } },
  ]);
});

it('stores nothing in a dry run or a second time, and then follows what changed', async () => {
  const zip = await buildZip(exported(...HIGHLANDS));
  expect(counts(await send(zip, '&dryRun=true'))).toEqual([12, 0, 0, 0]);
  expect(await api.all('characters')).toEqual([]);
  await send(zip);
  await api.patch('characters/joe', { visibility: 'watchers' });
  await send(zip);
  const events = await api.countEvents();
  const again = await send(zip);
  expect(counts(again)).toEqual([0, 0, 12, 0]);
  expect(codes(again)).toContain('stays-hidden');
  expect(await api.countEvents()).toBe(events);

  const [entry] = await api.all('chronicles/connor/entries?sort=-date');
  expect(entry.body).toBe('someone saw [[Connor]].');
  const renamed = character(1, 'The Highlander', { posts: [post(1, 'The anvil', 'Gone.', 2)] });
  expect(counts(await load(...HIGHLANDS, renamed))).toEqual([0, 3, 8, 0]);
  expect((await api.get('characters/connor')).name).toBe('The Highlander');
  expect(await api.all('chronicles/connor/entries?sort=date')).toMatchObject([
    { title: 'The anvil', visibility: 'storyteller' },
    { title: 'The duel' },
  ]);
});

it("is the Storyteller's by default, and is published only on request", async () => {
  const files = [
    ...HIGHLANDS,
    character(10, 'Hush', { is_private: 1 }),
    character(11, 'Amanda', { entry: 'Loves [character:1], fears [character:10].' }),
  ];
  const [watcher, guest] = [await api.withRole('watcher'), api.as()];
  expect((await loadWith('', ...files)).problems[0]).toMatchObject({
    code: 'hidden-by-default',
    detail: expect.stringContaining('visibility=public'),
  });
  for (const list of ['characters', 'places', 'beheadings', 'chronicles'])
    expect([list, await watcher.all(list)]).toEqual([list, []]);

  await api.patch('characters/amanda', { visibility: 'public' });
  expect(counts(await loadWith('&overwrite=true', ...files))).toEqual([0, 0, 14, 0]);
  expect(await guest.all('characters')).toMatchObject([
    { biography: 'Loves Connor, fears someone.' },
  ]);

  const [warning] = (await load(...files)).problems;
  expect(warning).toMatchObject({
    code: 'stays-hidden',
    detail: expect.stringContaining('overwrite=true'),
  });
  expect(names(await guest.all('characters'))).toEqual(['Amanda']);

  const { changes } = await loadWith(`${PUBLIC}&overwrite=true`, ...files);
  expect(changes).toContainEqual(
    expect.objectContaining({ field: 'visibility', before: 'storyteller', after: 'public' }),
  );
  expect(await guest.get('characters/connor')).toMatchObject({
    biography: expect.stringContaining('Glenfinnan'),
    aliases: [{ name: 'Russell Nash' }],
    teachers: [{ character: { name: 'Ramírez' } }],
  });
  expect(await kills(guest)).toEqual(await kills());
  expect(names((await guest.get('chronicles/connor')).watchers)).toEqual(['Joe']);
  expect(await guest.all('chronicles/connor/entries')).toHaveLength(2);
  expect(JSON.stringify(await watcher.get('export'))).not.toContain('Hush');

  const more = { is_private: 0, assets: [{ type_id: 3, name: 'Raven' }] };
  await loadWith('', character(11, 'Amanda', more), character(4, 'Joe', { is_private: 1 }));
  expect(names(await guest.all('characters')).sort()).toEqual([
    'Amanda',
    'Connor',
    'Kurgan',
    'Ramírez',
  ]);
  expect((await guest.get('characters/amanda')).aliases).toEqual([]);
});

it('keeps what a later export leaves blank, and refuses another victor', async () => {
  const cast = (victor: number, entry: string) => [
    character(1, 'Ada', {
      entry,
      posts: [post(1, 'Diary', entry)],
      relationships: [relation('Killed by', victor)],
    }),
    character(2, 'Bram'),
    character(3, 'Cy'),
  ];
  await load(...cast(2, 'Tall.'));
  expect(await load(...cast(2, ''))).toMatchObject({ updated: 0, keptValues: 2 });
  const refused = await load(...cast(3, ''));
  expect(refused.problems).toMatchObject([
    { code: 'contradicts-stored', detail: expect.stringMatching(/Bram.*Cy/) },
  ]);
  const { changes } = await loadWith(`${PUBLIC}&overwrite=true&blanks=clear`, ...cast(3, ''));
  expect(changes.map(({ field, before, after }: Json) => [field, before, after])).toEqual([
    ['biography', 'Tall.', null],
    ['victor', 'Bram', 'Cy'],
    ['body', 'Tall.', null],
  ]);
});

it('does not bring back what was deleted or merged here, unless asked to', async () => {
  const files = [
    ...HIGHLANDS,
    character(10, 'Nash', { relationships: [relation('Pupil', 11)] }),
    character(11, 'Richie', { posts: [post(2, 'Bike', 'Fast.')] }),
  ];
  await load(...files);
  await api.delete('chronicles/richie');
  await api.delete('characters/richie');
  await api.post('characters/nash/merge', { into: 'connor' });
  await api.delete('places/glenfinnan');
  await api.patch('characters/connor', { aliases: [], teachers: [] });
  await api.patch('chronicles/connor', { watchers: [] });
  const [[entry], [kill]] = [
    await api.all('chronicles/connor/entries'),
    await api.all('beheadings'),
  ];
  await api.delete(`chronicles/connor/entries/${entry.id}`);
  await api.delete(`beheadings/${kill.id}`);

  const again = await loadWith(`${PUBLIC}&overwrite=true`, ...files);
  expect(again).toMatchObject({ created: 0, updated: 1, skipped: 0 });
  expect(again.changes).toMatchObject([{ after: expect.stringMatching(/^Of \*\*Glenfinnan/) }]);
  expect(JSON.stringify(again.problems)).toMatch(
    /deleted or merged here.*Nash.*Richie.*Glenfinnan/,
  );
  expect(counts(await loadWith(`${PUBLIC}&missing=create`, ...files))).toEqual([9, 1, 6, 0]);
});

it('reads a status, and the fields that a mention shows', async () => {
  const shown = {
    '[character:1|field:age]': '468',
    '[character:1|Mac|field:Title]': 'Laird & smith',
    '[character:1|field:gender|anchor:x]': 'Male',
    '[character:1|field:type]': 'Hero',
    '[character:1|page:relations|params:a=b|tooltip:attributes]': '[[Connor]]',
    '[character:1|Mac|colour:red]': '[[Connor|Mac]]',
    '[character:1|field:pronouns]': '…',
    '[character:1|field:entry]': '…',
    '[character:1|field:family]': '…',
    '[character:1|transclude:entry]': '…',
    '[character:2|field:age]': '…',
    '{attribute:1|none}': '…',
    '[icon:fa-solid fa-skull]{table-of-contents}x': 'x',
  };
  const name = '𠮷'.repeat(200);
  const { problems } = await load(
    character(
      1,
      'Connor',
      { status_id: 1, type: 'Hero', entry: 'Tall' },
      { age: '468', title: 'Laird & smith', sex: 'Male' },
    ),
    character(2, 'Hush', { status_id: 2, is_private: 1 }, { age: '5000' }),
    character(3, 'Kurgan', { status_id: '3', entry: Object.keys(shown).join(' / ') }),
    character(4, name, { status_id: 1 }, { is_dead: 1 }),
  );
  const cast = await api.all('characters');
  expect(Object.fromEntries(cast.map((one) => [one.name, one.status]))).toEqual({
    Connor: 'alive',
    Hush: 'alive',
    Kurgan: 'dead',
    [name]: 'alive',
  });
  expect((await api.get('characters/kurgan')).biography).toBe(Object.values(shown).join(' / '));
  expect(problems.map(({ detail }: Json) => detail)).toEqual(
    expect.arrayContaining([
      'Left out the status of: "Hush".',
      expect.stringMatching(/mentioned fields.*"Kurgan"/),
    ]),
  );
});

it('reads a relation from its owner, and a copied mirror only once', async () => {
  const labels = ['Teacher', 'master', 'Student of', 'Taught by', 'Former mentor (1541)'];
  const reversed = ['Apprentice', 'Protégée', 'Teacher of', 'taught'];
  await load(
    ...[...labels, ...reversed].map((label, at) =>
      character(10 + at, label, { relationships: [relation(label, 1, { id: at, mirror_id: 99 })] }),
    ),
    character(1, 'Darius', { relationships: [relation('Teacher', 10, { id: 99, mirror_id: 0 })] }),
  );
  const line = (direction: string) =>
    api.all(`characters/darius/lineage?kind=teaching&direction=${direction}`);
  expect(names(await line('descendants')).sort()).toEqual(labels.sort());
  expect(names(await line('ancestors')).sort()).toEqual(reversed.sort());
});

it('keeps from a Watcher all that was private, and keeps namesakes apart', async () => {
  await load(
    character(1, 'Kane', { is_private: true, posts: [post(1, 'Hush', 'hush')] }),
    character(2, 'Kane', {
      entry:
        '[character:3|Hush] met [character:2|alias:9] at [location:5]: [post:2], {attribute:1}',
      entityTags: [{ tag_id: 7 }],
      assets: [{ id: 9, type_id: 3, name: 'Hush', visibility_id: 5 }],
      relationships: [relation('Teacher', 4, { visibility_id: 2 }), relation('Watcher', 3)],
      posts: [2, 3, 4, 5].map((level) => post(level, 'Hush', '[character:3]', level)),
    }),
    character(3, 'Hush', { relationships: [relation('Killed', 4)] }, { is_private: '1' }),
    character(4, 'Nakano', {}, { status_id: 1 }),
    file('locations', 5, 'Hush', { is_private: 1 }),
    file('tags', 6, 'Hush', { is_private: 1 }),
    file('journals', 7, 'Hush', { is_private: 1, entry: '[character:4]' }),
    character(8, 'Adam', { entityTags: [{ tag_id: 10 }] }),
    file('tags', 9, 'Immortal', { is_private: 1 }),
    character(10, 'Cole', { relationships: [relation('Slain by', 2, { visibility_id: 3 })] }),
  );
  const watcher = await api.withRole('watcher');
  expect(JSON.stringify(await watcher.get('export'))).not.toMatch(/hush/i);
  expect(await watcher.get('characters/kane')).toMatchObject({
    biography: 'someone met [[Kane]] at somewhere: something, …',
    teachers: [],
  });
  expect(await watcher.all('chronicles')).toEqual([]);
  expect(await kills(watcher)).toEqual([[undefined, 'Nakano']]);
  expect((await api.as().get('characters/adam')).kind).toBe('mortal');
  expect(await kills()).toEqual([
    ['Hush', 'Nakano'],
    ['Kane', 'Cole'],
  ]);
  expect((await api.get('characters/kane-2')).externalIds).toEqual({ kanka: '1' });
  expect((await api.all('chronicles/kane/entries')).map(({ body }) => body)).toEqual(
    Array(4).fill('[[Hush]]'),
  );
});

it('reads an older export that was packed again on a Mac', async () => {
  const old = (id: number, name: string, own: object, entity = {}) =>
    JSON.stringify({ id, name, ...own, entity: { id, type: 'character', ...entity } });
  const notes = [{ id: 1, name: 'Hush', entry: 'x', visibility: 'admin' }];
  const report = await send(
    await buildZip({
      'My world/campaign.json': '{}',
      'My world/characters/info.json': `\uFEFF${old(1, 'Info', { entry: '<i>Old</i>', is_dead: true }, { notes })}`,
      'My world/characters/heather.json': old(2, 'Heather', { type: 'Mortal NPC', is_dead: true }),
      '__MACOSX/My world/characters/._heather.json': '\0\x05',
    }),
  );
  expect(codes(report)).toEqual(['victor-unknown']);
  expect(await api.as().get('characters/info')).toMatchObject({
    biography: '_Old_',
    status: 'dead',
  });
  expect(await api.get('characters/heather')).toMatchObject({ kind: 'mortal', status: 'dead' });
  expect(await api.all('chronicles/info/entries')).toMatchObject([{ visibility: 'storyteller' }]);
});

it('refuses what is no export, is damaged, or unpacks to too much', async () => {
  const zip = await buildZip(exported(...HIGHLANDS));
  const bomb = Buffer.from(zip);
  // The unpacked size of the last file, in the zip's directory.
  bomb.writeUInt32LE(2 ** 31, bomb.lastIndexOf('PK\x01\x02') + 24);
  const bodies = [
    Buffer.from('{}'),
    zip.subarray(0, 300),
    await buildZip({ 'a/b.json': '1' }),
    bomb,
  ];
  const replies = await Promise.all(bodies.map((body) => send(body)));
  expect(replies.flatMap(codes)).toEqual([...Array(3).fill('unreadable-file'), 'too-large']);
});

it('lists every item at fault, and stores the rest only when told to', async () => {
  const zip = await buildZip(
    exported(
      { 'characters/cut.json': '{"name":', 'characters/odd.json': '{"entity":{"id":[]}}' },
      character(1, 'x'.repeat(201)),
      character(2, 'Long', { entry: 'x'.repeat(100_001) }),
      character(3, 'Deep', { entry: '<div>'.repeat(10_001) }),
      character(4, 'A\0\ud800', { relationships: [relation('Killed', 5), relation('Pupil', 1)] }),
      character(5, 'B', {
        entry: '<blockquote>'.repeat(500) + '[character:99|Hush]',
        relationships: [relation('Killed', 4)],
      }),
    ),
  );
  const refused = await send(zip);
  expect(refused.code).toBe('import-refused');
  expect(codes(refused)).toEqual([
    ...['unreadable-file', 'unreadable-file', 'too-large', 'too-large', 'too-large'],
    ...['unknown-reference', 'timeline-conflict'],
  ]);
  expect(refused.problems[1].detail).toMatch(/characters\/odd\.json.*\/entity\/id/);
  expect(await api.all('characters')).toEqual([]);
  expect(counts(await send(zip, '&onError=skip'))).toEqual([3, 0, 0, 7]);
  expect(await kills()).toEqual([['B', 'A\uFFFD']]);
  expect((await api.get('characters/b')).biography).toMatch(/^(> ){1,40}something$/);
});
