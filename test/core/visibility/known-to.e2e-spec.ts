import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;
/** The players of Brenda and of Rachel. */
let brenda: Client;
let rachel: Client;

const HIDDEN = { visibility: 'storyteller' };
const KNOWN = { ...HIDDEN, knownTo: ['brenda'] };
const slugsOf = (items: Json[]) => items.map(({ slug }) => slug);
const statusFor = async (reader: Client, path: string) => (await reader.send('GET', path)).status;
const whoSees = (path: string) => Promise.all([brenda, rachel].map((one) => statusFor(one, path)));
const expectVerified = async () => expect(await game.get('verify')).toMatchObject({ ok: true });

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true, present: '1995' });
  await game.addCharacters('Connor', 'Kane', 'Brenda', 'Rachel');
  brenda = await game.withRole('player', ['brenda']);
  rachel = await game.withRole('player', ['rachel']);
});

describe('knownTo', () => {
  it("still shows an entry's author to those who knew them before a merge", async () => {
    await game.addCharacters('Wyatt', { name: 'Adam', ...KNOWN });
    await game.post('chronicles', { title: 'File', subject: 'connor', visibility: 'public' });
    const entry = { title: 'Seen', body: 'At dawn.', author: 'adam', visibility: 'public' };
    const path = `chronicles/file/entries/${(await game.post('chronicles/file/entries', entry)).id}`;
    const authorFor = async (reader: Client) => [
      (await reader.get(path)).author?.slug,
      (await reader.get('entries?author=kane')).total,
      (await reader.get('timeline?character=kane&type=entry')).total,
    ];
    const [known, unknown] = [
      ['kane', 1, 1],
      [undefined, 0, 0],
    ];

    await game.post('characters/adam/merge', { into: 'kane' });
    expect([await authorFor(brenda), await authorFor(rachel)]).toEqual([known, unknown]);

    const wyatt = await game.withRole('player', ['wyatt']);
    await game.post('characters/brenda/merge', { into: 'wyatt' });
    expect(await authorFor(wyatt)).toEqual(known);

    await game.patch(path, { author: null });
    await game.patch(path, { author: 'kane' });
    expect(await authorFor(rachel)).toEqual(known);
    await expectVerified();
  });

  it.each([
    ['characters', { name: 'Methos' }],
    ['places', { name: 'Lair' }],
    ['groups', { name: 'Hunters' }],
    ['relationships', { character: 'connor', type: 'enemy', other: 'kane' }],
    ['story-events', { title: 'A plot', date: '1990' }],
    ['chronicles', { title: 'Nash', subject: 'connor' }],
    ['duels', { combatants: ['connor', 'kane'], date: '1990' }],
    ['beheadings', { victim: 'kane', victor: 'connor', date: '1994' }],
  ])('makes a secret of new %s that state no visibility', async (list, body) => {
    const { id } = await game.post(list, { ...body, knownTo: ['brenda'] });

    expect(await whoSees(`${list}/${id}`)).toEqual([200, 404]);
  });

  it('makes a secret of a new item of a list, and leaves open what has a secret within', async () => {
    const knownTo = ['brenda'];
    const people = [{ character: 'kane', knownTo }];
    const disguised = { name: 'Adam', publicKind: 'mortal', knownTo };
    const kill = { victim: 'kane', victor: 'connor', victorVisibility: 'storyteller', knownTo };

    expect([
      await game.post('story-events', { title: 'A plot', date: '1990', people }),
      await game.post('groups', { name: 'Hunters', members: people }),
      await game.post('characters', disguised),
      await game.post('beheadings', kill),
      await game.post('places', { name: 'Paris', visibility: 'public', knownTo }),
    ]).toMatchObject([
      { visibility: 'public', people: [HIDDEN] },
      { visibility: 'public', members: [HIDDEN] },
      ...Array(3).fill({ visibility: 'public' }),
    ]);
  });

  it('shows each kind of thing to the players in it, with right totals', async () => {
    await game.addCharacters({
      name: 'Methos',
      teachers: [{ character: 'kane', ...KNOWN }],
      ...KNOWN,
    });
    await game.post('places', { name: 'Lair', ...KNOWN });
    await game.post('reports', { victim: 'kane', victor: 'connor', ...KNOWN });
    await game.post('duels', { combatants: ['connor', 'methos'], date: '1990', ...KNOWN });
    await game.post('beheadings', { victim: 'kane', victor: 'methos', date: '1994', ...KNOWN });
    await game.post('chronicles', { title: 'Oldest', subject: 'methos' });
    await game.post('chronicles/oldest/entries', { title: 'Beer', body: 'Again.', ...KNOWN });

    const lists = [
      'characters',
      'places',
      'reports',
      'duels',
      'beheadings',
      'chronicles',
      'entries',
    ];
    const totals = (reader: Client) =>
      Promise.all(lists.map(async (list) => (await reader.get(`${list}?limit=1`)).total));
    expect(await totals(brenda)).toEqual([5, 1, 1, 1, 1, 1, 1]);
    expect(await totals(rachel)).toEqual([4, 0, 0, 0, 0, 0, 0]);
    expect(await whoSees('chronicles/oldest')).toEqual([200, 404]);
    expect(await brenda.get('characters/methos')).toMatchObject({
      ...{ slug: 'methos', heads: 1, knownTo: [{ slug: 'brenda' }] },
      teachers: [{ character: { slug: 'kane' }, knownTo: [{ slug: 'brenda' }] }],
    });
    expect((await brenda.get('characters/kane?asOf=1993')).status).toBe('alive');
    expect((await brenda.get('characters/kane')).status).toBe('dead');
    expect((await rachel.get('characters/kane')).status).toBe('alive');
    const query = `{ place(campaign: "${game.campaign}", id: "lair") { knownTo { name kind } } }`;
    expect((await brenda.graphql(query)).data.place.knownTo).toEqual([
      { name: 'Brenda', kind: 'immortal' },
    ]);
    await expectVerified();
  });

  it('finds a hidden character only by the aliases that the player knows', async () => {
    const aliases = [{ name: 'Death', ...KNOWN }, { name: 'Pierson', ...HIDDEN }, 'Benjamin'];
    await game.addCharacters({ name: 'Methos', aliases, ...HIDDEN, knownTo: ['brenda', 'rachel'] });
    const found = (reader: Client, list: string) =>
      Promise.all(
        ['death', 'pierson', 'benjamin'].map(
          async (q) => (await reader.get(`${list}?q=${q}`)).total,
        ),
      );
    for (const list of ['search', 'characters']) {
      expect(await found(brenda, list)).toEqual([1, 0, 1]);
      expect(await found(rachel, list)).toEqual([0, 0, 1]);
    }
  });

  it('shows a hidden victor to a witness, and is carried over from a report', async () => {
    const seen = { victorVisibility: 'storyteller', knownTo: ['brenda'] };
    const report = await game.post('reports', { victim: 'kane', victor: 'connor', ...seen });
    const path = `beheadings/${(await game.post(`reports/${report.id}/confirm`)).id}`;
    expect(await brenda.get(path)).toMatchObject({
      victor: { slug: 'connor' },
      knownTo: [{ slug: 'brenda' }],
    });
    expect(await rachel.get(path)).toMatchObject({ victor: null, knownTo: [] });
  });

  it("passes from a duel to its beheading, and follows the duel's", async () => {
    const { id } = await game.post('duels', { combatants: ['connor', 'kane'], ...KNOWN });
    const { beheading } = await game.post(`duels/${id}/moves`, {
      character: 'connor',
      move: 'behead',
    });
    expect(await whoSees(`beheadings/${beheading.id}`)).toEqual([200, 404]);
    await game.patch(`duels/${id}`, { knownTo: ['rachel'] });
    expect(await whoSees(`beheadings/${beheading.id}`)).toEqual([404, 200]);
  });

  it('is read in part, and neither set nor wiped, by a lesser role', async () => {
    const watcher = await game.withRole('watcher');
    const shared = { visibility: 'watchers', knownTo: ['brenda', 'rachel'] };
    const watchers = [{ character: 'kane', ...shared }];
    await game.post('chronicles', { title: 'Scot', subject: 'connor', watchers, ...shared });
    expect(slugsOf((await brenda.get('chronicles/scot')).knownTo)).toEqual(['brenda']);

    const sentBack = { knownTo: [], watchers: [{ character: 'kane', knownTo: [] }] };
    expect(await watcher.patch('chronicles/scot', sentBack)).toMatchObject({ knownTo: [] });
    const stored = await game.get('chronicles/scot');
    expect([stored.knownTo.length, stored.watchers[0].knownTo.length]).toEqual([2, 2]);
    expect((await watcher.send('PATCH', 'chronicles/scot', { knownTo: ['kane'] })).status).toBe(
      403,
    );
  });

  it('refuses an unknown character, and too long a list', async () => {
    const send = async (knownTo: unknown) =>
      (await game.send('POST', 'places', { name: 'Lair', knownTo })).body;
    expect(await send(['nobody'])).toMatchObject({
      code: 'unknown-reference',
      errors: [{ pointer: '/knownTo/0' }],
    });
    expect(await send(Array(51).fill('brenda'))).toMatchObject({ status: 400 });
  });

  it('gives the player a slug that tells nothing and collides with nothing', async () => {
    await game.addCharacters({ name: 'Silas', ...HIDDEN }, { name: 'Silas', ...KNOWN });
    await game.addCharacters({ name: 'The Masked Man', slug: 'ulric-thorn', ...KNOWN });
    const kane = await game.post('characters', { name: 'Kane', ...KNOWN });
    const { items } = await brenda.get('characters?sort=entry');
    expect(slugsOf(items.slice(4))).toEqual(['silas', 'the-masked-man', kane.id]);
    for (const { id, slug } of items) expect((await brenda.get(`characters/${slug}`)).id).toBe(id);
    for (const slug of ['silas-2', 'ulric-thorn', 'kane-2'])
      expect(await statusFor(brenda, `characters/${slug}`)).toBe(404);
  });

  it("tells the player's feed when it changes", async () => {
    await game.addCharacters({ name: 'Methos', ...HIDDEN });
    await game.post('chronicles', { title: 'Oldest', subject: 'methos' });
    const follow = async (reader: Client) => {
      let { nextCursor: cursor } = await reader.get('changes');
      return async () => {
        const page = await reader.get(`changes?after=${cursor}`);
        cursor = page.nextCursor;
        return page.items.map(({ type, op }: Json) => `${type} ${op}`);
      };
    };
    const [ofBrenda, ofRachel] = [await follow(brenda), await follow(rachel)];
    await game.patch('characters/methos', { knownTo: ['brenda'] });
    expect(await ofBrenda()).toEqual(['character upsert', 'chronicle upsert']);
    await game.patch('characters/methos', { knownTo: ['brenda', 'kane'] });
    expect(await ofBrenda()).toEqual([]);
    await game.patch('characters/methos', { knownTo: [] });
    expect(await ofBrenda()).toEqual(['character delete', 'chronicle delete']);
    expect(await ofRachel()).toEqual([]);
  });
});

