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

describe('importing relationships', () => {
  const FILE = [
    'Source,Relation,Target,Since',
    'Ada,wife,Bram,1990',
    'Bram,husband,Ada,1990',
    'Ada,rival,Cy,',
  ];

  it('stores one from either side once, and fills in what was unknown', async () => {
    expect(counts(await load('relationships', ...FILE))).toEqual([2, 0, 1, 0]);
    expect(counts(await load('relationships', ...FILE))).toEqual([0, 0, 3, 0]);
    expect(
      counts(await load('relationships', 'character,type,other,from', 'Cy,rival,Ada,1980')),
    ).toEqual([0, 1, 0, 0]);
    expect(await api.all('relationships')).toMatchObject([
      { type: 'wife' },
      { character: { name: 'Ada' }, from: { value: '1980' } },
    ]);
  });

  it('reports each bad row, and adds a period that is listed beside the stored one', async () => {
    await load('relationships', ...FILE);
    const head = 'character,type,other,from,to';
    const report = await load(
      'relationships',
      head,
      'Ada,wife,Bram,2000,',
      'Di,friend,Di,,',
      'Di,friend,Ed,1990,1980',
      'Di,,Ed,,',
    );
    expect(faults(report)).toEqual([
      [2, 'from', 'contradicts-stored'],
      [3, 'other', 'invalid-request'],
      [4, 'to', 'invalid-request'],
      [5, 'type', 'missing-value'],
    ]);
    expect(
      counts(await load('relationships', head, 'Ada,wife,Bram,2000,', 'Ada,wife,Bram,1990,')),
    ).toEqual([1, 0, 1, 0]);
  });
});

describe('importing story events', () => {
  const people = async () =>
    (await api.all('story-events')).map((event) =>
      event.people.map(({ character, role }: Json) => [character.name, role].join(' ').trim()),
    );

  it('makes an event of each row, with roles in parentheses', async () => {
    const file = [
      'Event,When,Where,Who',
      'Duel,1985,Paris,Ada (host); Bram',
      'Duel,1985,Paris,Cy; Di',
    ];
    expect(counts(await load('story-events', ...file))).toEqual([2, 0, 0, 0]);
    expect(counts(await load('story-events', ...file))).toEqual([0, 0, 2, 0]);
    expect(
      counts(await load('story-events', 'title,date,people', 'Duel,May 1985,Cy; Di; Ed')),
    ).toEqual([0, 1, 0, 0]);
    expect(await people()).toEqual([
      ['Ada host', 'Bram'],
      ['Cy', 'Di', 'Ed'],
    ]);
  });

  it('joins the rows of one event if the file has a column about one person', async () => {
    const file = [
      'title,date,person,role,person hidden',
      'Ball,1800,Ada,guest,no',
      'Ball,1800,Bram,spy,yes',
    ];
    await load('story-events', ...file);
    expect(counts(await load('story-events', ...file))).toEqual([0, 0, 2, 0]);
    expect(await people()).toEqual([['Ada guest', 'Bram spy']]);
    expect(await (await api.withRole('watcher')).names('characters')).toEqual(['Ada']);
    const other = ['title,date,people', 'Ball,1800,Cy'];
    expect(faults(await load('story-events', ...other))).toEqual([
      [2, 'people', 'contradicts-stored'],
    ]);
    await load('story-events&overwrite=true', ...other);
    expect(await people()).toEqual([['Bram spy', 'Cy']]);
  });

  it('keeps a plan secret, and refuses an end before the start', async () => {
    await api.patch('', { present: '1990' });
    const report = await load(
      'story-events&onError=skip',
      'title,date,until',
      'Raid,2000,',
      'Siege,1900,1800',
    );
    expect(faults(report)).toEqual([
      [2, 'date', 'planned'],
      [3, 'until', 'invalid-request'],
    ]);
    expect(await api.all('story-events')).toMatchObject([{ visibility: 'storyteller' }]);
  });
});

