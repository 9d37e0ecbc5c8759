import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let api: Client;
beforeEach(async () => {
  api = await service.admin.newCampaign();
});
afterEach(async () => {
  expect(await api.get('verify')).toMatchObject({ ok: true });
});

const load = async (query: string, ...lines: string[]) =>
  (await api.send('POST', `import?type=${query}`, lines.join('\n'), { 'content-type': 'text/csv' }))
    .body;
const counts = ({ created, updated, unchanged, skipped }: Json) => [
  created,
  updated,
  unchanged,
  skipped,
];
const faults = ({ problems }: Json) =>
  problems.map(({ row, column, code }: Json) => [row, column, code]);
const slugs = async (list = 'characters') => (await api.all(list)).map(({ slug }) => slug);
const events = async () => (await api.get('verify')).events;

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
    const logged = await events();
    const again = await load('beheadings&onError=skip', ...KILLS);
    expect(counts(again)).toEqual([0, 0, 3, 4]);
    expect(again.problems.map(({ row }: Json) => row)).toEqual([3, 4, 5, 8]);
    expect(await events()).toBe(logged);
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
    const report = await load('beheadings', 'victim,victor,notes,visibility', 'Kane,Duncan,,');
    expect(counts(report)).toEqual([0, 1, 0, 0]);
    expect(await api.get(`beheadings/${id}`)).toMatchObject({
      victor: { slug: 'duncan' },
      date: { value: '1994' },
      bystanders: [{ character: { slug: 'alex' } }],
      seed,
      notes: null,
      visibility: 'watchers',
    });
  });

  it('warns of a new name that reads as several people, or as none', async () => {
    await api.addCharacters('Connor', 'Duncan', 'Bonnie & Clyde');
    const doubtful = ['Connor; Methos', 'Amanda and Nick', 'Connor, Duncan', '(Unknown)', 'No one'];
    const sound = ['Bonnie & Clyde', 'Duncan, King of Scots', 'The Unknown Soldier', 'unknown'];
    const rows = [...doubtful, ...sound].map((victor, index) => `Foe ${index},"${victor}"`);

    expect(faults(await load('beheadings', 'victim,victor', ...rows))).toEqual(
      doubtful.map((_victor, index) => [index + 2, 'victor', 'doubtful-name']),
    );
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
  it('links teachers whose rows come later, and updates by slug or else by name', async () => {
    const rows = ['name,slug,teachers,origin', 'Duncan,,Connor; Tak Ne,Glen', 'Connor,mac,,Glen'];
    expect(counts(await load('characters', ...rows))).toEqual([2, 0, 0, 0]);
    expect((await api.get('characters/duncan')).teachers).toMatchObject([
      { character: { slug: 'mac' } },
      { character: { slug: 'tak-ne' } },
    ]);
    const report = await load('characters', 'name,slug,origin', 'DUNCAN,,', 'Nash,mac,Glen');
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
    expect(counts(await load('teachers', 'pupil,teacher,from', 'Duncan,Connor,1626'))).toEqual([
      0, 1, 0, 0,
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
    const report = await load('entries', head, 'Duncan,Seen,1992,On a barge,Joe');
    expect(counts(report)).toEqual([0, 1, 0, 0]);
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
    const logged = await events();
    const sizes = { characters: 5, beheadings: 2, teachers: 3, places: 2, entries: 2 };
    for (const [type, rows] of Object.entries(sizes)) {
      const report = await load(type, await api.get(`export?type=${type}`));
      expect([type, report.problems, counts(report)]).toEqual([type, [], [0, 0, rows, 0]]);
    }
    expect(await events()).toBe(logged);
  });
});