describe('a character in a knownTo', () => {
  let paths: string[];
  beforeEach(async () => {
    await game.addCharacters('Wyatt');
    const known = { ...HIDDEN, knownTo: ['wyatt'] };
    await game.patch('characters/connor', { aliases: [{ name: 'Nash', ...known }] });
    const duel = await game.post('duels', {
      combatants: ['connor', 'kane'],
      date: '1900',
      ...known,
    });
    const deed = await game.post('characters/kane/first-death', { date: '1500', ...known });
    const place = await game.post('places', { name: 'Lair', ...known });
    paths = [`duels/${duel.id}`, `deeds/${deed.id}`, `places/${place.id}`];
  });

  it('is replaced by the one they are merged into', async () => {
    const { warnings } = await game.post('characters/wyatt/merge', { into: 'brenda' });
    expect(warnings).toEqual([expect.stringContaining('4 records or deeds')]);
    for (const path of paths) expect(await whoSees(path)).toEqual([200, 404]);
    expect((await brenda.get('characters/connor')).aliases).toHaveLength(1);
    await expectVerified();
  });

  it('is replaced in the parts of every kind of record', async () => {
    const known = { ...HIDDEN, knownTo: ['wyatt'] };
    const part = { character: 'kane', ...known };
    await game.post('groups', { name: 'Hunters', members: [part], ...known });
    const { id } = await game.post('story-events', { title: 'Met', date: '1900', people: [part] });
    await game.post('relationships', {
      character: 'kane',
      other: 'connor',
      type: 'enemy',
      ...known,
    });
    await game.post('characters/wyatt/merge', { into: 'brenda' });
    expect(await brenda.get('groups/hunters')).toMatchObject({ slug: 'hunters', members: [{}] });
    expect((await brenda.get(`story-events/${id}`)).people).toHaveLength(1);
    expect((await brenda.get('relationships')).total).toBe(1);
    await expectVerified();
  });

  it('passes nothing on in a merge that is itself a secret', async () => {
    await game.patch('characters/wyatt', HIDDEN);
    await game.post('characters/wyatt/merge', { into: 'brenda' });
    for (const path of paths) expect(await whoSees(path)).toEqual([404, 404]);
  });

  it('is removed when deleted, so that the archive restores', async () => {
    await game.delete('characters/wyatt');
    const copy = await service.admin.newCampaign();
    await copy.post(
      'import?format=archive',
      JSON.stringify(await game.get('export?format=archive')),
    );
    for (const path of paths) expect((await copy.get(path)).knownTo).toEqual([]);
  });
});