describe('importing groups', () => {
  const members = async (slug: string) =>
    (await api.get(`groups/${slug}`)).members.map(({ character, role, from }: Json) => [
      character.name,
      role,
      from?.value,
    ]);

  it('takes a list of members, or a row for each', async () => {
    await load('groups', 'Group,Members', 'Smiths,Ada; Bram (chief)', 'Watchers,');
    const file = [
      'Name,Clan,Rank,Joined',
      'Ada,Smiths,scribe,1900',
      'Ada,Smiths,elder,1950',
      'Cy,Smiths,,',
    ];
    expect(counts(await load('groups', ...file))).toEqual([2, 1, 0, 0]);
    expect(counts(await load('groups', ...file))).toEqual([0, 0, 3, 0]);
    expect(await api.names('groups')).toEqual(['Smiths', 'Watchers']);
    expect(await members('smiths')).toEqual([
      ['Ada', 'scribe', '1900'],
      ['Bram', 'chief', undefined],
      ['Ada', 'elder', '1950'],
      ['Cy', null, undefined],
    ]);
  });

  it('keeps a group secret if only a skipped row says so', async () => {
    const file = [
      'group,member,from,visibility',
      'Hunters,Ada,never,storyteller',
      'Hunters,Bram,,',
    ];
    expect(counts(await load('groups&onError=skip', ...file))).toEqual([1, 0, 0, 1]);
    const watcher = await api.withRole('watcher');
    expect([await watcher.names('groups'), await watcher.names('characters')]).toEqual([[], []]);
  });

  it('refuses a row that disagrees about its group', async () => {
    const report = await load(
      'groups',
      'group,member,description',
      'Smiths,Ada,Old',
      'Smiths,Bram,New',
    );
    expect(faults(report)).toEqual([[3, 'description', 'duplicate-row']]);
  });
});

