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

describe('deaths and groups in a file of characters', () => {
  const RULERS = [
    'no,name,name.full,birth,death,cause,killer,dynasty,era',
    '1,Aldric,ALDRICVS,0060-02-03,0012-05-06,Poison,Wife,Lost,Early',
    '2,Berin,BERINVS,0010-01-01,0069-03-04,Natural Causes,Disease,Oak,Early',
    '3,Corvin,CORVINVS,0030-05-05,0090-01-02,Natural Causes,Disease,Oak,Late',
    '4,Dara,DARA,,0120-01-01,Battle,Unknown,Ash,Late',
  ];

  it('imports mortals, and leaves nothing of one who dies before their birth', async () => {
    const query = 'characters&kind=mortal&map=dynasty:groups&keep=all&onError=skip';
    const report = await load(query, ...RULERS);
    expect([counts(report), faults(report), report.ignoredColumns]).toEqual([
      [3, 0, 0, 1],
      [[2, 'death', 'timeline-conflict']],
      [],
    ]);
    expect(await api.names('characters')).toEqual(['Berin', 'Corvin', 'Dara']);
    expect(await api.names('groups')).toEqual(['Oak', 'Ash']);
    expect(await api.names('characters?group=oak')).toEqual(['Berin', 'Corvin']);
    expect(await api.all('deaths?cause=natural causes')).toHaveLength(2);
    expect(await api.names('characters?asOf=69&status=alive&uncertain=false')).toEqual(['Corvin']);
    expect((await api.get('characters/berin')).fields).toEqual({
      no: 2,
      'name.full': 'BERINVS',
      killer: 'Disease',
      era: 'Early',
    });
    expect(counts(await load(query, ...RULERS))).toEqual([0, 0, 3, 1]);
  });

  it('finds a killer further down, and amends or clears a death', async () => {
    const head = 'name,kind,died,cause of death,place of death,killed by';
    await load('characters', head, 'Ada,mortal,1990,Shot,Paris,Bram', 'Bram,mortal,,,,');
    expect((await api.get('characters/ada')).died).toMatchObject({
      cause: 'Shot',
      place: { name: 'Paris' },
      killer: { slug: 'bram' },
    });
    expect(faults(await load('characters', 'name,died', 'Ada,1991'))).toEqual([
      [2, 'died', 'contradicts-stored'],
    ]);
    expect((await load('characters', 'name,died', 'Ada,May 1990')).changes).toMatchObject([
      { field: 'died', after: 'May 1990' },
    ]);
    await load('characters&blanks=clear', 'name,died', 'Ada,');
    expect((await api.get('characters/ada')).died).toBeNull();
  });

  it("refuses an immortal's death unless the row insists, and leaves a beheading alone", async () => {
    const refused = await load('characters', 'name,died', 'Kane,1990');
    expect(refused.problems).toMatchObject([
      { column: 'died', detail: expect.stringContaining('kind=mortal') },
    ]);
    expect(counts(await load('characters', 'name,died,death kind', 'Kane,1990,death'))).toEqual([
      1, 0, 0, 0,
    ]);
    await load('beheadings', 'victim,victor,date', 'Fasil,Connor,1985');
    expect(counts(await load('characters', 'name,died,cause', 'Fasil,1985,beheading'))).toEqual([
      0, 0, 1, 0,
    ]);
    expect(faults(await load('characters', 'name,died', 'Fasil,1999'))).toEqual([
      [2, 'died', 'timeline-conflict'],
    ]);
  });

  it('makes a group as secret as its rows, and keeps a hidden membership that a list omits', async () => {
    await load('characters', 'name,groups,secret', 'Ada,"Smiths, Bards",no', 'Bram,Hunters,yes');
    expect(await (await api.withRole('player')).names('groups')).toEqual(['Smiths', 'Bards']);
    await api.post('groups/hunters/members', { character: 'ada' });
    await load('characters', 'name,slug,groups', 'Ada,ada,Bards');
    expect((await api.get('characters/ada')).groups.map(({ group }: Json) => group.name)).toEqual([
      'Bards',
      'Hunters',
    ]);
  });
});

it('imports deaths, aliases and diaries from files of their own', async () => {
  const deaths = ['Name,Year,Cause,Killed by,Notes', 'Ada,1990,Shot,Bram,', 'Bram,1995,,,'];
  expect(counts(await load('deaths', ...deaths))).toEqual([2, 0, 0, 0]);
  expect(await api.names('characters?kind=mortal')).toEqual(['Ada', 'Bram']);
  const noted = await load('deaths&onError=skip', 'name,notes', 'Ada,Sad', 'Ada,Glad');
  expect(faults(noted)).toEqual([[3, 'name', 'duplicate-row']]);
  expect(noted.changes).toMatchObject([{ record: { kind: 'death' }, after: 'Sad' }]);
  expect(faults(await load('first-deaths', 'name,date', 'Ada,1950'))).toEqual([
    [2, 'date', 'impossible-deed'],
  ]);
  expect(faults(await load('aliases', 'name,alias', 'Ada,Al', 'Cy,Si', ',Bo'))).toEqual([
    [3, 'name', 'unknown-reference'],
    [4, 'name', 'missing-value'],
  ]);
  const watched = await load('beheadings', 'victim,bystanders', 'Kane,Ed (40 ft)');
  expect(faults(watched)).toEqual([[2, 'bystanders', 'invalid-value']]);
  await load('entries', 'subject,title,diary', 'Ada,Today,yes');
  expect(await api.all('characters/ada/diary?as=ada')).toMatchObject([
    { visibility: 'storyteller', author: { name: 'Ada' } },
  ]);
});

