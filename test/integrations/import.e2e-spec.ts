import { LIMITS } from '../../src/platform/limits.js';
import type { Client, Json } from '../support/client.js';
import { counts, faults, importLines } from '../support/importing.js';
import { useService } from '../support/service.js';
import { verifySampled } from '../support/verify-sample.js';

const service = useService();
let api: Client;
beforeEach(async () => {
  api = await service.admin.newCampaign();
});
afterEach(() => verifySampled(api));

const load = (query: string, ...lines: string[]) => importLines(api, query, ...lines);
const slugs = async (list = 'characters') => (await api.all(list)).map(({ slug }) => slug);
const changes = (report: Json) =>
  report.changes
    .map(({ row, record, field, before, after }: Json) => [row, record.name, field, before, after])
    .sort();
const visibilities = async (list = 'characters') =>
  Object.fromEntries((await api.all(list)).map((one) => [one.name ?? one.title, one.visibility]));

describe('importing beheadings', () => {
  const KILLS = [
    'Victim,Killed by,Where',
    'Kane,Connor,Refinery',
    'Connor,Kane,Glen', // A cycle: the later row is rejected.
    'Fasil,Fasil,',
    'Kane,Duncan,',
    'Connor,Kell,', // Accepted, since the earlier row about Connor's death was rejected.
    'kane,CONNOR,refinery',
    'Kell,Connor,', // A cycle with the accepted row about Connor's death.
  ];
  const FAULTS = [
    [3, 'Victim', 'timeline-conflict'],
    [4, 'Killed by', 'impossible-deed'],
    [5, 'Victim', 'duplicate-row'],
    [8, 'Victim', 'timeline-conflict'],
  ];

  it('refuses a file with errors, listing them all', async () => {
    const refusal = await load('beheadings', ...KILLS);
    expect(refusal).toMatchObject({ status: 422, code: 'import-refused' });
    expect(faults(refusal)).toEqual(FAULTS);
    expect(await slugs()).toEqual([]);
  });

  it('skips rows without a trace, and changes nothing the second time', async () => {
    expect(counts(await load('beheadings&onError=skip&dryRun=true', ...KILLS))).toEqual([
      2, 0, 1, 4,
    ]);
    expect(await slugs()).toEqual([]);
    expect(counts(await load('beheadings&onError=skip', ...KILLS))).toEqual([2, 0, 1, 4]);
    expect(await slugs()).toEqual(['kane', 'connor', 'kell']);
    expect(await slugs('places')).toEqual(['refinery']);
    const logged = await api.countEvents();
    const again = await load('beheadings&onError=skip', ...KILLS);
    expect(counts(again)).toEqual([0, 0, 3, 4]);
    expect(again.problems.map(({ row }: Json) => row)).toEqual([3, 4, 5, 8]);
    expect(await api.countEvents()).toBe(logged);
  });

  it('reads blanks, nobody, and the holiness of a place', async () => {
    await api.post('places', { name: 'Abbey', holyGround: true });
    await load('beheadings', 'victim,victor,place,holy ground', 'A,,Abbey,', 'B,Nobody,Abbey,no');
    const unknown = { victor: null, date: { label: 'unknown' } };
    expect(await api.all('beheadings')).toMatchObject([
      { ...unknown, victorUnknown: true, holyGround: true },
      { ...unknown, victorUnknown: false, holyGround: false },
    ]);
  });

  it('amends by victim, and keeps what the file cannot say', async () => {
    await api.addCharacters('Kane', 'Connor', 'Alex', 'Duncan');
    const { id, seed } = await api.post('beheadings', {
      victim: 'kane',
      victor: 'connor',
      date: '1994',
      bystanders: ['alex'],
      notes: 'Sparks',
      visibility: 'watchers',
    });
    const report = await load(
      'beheadings&overwrite=true',
      'victim,victor,notes,visibility',
      'Kane,Duncan,,',
    );
    expect(report).toMatchObject({ updated: 1, keptValues: 1, changedValues: 1 });
    expect(report.changes).toEqual([
      {
        row: 2,
        record: { kind: 'beheading', id, name: 'Kane' },
        field: 'victor',
        before: 'Connor',
        after: 'Duncan',
      },
    ]);
    expect(await api.get(`beheadings/${id}`)).toMatchObject({
      victor: { slug: 'duncan' },
      date: { value: '1994' },
      bystanders: [{ character: { slug: 'alex' } }],
      seed,
      notes: 'Sparks',
      visibility: 'watchers',
    });
  });

  it('refuses a victor who is several known people, and warns of one who may be several', async () => {
    await api.addCharacters('Connor', 'Duncan', 'Connor & Clyde');
    const several = ['Connor; Methos', 'Duncan and Nick', 'Connor, Duncan'];
    const doubtful = ['Amanda and Nick', 'Mira Holt, Bram Ott'];
    const sound = ['Connor & Clyde', 'Duncan, King of Scots', 'The Unknown Soldier'];
    const victors = [...several, ...doubtful, ...sound, '(Unknown)', 'No one'];
    const rows = victors.map((victor, index) => `Foe ${index},"${victor}"`);

    const { problems } = await load('beheadings&onError=skip', 'victim,victor', ...rows);
    expect(problems).toMatchObject(
      [...several, ...doubtful].map((victor, index) => ({
        row: index + 2,
        code: 'doubtful-name',
        severity: several.includes(victor) ? 'error' : 'warning',
      })),
    );
    const victorless = (await api.all('beheadings')).filter(({ victor }) => !victor);
    expect(victorless.map(({ victorUnknown }) => victorUnknown).sort()).toEqual([false, true]);
  });

  it('links each teacher that a row of teachers lists', async () => {
    const file = ['pupil,teacher,from', 'Ada,"Mira Holt, Bram Ott",1500'];
    expect(await load('teachers', ...file)).toMatchObject({ created: 1, problems: [] });
    expect((await api.get('characters/ada')).teachers).toMatchObject([
      { character: { name: 'Mira Holt' }, from: { value: '1500' } },
      { character: { name: 'Bram Ott' }, from: { value: '1500' } },
    ]);
    expect(await load('teachers', ...file)).toMatchObject({ unchanged: 1 });
  });

  it('finds names by slug and alias, lists namesakes, and warns of typos', async () => {
    await api.addCharacters('Kane', 'Kane', { name: 'Connor MacLeod', aliases: ['Russell Nash'] });
    const rows = ['victim,victor', 'Kane,', 'kane-2,RUSSELL NASH', 'kane,Conor MacLeod'];
    const report = await load('beheadings&onError=skip&dryRun=true', ...rows);
    expect(report.problems).toMatchObject([
      { row: 2, code: 'ambiguous-name', detail: expect.stringMatching(/\(kane\).*\(kane-2\)/) },
      { row: 4, severity: 'warning', detail: expect.stringContaining('Connor MacLeod') },
    ]);
    expect(faults(await load('beheadings&missing=refuse', ...rows))).toEqual([
      [2, 'victim', 'ambiguous-name'],
      [4, 'victor', 'unknown-reference'],
    ]);
  });
});

