import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Connor', 'Kurgan', 'Ramirez', 'Fasil');
});

afterEach(async () => expect(await game.get('verify')).toMatchObject({ ok: true }));

const kill = (victim: string, victor: string, date: string, more = {}) =>
  game.post('beheadings', { victim, victor, date, ...more });
const merge = (from: string, into: string, query = '') =>
  game.send('POST', `characters/${from}/merge${query}`, { into });
const slugs = (items: Json[]) => items.map(({ character }) => character.slug);

it('makes one record of two, with their names, links and deeds', async () => {
  await game.patch('characters/connor', { born: '1518', tags: ['scot'] });
  const nash = await game.post('characters', {
    name: 'Nash',
    aliases: ['Wallingford'],
    born: '1945',
    occupation: 'Dealer',
    tags: ['new-york'],
    teachers: ['ramirez', 'connor'],
  });
  await game.addCharacters({ name: 'Duncan', teachers: ['nash', 'connor'] });
  const player = await game.withRole('player', ['nash']);
  await kill('fasil', 'nash', '1985-03');
  const finale = await kill('kurgan', 'connor', '1985-04');

  const { status, body } = await merge('nash', 'connor');

  expect(status).toBe(200);
  expect(body).toMatchObject({
    slug: 'connor',
    aliases: [{ name: 'Nash' }, { name: 'Wallingford' }],
    born: { value: '1518' },
    occupation: 'Dealer',
    tags: ['scot', 'new-york'],
    storytellerNotes: 'From the record of Nash:\n- born: 1945',
    heads: 2,
    sheet: { essence: 3 },
    rejudged: [{ id: finale.id }],
  });
  expect(slugs(body.teachers)).toEqual(['ramirez']);
  expect(slugs((await game.get('characters/duncan')).teachers)).toEqual(['connor']);
  expect((await game.get('characters')).total).toBe(5);
  expect((await game.all('keys'))[0].characters).toMatchObject([{ slug: 'connor' }]);
  for (const old of ['nash', nash.id]) {
    expect((await player.get(`characters/${old}`)).slug).toBe('connor');
    expect(slugs(await player.all(`characters/${old}/lineage`))).toEqual(['fasil', 'kurgan']);
  }
});

it('keeps a former slug for the one who stays, through further merges', async () => {
  await merge('fasil', 'ramirez');
  await merge('ramirez', 'connor');

  expect((await kill('kurgan', 'fasil', '1985')).victor.slug).toBe('connor');
  expect((await game.post('characters', { name: 'Fasil' })).slug).toBe('fasil-2');
  expect((await game.patch('characters/connor', { slug: 'fasil' })).slug).toBe('fasil');
});

it('keeps the dice of the deeds that follow', async () => {
  game = await service.admin.newCampaign({ ruleset: 'quickened' });
  await game.addCharacters('Connor', 'Nash', 'Kurgan');
  const { id, verdict } = await kill('kurgan', 'nash', '1985');

  await merge('nash', 'connor');

  expect(verdict.rolls).not.toEqual({});
  expect((await game.get(`beheadings/${id}`)).verdict.rolls).toEqual(verdict.rolls);
});

it('stores nothing in a dry run', async () => {
  await kill('fasil', 'ramirez', '1500');
  const before = await game.all('events');

  expect((await merge('ramirez', 'connor', '?dryRun=true')).body.heads).toBe(1);
  expect(await game.all('events')).toEqual(before);
});

it('brings no secret to light', async () => {
  const { id } = await game.post('characters', {
    name: 'Methos',
    visibility: 'watchers',
    biography: 'The oldest.',
    firstDeath: { date: '3000 BC' },
    teachers: ['ramirez'],
  });
  await game.patch('characters/kurgan', { teachers: ['methos'] });
  await kill('fasil', 'methos', '1985');
  const paths = ['characters', 'characters/methos', `characters/${id}`, 'deeds', 'deeds?limit=1'];
  const read = () =>
    Promise.all(paths.map(async (path) => (await game.as().send('GET', path)).body));
  const before = await read();

  await merge('methos', 'connor');

  expect(await read()).toEqual(before);
  expect(await (await game.withRole('watcher')).get('characters/methos')).toMatchObject({
    slug: 'connor',
    heads: 1,
    aliases: [{ name: 'Methos', visibility: 'watchers' }],
    firstDeath: { date: { label: '3000 BC' } },
  });
  expect((await game.get('characters/connor')).storytellerNotes).toContain('The oldest.');
});

it('keeps one of two First Deaths that agree', async () => {
  await game.patch('characters/connor', { firstDeath: { date: '1536', manner: 'In battle' } });
  await game.patch('characters/fasil', { firstDeath: { date: '1536' } });

  expect((await merge('fasil', 'connor')).body.firstDeath.manner).toBe('In battle');
  expect((await game.get('deeds')).total).toBe(1);
});

