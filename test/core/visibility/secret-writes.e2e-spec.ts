import type { Client } from '../../support/client.js';
import { TINY_PNG } from '../../support/images.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;
let player: Client;

const HIDDEN = { visibility: 'storyteller' };
const NOTED = { notes: 'By [[Connor]].', tags: ['Hush'], sources: ['Hush'], fields: { By: 'x' } };
const LISTS = [
  ...['characters', 'places', 'deeds', 'deaths', 'duels', 'reports', 'entries', 'story-events'],
  ...['relationships', 'groups', 'characters/connor/backlinks', 'deeds?tag=hush'],
  ...['deeds?character=kane', 'characters?place=paris', 'search?q=hush'],
];

beforeAll(async () => {
  game = await service.admin.newCampaign({ present: '2000', secretFields: ['Weakness'] });
  await game.addCharacters('Connor', 'Kane', 'Fitz', 'Amanda');
  await game.post('places', { name: 'Paris' });
  await game.post('chronicles', { title: 'File', subject: 'connor' });
  player = await game.withRole('player', ['connor']);
});

afterEach(async () => expect(await game.get('verify')).toMatchObject({ ok: true }));

const readAll = () => Promise.all(LISTS.map((list) => player.get(list)));

/** Checks that the player reads the same after the writes as before, and is told of no change. */
async function expectUnnoticed(write: () => Promise<unknown>) {
  const { nextCursor } = await player.get('changes?after=now');
  const before = await readAll();
  await write();
  expect(await readAll()).toEqual(before);
  expect((await player.get(`changes?after=${nextCursor}`)).items).toEqual([]);
}

async function create(list: string, body: object) {
  return `${list}/${(await game.post(list, body)).id}`;
}

it('merges a hidden character into one who is listed later, and moves nobody', async () => {
  await game.addCharacters({ name: 'Double', teachers: ['fitz'], ...HIDDEN });
  await game.put('characters/double/portrait', TINY_PNG);
  const people = ['double', 'fitz', 'kane'];
  const body = '[[Double|A man]] came.';
  await game.post('story-events', { title: 'Party', date: '1900', people, body });
  await game.post('groups', { name: 'Band', members: people });
  await game.post('relationships', { character: 'double', type: 'friend', other: 'connor' });
  const entry = { title: 'Seen', body, mentions: people, author: 'double', visibility: 'public' };
  await game.post('chronicles/file/entries', entry);

  await expectUnnoticed(() => game.post('characters/double/merge', { into: 'kane' }));
});

it('merges a hidden bystander into another, but no victor or partner into one', async () => {
  const hidden = ['Striker', 'Helper', 'Lurker'].map((name) => ({ name, ...HIDDEN }));
  await game.addCharacters('Slan', 'Fasil', ...hidden);
  const bystanders = [{ character: 'lurker', distanceMeters: 1 }, 'fitz', 'amanda'];
  const deed = { date: '1940', bystanders, override: true };
  await game.post('beheadings', { ...deed, victim: 'slan', victor: 'striker' });
  await game.post('beheadings', { ...deed, victim: 'fasil', victor: 'kane', partners: ['helper'] });

  await expectUnnoticed(async () => {
    for (const name of ['striker', 'helper']) {
      const { body } = await game.send('POST', `characters/${name}/merge`, { into: 'amanda' });
      expect(body.code).toBe('merge-conflict');
    }
    await game.post('characters/lurker/merge', { into: 'amanda', override: true });
  });
});

it('merges a hidden place, and restates it in each kind that names one', async () => {
  await game.post('places', { name: 'Lair', ...HIDDEN });
  const at = { place: 'lair', date: '1950', visibility: 'public' };
  const deed = await game.post('characters/amanda/first-death', { ...at, date: '850' });
  const paths = [
    `deeds/${deed.id}`,
    await create('reports', { victim: 'fitz', victor: 'kane', ...at }),
    await create('story-events', { title: 'Rite', people: ['fitz'], ...at }),
    await create('chronicles/file/entries', { title: 'Rite', body: 'Seen.', ...at }),
  ];
  const duel = await create('duels', { combatants: ['fitz', 'amanda'], ...at });
  const cellar = await create('places', { name: 'Cellar', parent: 'lair' });

  await expectUnnoticed(async () => {
    const { id } = await game.post('places/lair/merge', { into: 'paris' });
    for (const place of ['paris', id]) {
      for (const path of paths) expect((await game.patch(path, { place })).place.id).toBe(id);
      await game.patch(cellar, { parent: place });
    }
  });
  await game.post(`${duel}/move-to`, { place: 'paris' });
  expect((await player.get(duel)).place).toBeNull();

  for (const path of paths) {
    await game.patch(path, { place: null });
    await game.patch(path, { place: 'paris' });
    expect((await player.get(path)).place.slug).toBe('paris');
  }
});