describe('importing characters', () => {
  it("reads a list by the campaign's names, and its own export as it is", async () => {
    await api.addCharacters(
      { name: 'Holt, Mira', born: '1920-24', tags: ['Paris, France'] },
      { name: 'Bram Ott', aliases: ["[[Agent]] O'Seven[1]"] },
    );
    const report = await load(
      'characters',
      'name\tteachers\ttags',
      '[[Ada]]\tHolt, Mira, Cy Dunn[2]\tswordsmith, Paris, France',
      'Eve\t[[Agent]] O’Seven[1]\t',
    );
    expect(report).toMatchObject({ created: 2, problems: [] });
    const linksTo = (...names: string[]) => names.map((name) => ({ character: { name } }));
    expect(await api.get('characters/ada')).toMatchObject({
      name: 'Ada',
      teachers: linksTo('Holt, Mira', 'Cy Dunn'),
      tags: ['swordsmith', 'Paris, France'],
    });
    expect((await api.get('characters/eve')).teachers).toMatchObject(linksTo('Bram Ott'));

    const file = await api.get('export?type=characters');
    expect(file).toContain('winter 1920');
    expect(counts(await load('characters', file))).toEqual([0, 0, 5, 0]);
  });

  it('links teachers whose rows come later, and updates by slug or else by name', async () => {
    const rows = ['name,slug,teachers,origin', 'Duncan,,Connor; Tak Ne,Glen', 'Connor,mac,,Glen'];
    expect(counts(await load('characters', ...rows))).toEqual([2, 0, 0, 0]);
    expect((await api.get('characters/duncan')).teachers).toMatchObject([
      { character: { slug: 'mac' } },
      { character: { slug: 'tak-ne' } },
    ]);
    const report = await load(
      'characters&blanks=clear',
      'name,slug,origin',
      'DUNCAN,,',
      'Nash,mac,Glen',
    );
    expect(counts(report)).toEqual([0, 2, 0, 0]);
    expect(await api.get('characters/mac')).toMatchObject({ name: 'Nash', origin: 'Glen' });
    expect(await api.get('characters/duncan')).toMatchObject({ origin: null, teachers: [{}, {}] });
  });

  it('skips those whose teacher is skipped, where names must be known', async () => {
    const report = await load(
      'characters&missing=refuse&onError=skip',
      'name,kind,born,first death,teachers',
      'Richie,,,,Duncan',
      'Duncan,,,,Connor',
      'Connor,,1518,1400,',
      'Joe,mortal,,1968,Ian',
      'Amanda,,820,850,',
      'Amanda,,821,850,',
    );
    expect(faults(report)).toEqual([
      [2, 'teachers', 'unknown-reference'],
      [3, 'teachers', 'unknown-reference'],
      [4, 'first death', 'timeline-conflict'],
      [5, 'first death', 'impossible-deed'],
      [5, 'teachers', 'unknown-reference'],
      [7, 'name', 'duplicate-row'],
    ]);
    expect(await slugs()).toEqual(['amanda']);
  });

  it('fills one Game before it opens the next', async () => {
    api = await service.admin.newCampaign({ ruleset: 'dimness' });
    await api.addCharacters('First');
    const names = Array.from({ length: 100 }, (_, index) => `Immortal ${index + 1}`);
    expect((await load('characters', 'name', ...names)).problems).toEqual([]);
    expect((await api.get('characters/immortal-99')).sheet.game).toBe(1);
    expect((await api.get('characters/immortal-100')).sheet.game).toBe(2);
  });
});