it('warns of the continuity problems that an import causes, from either side', async () => {
  const listed = async () => (await api.all('continuity')).map(({ detail }) => detail);
  await load('characters', 'name,born', 'Ada,1900', 'Bram,1800');
  const ball = ['title,date,people', 'Ball,1850,Ada; Bram'];
  const { warnings } = await load('story-events&dryRun=true', ...ball);
  expect(warnings).toEqual(['The story event "Ball" (1850) is before the birth of Ada (1900).']);
  expect((await load('story-events', ...ball)).warnings).toEqual(warnings);
  const killed = await load('beheadings', 'victim,date', 'Bram,1840');
  const twin = await load('characters', 'name,slug,origin', 'Ada,ada,York', 'Ada,other,');
  expect([...killed.warnings, ...warnings, ...twin.warnings]).toEqual(await listed());
  expect(await listed()).toHaveLength(3);
});

describe('keeping columns', () => {
  it('reads numbers and flags only where nothing is lost', async () => {
    const cells = [
      '12',
      '-1.5',
      'Yes',
      'no',
      '007',
      '1.10',
      '12345678901234567',
      '"1,5"',
      '1e3',
      '',
    ];
    await load(
      'places&keep=all',
      `name,${cells.map((_cell, at) => `c${at}`).join()}`,
      `Paris,${cells.join()}`,
    );
    expect(Object.values((await api.get('places/paris')).fields)).toEqual([
      12,
      -1.5,
      true,
      false,
      '007',
      '1.10',
      '12345678901234567',
      '1,5',
      '1e3',
    ]);
  });

  it('keeps the named headers as written, and refuses one that the file lacks', async () => {
    const file = ['name,"Actor, voice",Ep.,Other', 'Ada,Bo,3,x'];
    expect((await load('characters&keep=actor, voice,ep', ...file)).ignoredColumns).toEqual([
      'Other',
    ]);
    expect((await api.get('characters/ada')).fields).toEqual({ 'Actor, voice': 'Bo', 'Ep.': 3 });
    expect(faults(await load('characters&keep=Season', ...file))).toEqual([
      [1, 'Season', 'missing-column'],
    ]);
  });

  it('never makes a public field of what may be secret', async () => {
    for (const [query, header, cell] of [
      ['all', 'Secret identity', 'Spy'],
      ['GM notes', 'GM notes', 'Spy'],
      ['all', 'Status', 'hidden'],
      ['all', 'Remark', 'GM only: a spy'],
    ] as const) {
      const report = await load(`characters&keep=${query}`, `name,${header}`, `Ada,${cell}`);
      expect(report.problems).toMatchObject([{ code: 'unclear-secrecy' }]);
    }
    expect(faults(await load('characters&keep=all', 'name,Remark', 'Ada,a %%spy%%'))).toEqual([
      [2, 'Remark', 'invalid-value'],
    ]);
    await load(
      'characters&keep=all',
      'name,Private,GM notes,secret field.Weakness',
      'Ada,no,Spy,Cats',
    );
    expect((await api.get('characters/ada')).fields).toEqual({ Weakness: 'Cats' });
    expect((await (await api.withRole('watcher')).get('characters/ada')).fields).toEqual({});
  });

  it('annotates a beheading without judging it again', async () => {
    await load('beheadings', 'victim,victor', 'Fasil,Connor');
    const report = await load(
      'beheadings&keep=Episode',
      'victim,tags,source,Episode',
      'Fasil,film,"Notes, p. 3",1',
    );
    expect(report.changes.map(({ field }: Json) => field)).toEqual([
      'tags',
      'sources',
      'field.Episode',
    ]);
    expect((await api.all('events')).at(-1).type).toBe('deed.annotated');
    expect(await api.all('beheadings')).toMatchObject([
      { sources: ['Notes, p. 3'], fields: { Episode: 1 } },
    ]);
  });
});

describe('the column "known to"', () => {
  it('hides a new row from all but those named, and still takes a role', async () => {
    await load('characters', 'name,known to', 'Ada,Bram', 'Bram,', 'Cy,Watchers');
    expect(await (await api.withRole('player', ['bram'])).names('characters')).toEqual([
      'Ada',
      'Bram',
    ]);
    expect(await (await api.withRole('watcher')).names('characters')).toEqual(['Bram', 'Cy']);
    const many = Array.from({ length: 51 }, (_none, index) => `Spy ${index}`).join(';');
    expect(faults(await load('places', 'name,known to', 'Den,yes', `Inn,${many}`))).toEqual([
      [2, 'known to', 'invalid-value'],
      [3, 'known to', 'invalid-value'],
    ]);
  });
});