describe('a death that both have', () => {
  const hidden = { visibility: 'storyteller' };
  const died = { date: '1990', cause: 'Shot' };
  let pairs = 0;
  /** Adds two mortals with these deaths, and returns their slugs. */
  const addPair = async (...deaths: object[]): Promise<[string, string]> => {
    const pair: [string, string] = [`from-${++pairs}`, `into-${pairs}`];
    for (const [index, name] of pair.entries())
      await game.post('characters', { name, kind: 'mortal', died: { ...died, ...deaths[index] } });
    return pair;
  };
  const readDeath = async (reader: Client, slug: string) =>
    reader.get(`deeds/${(await reader.get(`characters/${slug}`)).died.id}`);

  it('stays as open as it was, and shows nothing of a hidden copy', async () => {
    const [open, secret] = [{ tags: ['known'] }, { tags: ['hush'], ...hidden }];
    for (const deaths of [
      [open, secret],
      [secret, open],
      [open, { tags: ['hush'], victorVisibility: 'storyteller' }],
    ]) {
      const [from, into] = await addPair(...deaths);
      const { id } = await readDeath(game, deaths[0] === open ? from : into);

      expect((await merge(from, into)).body.storytellerNotes).toContain('- tags: hush');
      expect(await readDeath(game.as(), into)).toMatchObject({ id, cause: 'Shot', ...open });
    }

    const firstDeath = { date: '1536', manner: 'In battle' };
    await game.patch('characters/fasil', { firstDeath });
    await game.patch('characters/connor', { firstDeath: { date: '1536', ...hidden } });
    await merge('fasil', 'connor');
    expect((await game.as().get('characters/connor')).firstDeath.manner).toBe('In battle');
  });

  it('is known to all who knew either copy', async () => {
    const [from, into] = await addPair({ knownTo: ['connor'] }, { knownTo: ['kurgan'] });
    await merge(from, into);

    const statuses = [];
    for (const reader of ['connor', 'kurgan', 'fasil', 'watchers'])
      statuses.push((await game.get(`characters/${into}?as=${reader}`)).status);
    expect(statuses).toEqual(['dead', 'dead', 'alive', 'alive']);
  });

  it('keeps the override of an immortal whose copy is dropped', async () => {
    await game.addCharacters({ name: 'Nash', kind: 'mortal', died });
    await game.patch('characters/connor', { died: { ...died, ...hidden, override: true } });

    await merge('nash', 'connor');

    expect((await game.as().get('characters/connor')).status).toBe('dead');
  });

  it('refuses the merge if one deed cannot serve all readers', async () => {
    await game.patch('characters/kurgan', hidden);
    for (const secret of [
      { notes: 'Hush', ...hidden },
      { tags: ['hush'], visibility: 'watchers' },
      { killer: 'kurgan' },
      { killer: 'connor', victorVisibility: 'watchers' },
    ]) {
      const [one, other] = await addPair({}, secret);
      for (const { body } of [await merge(one, other), await merge(other, one)]) {
        expect(body).toMatchObject({ code: 'merge-conflict', conflicts: [{}, {}] });
        expect(body.detail).toContain('different secrets');
      }
    }
  });
});

it('is refused if it would show that someone whose First Death is hidden is an immortal', async () => {
  const firstDeath = { date: '1536', visibility: 'storyteller' };
  await game.addCharacters(
    { name: 'Richie', kind: 'pre-immortal', firstDeath },
    { name: 'Ryan', kind: 'pre-immortal' },
  );
  await game.patch('characters/fasil', { firstDeath: { date: '1536' } });

  for (const { body } of [await merge('richie', 'connor'), await merge('fasil', 'richie')])
    expect(body.detail).toContain('keeps secret that Richie is an immortal');
  expect((await merge('richie', 'ryan')).body.kind).toBe('immortal');
  expect((await game.as().get('characters/ryan')).kind).toBe('pre-immortal');
});

it.each<[string, string, RegExp, () => Promise<unknown>]>([
  [
    'one killed the other',
    'merge-conflict',
    /different parts/,
    () => kill('fasil', 'connor', '1985'),
  ],
  [
    'both have died',
    'timeline-conflict',
    /Nobody dies twice/,
    () => kill('fasil', 'kurgan', '1900').then(() => kill('connor', 'kurgan', '1985')),
  ],
  [
    'one acts after the other died',
    'timeline-conflict',
    /No order fits/,
    () => kill('fasil', 'kurgan', '1900').then(() => kill('kurgan', 'connor', '1985')),
  ],
  [
    'their First Deaths differ',
    'timeline-conflict',
    /one First Death/,
    async () => {
      await game.patch('characters/connor', { firstDeath: { date: '1536' } });
      await game.patch('characters/fasil', { firstDeath: { date: '1400' } });
    },
  ],
  [
    'a hidden bystander would be seen',
    'merge-conflict',
    /come to light/,
    async () => {
      await game.patch('characters/fasil', { visibility: 'storyteller' });
      await kill('ramirez', 'kurgan', '1542', { bystanders: ['fasil'] });
    },
  ],
  [
    'only the first is immortal',
    'merge-conflict',
    /other way/,
    () => game.patch('characters/connor', { kind: 'mortal' }),
  ],
])('is refused if %s', async (_case, code, cause, prepare) => {
  await prepare();
  const before = await game.all('events');

  expect((await merge('fasil', 'connor')).body).toMatchObject({
    status: 409,
    code,
    detail: expect.stringMatching(cause),
  });
  expect(await game.all('events')).toEqual(before);
});