describe('importing teachers, places and entries', () => {
  it('tells two links of one pair apart by their starts', async () => {
    await load('teachers', 'pupil,teacher,from', 'Duncan,Connor,1625');
    const later = ['pupil,teacher,from', 'Duncan,Connor,1626'];
    expect(faults(await load('teachers', ...later))).toEqual([[2, 'from', 'contradicts-stored']]);
    expect(changes(await load('teachers&overwrite=true', ...later))).toEqual([
      [2, 'Duncan', 'teachers', 'Connor (from 1625)', 'Connor (from 1626)'],
    ]);
    const rows = [
      'pupil,teacher,from,to',
      'Duncan,Connor,1700,',
      'Duncan,Connor,1626,1630',
      'A,B,9,5',
    ];
    expect(counts(await load('teachers&onError=skip', ...rows))).toEqual([1, 1, 0, 1]);
    expect((await api.get('characters/duncan')).teachers).toMatchObject([
      { from: { value: '1626' }, to: { value: '1630' } },
      { from: { value: '1700' }, to: null },
    ]);
    const third = await load('teachers', 'pupil,teacher,from', 'Duncan,Connor,1800');
    expect(counts(third)).toEqual([1, 0, 0, 0]);
  });

  it('puts entries in a chronicle, and knows them by subject, title and date', async () => {
    const head = 'subject,title,date,body,author';
    await load('entries', head, 'Duncan,Seen,1992,In Paris,Joe', 'Duncan,Seen,1993,At home,');
    const other = 'Duncan,Seen,1992,On a barge,Joe';
    expect(faults(await load('entries', head, other))).toEqual([[2, 'body', 'contradicts-stored']]);
    expect(changes(await load('entries&overwrite=true', head, other))).toEqual([
      [2, 'Seen', 'body', 'In Paris', 'On a barge'],
    ]);
    expect(await slugs('chronicles')).toEqual(['duncan']);
    expect(await api.all('chronicles/duncan/entries')).toMatchObject([
      { body: 'On a barge', author: { slug: 'joe' }, visibility: 'watchers' },
      { body: 'At home', author: null },
    ]);
    expect(await api.get('characters/joe')).toMatchObject({ kind: 'mortal' });
  });

  it('takes back the export of a rich campaign as unchanged', async () => {
    await api.post('places', { name: 'Abbey', holyGround: true, latitude: 56.871 });
    await api.post('places', { name: 'Abbey', visibility: 'storyteller', tags: ['ruin'] });
    await api.addCharacters('Kane', 'Kane', 'Nobody', {
      name: 'Joe',
      kind: 'mortal',
      biography: '',
    });
    await api.addCharacters({
      name: '=Connor',
      kind: 'pre-immortal',
      born: 'c. 1518',
      publicKind: 'mortal',
      aliases: [
        { name: 'Nash; R.', from: '1960' },
        { name: 'Adrian', visibility: 'watchers' },
      ],
      firstDeath: { date: '1536', place: 'abbey', manner: 'Run through' },
      teachers: [
        { character: 'kane', from: '1540' },
        { character: 'kane', from: '1550' },
        { character: 'kane-2', visibility: 'storyteller' },
      ],
    });
    const first = { victim: 'kane', victor: 'connor', place: 'abbey', holyGround: false };
    await api.post('beheadings', { ...first, bystanders: ['joe'], victorVisibility: 'watchers' });
    await api.post('beheadings', { victim: 'kane-2', victor: 'nobody', date: '1994' });
    await api.post('chronicles', { title: 'Notes', subject: 'connor' });
    for (const body of ['One\n', 'Two']) {
      await api.post('chronicles/notes/entries', {
        title: 'Seen',
        body,
        author: 'joe',
        confidence: 0.5,
      });
    }
    const logged = await api.countEvents();
    const sizes = { characters: 5, beheadings: 2, teachers: 3, places: 2, entries: 2 };
    for (const [type, rows] of Object.entries(sizes)) {
      const report = await load(type, await api.get(`export?type=${type}`));
      expect([type, report.problems, counts(report)]).toEqual([type, [], [0, 0, rows, 0]]);
    }
    expect(await api.countEvents()).toBe(logged);
  });
});