describe('a secret that is kept', () => {
  it('stays known to those who knew the hidden character, after a merge', async () => {
    await game.addCharacters({ name: 'Methos', ...KNOWN });
    const { id } = await game.post('beheadings', {
      victim: 'kane',
      victor: 'methos',
      visibility: 'public',
      knownTo: ['rachel'],
    });
    await game.post('characters/methos/merge', { into: 'connor' });
    expect((await brenda.get(`beheadings/${id}`)).victor.slug).toBe('connor');
    expect((await rachel.get(`beheadings/${id}`)).victor).toBeNull();
    expect((await brenda.get('characters/connor')).aliases).toMatchObject([{ name: 'Methos' }]);
    expect((await rachel.get('characters/connor')).aliases).toEqual([]);
  });

  it('is not shown to a player whom only the hidden victim kept out', async () => {
    await game.addCharacters({ name: 'Methos', ...KNOWN });
    const kill = { victim: 'methos', victor: 'connor', ...HIDDEN, knownTo: ['brenda', 'rachel'] };
    const path = `beheadings/${(await game.post('beheadings', kill)).id}`;
    await game.patch(path, { victim: 'kane' });
    expect(await whoSees(path)).toEqual([200, 404]);
  });
});

describe('a disguise', () => {
  const kindFor = async (reader: Client, slug: string) =>
    (await reader.get(`characters/${slug}`)).kind;

  it('is opened by knownTo on a public character, but not on a hidden one', async () => {
    await game.addCharacters({ name: 'Adam', publicKind: 'mortal', ...KNOWN });
    expect(await kindFor(brenda, 'adam')).toBe('mortal');
    const { warnings } = await game.patch('characters/adam', { visibility: 'public' });
    expect(warnings).toEqual([expect.stringContaining('no longer shared with their players')]);
    expect(await kindFor(brenda, 'adam')).toBe('mortal');
    await game.patch('characters/adam', { knownTo: ['brenda'] });
    expect([await kindFor(brenda, 'adam'), await kindFor(rachel, 'adam')]).toEqual([
      'immortal',
      'mortal',
    ]);
  });

  it("at `storyteller` fools Watchers and the character's own player", async () => {
    const disguise = { publicKind: 'mortal', kindVisibility: 'storyteller' };
    await game.patch('characters/rachel', disguise);
    await game.addCharacters({ name: 'Tessa', kind: 'mortal' });
    const mortal = { kind: 'mortal', publicKind: null, kindVisibility: 'watchers', sheet: null };
    for (const reader of [rachel, await game.withRole('watcher')])
      expect(await reader.get('characters/rachel')).toMatchObject(mortal);

    const { id } = await game.post('duels', { combatants: ['connor', 'kane'] });
    const join = async (player: Client, character: string) =>
      (await player.send('POST', `duels/${id}/join`, { character, side: 'kane' })).body.code;
    const tessa = await game.withRole('player', ['tessa']);
    expect([await join(rachel, 'rachel'), await join(tessa, 'tessa')]).toEqual([
      'forbidden',
      'forbidden',
    ]);

    await game.patch('characters/rachel', { knownTo: ['rachel'] });
    expect(await rachel.get('characters/rachel')).toMatchObject({ kind: 'immortal', ...disguise });
  });

  it('stays as secret when its wearer is merged into one whom Watchers see through', async () => {
    await game.patch('characters/connor', { publicKind: 'mortal' });
    await game.addCharacters({ name: 'Adam', publicKind: 'mortal', kindVisibility: 'storyteller' });
    await game.post('characters/adam/merge', { into: 'connor' });
    const watcher = await game.withRole('watcher');
    expect((await watcher.get('characters/connor')).aliases).toEqual([]);
  });

  it('keeps its level through a spreadsheet', async () => {
    await game.patch('characters/kane', { publicKind: 'mortal', kindVisibility: 'storyteller' });
    const path = 'format=spreadsheet&type=characters';
    const copy = await service.admin.newCampaign();
    const watcher = await game.withRole('watcher');
    for (const source of [game, watcher]) {
      const file = await source.get(`export?${path}`);
      await copy.send('POST', `import?${path}&overwrite=true`, file, {
        'content-type': 'text/csv',
      });
      expect((await copy.get('characters/kane')).kindVisibility).toBe('storyteller');
    }
  });

  it.each(['quickened', 'dimness', 'palladium'])(
    "in %s answers each action of its own player as a mortal's",
    async (ruleset) => {
      const other = await service.admin.newCampaign({ ruleset });
      const disguise = {
        kind: 'pre-immortal',
        publicKind: 'mortal',
        kindVisibility: 'storyteller',
      };
      await other.addCharacters({ name: 'Ann', ...disguise }, { name: 'Bea', kind: 'mortal' });
      const player = await other.withRole('player', ['ann', 'bea']);
      const { actions, questions } = await player.get(`/v1/rulesets/${ruleset}`);
      const calls = [
        ...actions.map(({ type }: Json) => ['actions', type]),
        ...questions.map(({ type }: Json) => ['questions', type]),
      ];
      expect(calls.length).toBeGreaterThan(0);
      for (const [route, type] of calls) {
        const ask = async (name: string) => {
          const { status, body } = await player.send('POST', `characters/${name}/${route}`, {
            type,
          });
          return [type, status, body.code, body.detail?.replace(name, 'X')];
        };
        expect(await ask('Ann')).toEqual(await ask('Bea'));
      }
    },
  );
});