describe('exports of every type', () => {
  const LISTS = ['groups', 'relationships', 'story-events', 'entries', 'characters', 'places'];
  const TYPES = ['deaths', 'first-deaths', 'beheadings', ...LISTS, 'teachers', 'aliases'];
  const hidden = { visibility: 'storyteller', knownTo: ['ada'] };
  const noted = {
    tags: ['one, two'],
    sources: ['Notes; p. 3', 'https://example.org/a|b'],
    fields: {
      'No.': 7,
      Code: '7',
      Sum: '=1+1',
      Said: 'yes',
      Seen: false,
      Debt: -2,
      Big: 2 ** 52,
      Gap: '',
      Weakness: 'SECRET cats',
    },
  };

  beforeEach(async () => {
    await api.patch('', { secretFields: ['Weakness'] });
    await api.addCharacters(
      'Ada',
      'Fasil',
      { name: 'SECRET Kell', ...hidden },
      { name: 'Cy (the Tall)', teachers: [{ character: 'ada', ...hidden }], ...noted },
    );
    await api.post('places', { name: 'SECRET Den', ...hidden });
    const aliases = [
      { name: 'Old', to: '400' },
      { name: 'SECRET name', from: '1900', ...hidden },
    ];
    const texts = { storytellerNotes: 'SECRET', description: 'Big. %%SECRET%%' };
    await api.post('places', { name: 'Paris', aliases, ...texts, ...noted });
    const told = { notes: 'Sad. %%SECRET%%', knownTo: ['ada'], ...noted };
    const died = { date: '1990', cause: 'Shot', killer: 'secret-kell', place: 'secret-den' };
    await api.addCharacters(
      { name: 'Bram', kind: 'mortal', died: { ...died, ...told, visibility: 'public' } },
      { name: 'Di', kind: 'pre-immortal', aliases, storytellerNotes: 'SECRET' },
      {
        name: 'Ed',
        died: { ...told, date: '1991', victorVisibility: 'storyteller', override: true },
      },
    );
    const woke = { date: '1970', place: 'paris', manner: 'SECRET fever', violent: false };
    await api.post('characters/di/first-death', { ...woke, ...told });
    await api.post('beheadings', {
      victim: 'fasil',
      victor: 'ada',
      date: '1985',
      bystanders: [{ character: 'cy-the-tall', distanceMeters: 2.5 }, 'secret-kell'],
      ranged: true,
      ...noted,
    });
    for (const body of ['SECRET one', 'SECRET two']) {
      await api.post('characters/ada/diary', { title: 'Today', body });
    }
    await api.post('chronicles', { title: 'Ada', subject: 'ada' });
    await api.post('chronicles/ada/entries', {
      title: 'Seen',
      body: 'Out. %%SECRET%%',
      place: 'paris',
      mentions: ['bram', 'secret-kell'],
      visibility: 'public',
      ...noted,
    });
    await api.post('relationships', {
      character: 'ada',
      type: 'liege',
      inverseType: 'vassal',
      other: 'bram',
      from: '1950',
      notes: 'Sworn',
      ...noted,
    });
    await api.post('relationships', {
      character: 'ada',
      type: 'SECRET lover',
      other: 'fasil',
      ...hidden,
    });
    const spy = { character: 'bram', role: 'SECRET spy', ...hidden };
    await api.post('story-events', {
      title: 'Ball',
      date: '1960',
      place: 'paris',
      people: [spy, { character: 'bram', visibility: 'public', role: null }, 'secret-kell'],
      body: 'Fine. %%SECRET%%',
      ...noted,
    });
    await api.post('story-events', {
      title: 'Ball',
      date: '1960',
      place: 'paris',
      people: ['ada', 'cy-the-tall'],
    });
    await api.post('groups', {
      name: 'Smiths',
      slug: 'forge',
      description: 'Old. %%SECRET%%',
      members: [{ character: 'ada', role: 'chief', from: '1900', to: '1950' }, spy, 'cy-the-tall'],
      ...noted,
    });
    await api.post('groups', { name: 'SECRET Hunters', members: ['ada'], ...hidden });
  });

  /** Lists records without what each campaign chooses for itself. */
  const read = async (client: Client, list: string) => {
    const own = new Set([
      'id',
      'etag',
      'seed',
      'verdict',
      'entry',
      'position',
      'createdAt',
      'updatedAt',
      'chronicle',
    ]);
    const text = JSON.stringify(await client.all(list), (key, value: unknown) =>
      own.has(key) ? undefined : value,
    );
    const label = ({ name, title, type, date }: Json) =>
      String(name ?? title ?? type ?? date.value);
    return (JSON.parse(text) as Json[]).sort((one, other) =>
      label(one).localeCompare(label(other)),
    );
  };

  it('give another campaign the same records, and change nothing in their own', async () => {
    const copy = await service.admin.newCampaign();
    for (const type of TYPES) {
      const file = await api.get(`export?type=${type}&as=storyteller`);
      expect([type, await importLines(copy, type, file)]).toMatchObject([
        type,
        { skipped: 0, ignoredColumns: [] },
      ]);
      expect([type, await load(`${type}&blanks=clear`, file)]).toMatchObject([
        type,
        { created: 0, updated: 0, problems: [] },
      ]);
    }
    for (const list of [...LISTS, 'deeds']) {
      for (const query of [`${list}?as=storyteller`, `${list}?as=ada`, `${list}?as=public`]) {
        expect([query, await read(copy, query)]).toEqual([query, await read(api, query)]);
      }
    }
    expect(await api.get('export?type=characters')).not.toContain('storyteller notes');
    expect((await copy.get('')).secretFields).toEqual(['Weakness']);
    expect(await copy.get('verify')).toMatchObject({ ok: true });
  });

  it('hold no secret for a lesser role, and lose none when imported', async () => {
    for (const type of TYPES) {
      const file = await api.get(`export?type=${type}&as=watchers`);
      expect(file).not.toMatch(/secret|weakness|storyteller|(^|,)=/im);
      const report = await load(`${type}&dryRun=true`, file);
      expect([type, report.created, report.changes]).toEqual([type, 0, []]);
    }
  });
});