describe('stored values', () => {
  it('stay where a cell is blank, unless blanks=clear', async () => {
    const head = 'name,aliases,born,first death,teachers,tags,bio,gm notes';
    await load('characters', head, 'Ada,The Smith,1500,1530,Mira,exile,A smith.,A spy.');
    const logged = await api.countEvents();
    const blank = [head, 'Ada,,,,,,,'];
    expect(await load('characters', ...blank)).toMatchObject({ unchanged: 1, keptValues: 7 });
    expect(await api.countEvents()).toBe(logged);
    expect(changes(await load('characters&blanks=clear', ...blank))).toEqual(
      [
        [2, 'Ada', 'aliases', 'The Smith', null],
        [2, 'Ada', 'born', '1500', null],
        [2, 'Ada', 'biography', 'A smith.', null],
        [2, 'Ada', 'storytellerNotes', 'A spy.', null],
        [2, 'Ada', 'tags', 'exile', null],
        [2, 'Ada', 'teachers', 'Mira', null],
        [2, 'Ada', 'firstDeath', '1530', null],
      ].sort(),
    );
    expect(await api.get('characters/ada')).toMatchObject({
      born: null,
      firstDeath: null,
      teachers: [],
    });
  });

  it.each([
    [
      'beheadings',
      'victim,victor,date,place,holy,partners,notes',
      'Ada,',
      'Bram,1985,Glen,yes,Cy,Rain',
    ],
    ['teachers', 'pupil,teacher,from,to', 'Ada,Mira,', '1520,1530'],
    ['places', 'name,holy,lat,lon', 'Glen,', 'yes,56,-5'],
    ['entries', 'subject,title,date,body,author,confidence', 'Ada,Seen,', '1985,At home,Joe,high'],
  ])('of %s stay where a cell is blank', async (type, head, key, values) => {
    await load(type, head, key + values);
    const blank = [head, key + values.replace(/[^,]/g, '')];
    const count = values.split(',').length;
    expect(await load(type, ...blank)).toMatchObject({
      unchanged: 1,
      keptValues: count,
      changes: [],
    });
    await load(`${type}&blanks=clear`, ...blank);
    expect(await load(type, ...blank)).toMatchObject({ unchanged: 1, keptValues: 0 });
  });

  it('of a beheading can be filled in or narrowed, but not contradicted', async () => {
    const head = 'victim,victor,date,place,partners';
    const stored = [
      'Ada,Bram,1985,,',
      'Bo,Bram,1985,Glen,Cy',
      'Dee,,c. 1700,,',
      'Eve,Bram,1985-03,,',
      'Fay,nobody,,,',
    ];
    await load('beheadings', head, ...stored);
    const rows = [
      head,
      'Ada,Cy,1622,,',
      'Bo,Bram,1985,Paris,Gil',
      'Dee,Cy,1702,Glen,Gil',
      'Eve,unknown,1985,,',
      'Fay,Cy,,,',
    ];

    const report = await load('beheadings&onError=skip&dryRun=true', ...rows);
    expect(faults(report)).toEqual(
      [
        [2, 'victor'],
        [2, 'date'],
        [3, 'place'],
        [3, 'partners'],
        [6, 'victor'],
      ].map((at) => [...at, 'contradicts-stored']),
    );
    expect(report.problems[0].detail).toMatch(/of Ada .*"Bram".*"Cy".*overwrite=true/);
    expect(report).toMatchObject({ updated: 1, unchanged: 1, skipped: 3, keptValues: 2 });
    expect(changes(report)).toEqual(
      [
        [4, 'Dee', 'date', 'c. 1700', '1702'],
        [4, 'Dee', 'victor', null, 'Cy'],
        [4, 'Dee', 'place', null, 'Glen'],
        [4, 'Dee', 'partners', null, 'Gil'],
      ].sort(),
    );
  });

  it('are not replaced by a row that may be about a namesake, but by one with the slug', async () => {
    await load('characters', 'name,born,first death,teachers,aliases', 'Kane,1200,1230,Mira,Cain');
    await load('places', 'name,lat,lon', 'Paris,48.9,2.35');
    const row = '1950,1980,Bram,Abel';
    const refusal = await load(
      'characters',
      'name,born,first death,teachers,aliases',
      `Kane,${row}`,
    );
    expect(refusal.problems.map(({ column }: Json) => column).sort()).toEqual([
      'aliases',
      'born',
      'first death',
    ]);
    expect(faults(await load('characters', 'name,teachers', 'Kane,Bram'))).toEqual([
      [2, 'teachers', 'contradicts-stored'],
    ]);
    expect(faults(await load('places', 'name,lat,lon', 'Paris,48.86,-95.5'))).toEqual([
      [2, 'lon', 'contradicts-stored'],
    ]);
    const edit = await load(
      'characters',
      'name,slug,born,first death,teachers,aliases',
      `Kane,kane,${row}`,
    );
    expect(edit).toMatchObject({ updated: 1, changedValues: 4, problems: [] });
  });

  it('are listed up to a limit, replaced ones first, and long texts where they differ', async () => {
    const names = Array.from({ length: LIMITS.importChanges / 2 }, (_, index) => `Place ${index},`);
    const long = 'x'.repeat(LIMITS.changedTextLength);
    await load('places', 'name,lat', ...names, 'Last,1');
    const filled = names.map((name) => `${name}1,1`);
    const report = await load('places&dryRun=true', 'name,lat,lon', ...filled, 'Last,1.05,');
    expect(report.changedValues).toBe(LIMITS.importChanges + 1);
    expect(report.changes).toHaveLength(LIMITS.importChanges);
    expect(report.changes.at(-1)).toMatchObject({ field: 'latitude', before: '1', after: '1.05' });
    await load('characters', 'name,bio', `Ada,${long} lived`);
    expect((await load('characters', 'name,bio', `Ada,${long} died`)).changes).toMatchObject([
      { before: expect.stringMatching(/^…x{39} lived$/), after: expect.stringMatching(/x died$/) },
    ]);
  });
});