it("hides a death's notes with its killer, who may be replaced or merged", async () => {
  const paths: string[] = [];
  for (const killer of ['Poisoner', 'Sniper']) {
    const died = { date: '1990', cause: 'Murder', killer: killer.toLowerCase(), ...NOTED };
    await game.addCharacters({ name: killer, ...HIDDEN });
    const victim = await game.post('characters', { name: 'Victim', kind: 'mortal', died });
    paths.push(`deeds/${victim.died.id}`);
  }
  const masked = { cause: null, killer: null, notes: null, tags: [], sources: [], fields: {} };
  expect(await player.get(paths[0]!)).toMatchObject({ ...masked, victorVisibility: 'public' });

  await expectUnnoticed(async () => {
    const { warnings } = await game.patch(paths[0]!, { killer: 'kane' });
    expect(warnings).toEqual([
      expect.stringContaining('who did it is now known only to the Storyteller'),
    ]);
    await game.post('characters/sniper/merge', { into: 'kane' });
  });
  await game.patch(paths[0]!, { victorVisibility: 'public' });
  await game.patch(paths[1]!, { knownTo: ['connor'] });
  for (const path of paths)
    expect(await player.get(path)).toMatchObject({
      ...NOTED,
      cause: 'Murder',
      killer: { slug: 'kane' },
    });
});

it("hides a death's cause with its killer, also when an import replaces the killer", async () => {
  await game.addCharacters({ name: 'Strangler', ...HIDDEN });
  const died = { date: '1992', cause: 'Garrotte', killer: 'strangler', ...NOTED };
  const victim = await game.post('characters', { name: 'Lou', kind: 'mortal', died });
  for (const path of ['search?q=garrotte', 'deaths?cause=garrotte', 'characters?cause=garrotte'])
    expect([(await game.get(path)).total, (await player.get(path)).total]).toEqual([1, 0]);
  expect((await player.get('characters/lou')).died).toMatchObject({
    id: victim.died.id,
    cause: null,
  });
  expect(JSON.stringify(await player.get('stats?of=deaths&by=cause'))).not.toMatch(/garrotte/i);

  await expectUnnoticed(async () => {
    await game.post('import?type=characters&overwrite=true', 'name,killed by\nLou,Kane');
    expect((await game.get('characters/lou')).died.killer.slug).toBe('kane');
  });
});

it("shows a death's notes once its killer is revealed", async () => {
  await game.addCharacters({ name: 'Horton', ...HIDDEN });
  const died = { date: '1993', killer: 'horton', ...NOTED };
  const victim = await game.post('characters', { name: 'Ian', kind: 'mortal', died });
  await game.patch('characters/horton', { knownTo: ['connor'] });
  expect(await player.get(`deeds/${victim.died.id}`)).toMatchObject(NOTED);
});

it('replaces the hidden side of a relationship', async () => {
  await game.addCharacters({ name: 'Lover', knownTo: ['fitz'], ...HIDDEN });
  const path = await create('relationships', { character: 'lover', type: 'lover', other: 'kane' });

  await expectUnnoticed(async () => {
    const kept = await game.patch(path, { character: 'amanda' });
    expect(kept).toMatchObject({ ...HIDDEN, knownTo: [{ slug: 'fitz' }] });
    expect(kept.warnings).toHaveLength(2);
  });
  await game.patch(path, { visibility: 'public' });
  expect((await player.get(path)).character.slug).toBe('amanda');
});

it('makes a secret pre-immortal of a mortal whom the player knew while hidden', async () => {
  await game.addCharacters({ name: 'Richie', kind: 'mortal', knownTo: ['connor'], ...HIDDEN });
  await game.patch('characters/richie', { visibility: 'public' });

  const nature = { kind: 'pre-immortal', publicKind: 'mortal', kindVisibility: 'storyteller' };
  await expectUnnoticed(() => game.patch('characters/richie', nature));
});

it('edits what is secret within open records', async () => {
  await game.addCharacters(
    { name: 'Spy', ...HIDDEN },
    { name: 'Joe', kind: 'mortal', born: '1950' },
  );
  const event = await create('story-events', { title: 'Wake', date: '1995', people: ['joe'] });
  await game.post('groups', { name: 'Regulars', members: ['joe'], description: 'With [[Spy]].' });

  await expectUnnoticed(async () => {
    await game.patch(event, { people: ['spy', 'joe'], body: '%%[[Connor]] hush.%%' });
    await game.post('groups/regulars/members', { character: 'connor', ...HIDDEN });
    await game.patch('characters/joe', {
      fields: { Weakness: 'Hush' },
      died: { date: '1999', place: 'paris', killer: 'kane', ...HIDDEN },
    });
    await game.patch('places/paris', { aliases: [{ name: 'Hush', from: '1900', ...HIDDEN }] });
    await game.patch('characters/spy', { name: 'Hush Spy', knownTo: ['kane'] });
    await game.delete('characters/spy');
  });
});

it("keeps an entry's secret field for the Storyteller when a Watcher deletes it", async () => {
  const watcher = await game.withRole('watcher');
  const { id } = await watcher.post('chronicles/file/entries', { title: 'Slip', body: 'Oops.' });
  const path = `chronicles/file/entries/${id}`;
  await game.patch(path, { fields: { Weakness: 'Pride' } });

  await watcher.delete(path);
  expect((await watcher.send('GET', path)).status).toBe(404);
  expect(await game.get(path)).toMatchObject({ ...HIDDEN, fields: { Weakness: 'Pride' } });
});