describe('secrets', () => {
  it('are obeyed either way round, and a blank never reveals', async () => {
    await load('characters', 'Name,Private', 'Ada,yes', 'Bo,yes', 'Cy,', 'Dee,');
    await load('characters', 'Name,Private', 'Ada,', 'Bo,no');
    await load('characters', 'Name,Public', 'Cy,', 'Eve,x', 'Fay,');
    expect((await api.get('export?type=characters&as=public')).match(/^[A-Z]\w+/gm)).toEqual([
      'Bo',
      'Dee',
      'Eve',
    ]);
    const refusal = await load('characters&onError=skip', 'Name,Secret', 'Gil,Is a spy', 'Hal,');
    expect(faults(refusal)).toEqual([[2, 'Secret', 'unclear-secrecy']]);
  });

  it.each(['as written', 'reversed'])(
    'cover what only secret beheadings name, with rows %s',
    async (order) => {
      await api.addCharacters({ name: 'Ulric', visibility: 'storyteller' });
      const rows = [
        'Ada,Bram,Crypt,,storyteller,',
        'Bo,Cy,Glen,,storyteller,',
        'Dee,Cy,Glen,,watchers,',
        'Eve,Fay,Quay,Gil,,storyteller',
        'Hal,Ulric,,,,',
        'Ulric,Ivo,,,,',
        'Bram,Bram,Crypt,,public,',
      ];
      const head = 'victim,victor,place,partners,visibility,victor visibility';
      await load(
        'beheadings&onError=skip',
        head,
        ...(order === 'reversed' ? rows.reverse() : rows),
      );
      expect({ ...(await visibilities()), ...(await visibilities('places')) }).toEqual({
        ...Object.fromEntries(
          'Ada Bram Bo Fay Gil Ulric Ivo Crypt'.split(' ').map((name) => [name, 'storyteller']),
        ),
        ...{ Cy: 'watchers', Dee: 'watchers', Glen: 'watchers' },
        ...{ Eve: 'public', Hal: 'public', Quay: 'public' },
      });
    },
  );

  it('stay when a row does not know a hidden victor, or replaces one', async () => {
    await api.addCharacters({ name: 'Ulric', visibility: 'storyteller' });
    const rows = ['Ada,Bram,,yes', 'Bo,Ulric,Ulric laughed.,'];
    await load('beheadings', 'victim,victor,notes,victor hidden', ...rows);
    const shown = await api.get('export?type=beheadings&as=public');
    expect(await load('beheadings', shown)).toMatchObject({ unchanged: 2, changes: [] });
    await load('beheadings&overwrite=true', 'victim,victor', 'Bo,Cy');
    expect(await api.get('export?type=beheadings&as=public')).toBe(shown);
    expect(await visibilities()).toMatchObject({ Cy: 'storyteller' });
  });

  it('cover teachers, also one whose own row is skipped', async () => {
    await load(
      'characters&onError=skip',
      'name,teachers,born,private',
      'Ada,Bo; Cy; Dee,,',
      'Bo,Eve,,yes',
      'Cy,,someday,yes',
    );
    await load('teachers', 'pupil,teacher,gm only', 'Fay,Gil,yes', 'Fay,Hal,no');
    await load('characters&onError=skip', 'name,teachers,private', 'Ivo,Jo,', 'Jo,,,yes');
    const hidden = Object.entries(await visibilities()).filter(([, level]) => level !== 'public');
    expect(hidden.map(([name]) => name).sort()).toEqual(['Bo', 'Cy', 'Eve', 'Gil', 'Jo']);
  });

  it('cover the subjects, authors and chronicles of entries', async () => {
    const head = 'subject,title,author,visibility';
    await load(
      'entries',
      head,
      'Ada,One,Joe,storyteller',
      'Bo,Two,Ian,',
      'Cy,Three,Joe,gm',
      'Cy,Four,,public',
    );
    const levels = { Ada: 'storyteller', Bo: 'watchers', Cy: 'public' };
    expect(await visibilities()).toEqual({ ...levels, Joe: 'storyteller', Ian: 'watchers' });
    expect(await visibilities('chronicles')).toEqual(levels);
    expect(faults(await load('entries', head, 'Bo,Five,,public'))).toEqual([
      [2, 'visibility', 'stays-hidden'],
    ]);
    expect(await visibilities('chronicles')).toEqual(levels);
  });

  it('cover a deed after the present, and its people, unless the row says otherwise', async () => {
    await api.patch('', { present: '1990' });
    const report = await load(
      'beheadings',
      'victim,victor,date,visibility',
      'Ada,Bram,1995,',
      'Bo,,1995,public',
      'Cy,,1990,',
    );
    expect(faults(report)).toEqual([[2, 'date', 'planned']]);
    expect(await visibilities()).toEqual({
      Ada: 'storyteller',
      Bram: 'storyteller',
      Bo: 'public',
      Cy: 'public',
    });
    expect((await api.all('beheadings?sort=entry')).map((one) => one.visibility)).toEqual([
      'storyteller',
      'public',
      'public',
    ]);
    expect(faults(await load('characters', 'name,first death', 'Dee,1999'))).toEqual([
      [2, 'first death', 'planned'],
    ]);
    expect(await api.get('export?type=characters&as=public')).not.toContain('1999');
  });
});
