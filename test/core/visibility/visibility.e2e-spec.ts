import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

/** A lesser role has its own ids for transfers. */
const withAnyIds = (transfers: Json[]) =>
  transfers.map((transfer) => ({ ...transfer, id: expect.any(String) }));

const service = useService();
let game: Client;

async function start(settings: object = {}) {
  game = await service.admin.newCampaign({ public: true, ...settings });
  await game.addCharacters('Connor', 'Kurgan', 'Ramirez');
}
const readerOf = async (role: string) => (role === 'guest' ? game.as() : game.withRole(role));
const flashback = (fields: object) =>
  game.post('beheadings', { victim: 'ramirez', victor: 'kurgan', date: '1542', ...fields });
const finale = (fields: object = {}) =>
  game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985', ...fields });
const carried = async (reader: Client, slug: string) =>
  (await reader.all(`characters/${slug}/lineage`)).map(({ character }) => character.slug);

const READS = [
  'characters',
  'characters?limit=1',
  'characters?status=dead',
  'characters?q=methos',
  'characters?tag=old',
  'characters/methos',
  'characters/methos/lineage',
  'characters/methos/holder',
  'characters/ramirez/holder',
  'characters/kurgan/lineage',
  'characters/connor/lineage?kind=teaching',
  'characters?asOf=1542-06',
  'lineage/path?from=ramirez&to=kurgan',
  'lineage/path?from=connor&to=methos',
  'lineage/path?from=connor&to=kurgan',
  'places',
  'places/lair',
  'places?q=lair',
  'beheadings',
  'beheadings?victor=kurgan',
  'beheadings?victim=methos',
  'beheadings?place=lair',
  'deeds?limit=1',
  'deeds?character=ramirez',
  'transfers',
  'transfers?limit=1',
  'transfers?character=kurgan',
  'game',
  'game?asOf=1542-06',
];

/** Every answer, less the cursors: they are opaque. */
async function readEverything(reader: Client): Promise<Json> {
  const replies = await Promise.all(READS.map((path) => reader.send('GET', path)));
  return replies.map(({ status, body }, index) => [
    READS[index],
    status,
    { ...body, nextCursor: Boolean(body.nextCursor) },
  ]);
}

describe.each([
  ['watcher', 'storyteller'],
  ['player', 'watchers'],
  ['guest', 'watchers'],
])('to a %s, what is for %s', (role, visibility) => {
  let reader: Client;
  beforeEach(async () => {
    await start();
    reader = await readerOf(role);
  });

  it('answers exactly as if it did not exist', async () => {
    await game.post('characters/connor/first-death', { date: '1536' });
    await game.post('gathering', { date: '1985' });
    const before = await readEverything(reader);

    await game.post('places', { name: 'Lair', visibility });
    await game.addCharacters({
      name: 'Methos',
      visibility,
      tags: ['old'],
      teachers: ['kurgan'],
      firstDeath: { date: '3000 BC' },
    });
    await game.patch('characters/connor', {
      aliases: [{ name: 'Methos II', visibility }],
      teachers: ['methos', { character: 'ramirez', visibility }],
      storytellerNotes: 'Wins.',
    });
    await game.post('characters/methos/adjustments', {
      reason: 'Age',
      add: { essence: 5 },
      date: '1000',
    });
    const deeds = [
      await flashback({ visibility, place: 'lair' }),
      await game.post('beheadings', { victim: 'methos', victor: 'kurgan' }),
    ];

    expect(await readEverything(reader)).toEqual(before);
    for (const { id } of deeds) expect((await reader.send('GET', `deeds/${id}`)).status).toBe(404);
  });

  it('ends a lineage, and adds nothing to essence', async () => {
    await flashback({ visibility });
    await finale();
    expect(await carried(reader, 'connor')).toEqual(['kurgan']);
    expect(await reader.get('characters/connor')).toMatchObject({
      heads: 1,
      sheet: { essence: 2 },
    });
    expect(await reader.get('characters/ramirez')).toMatchObject({
      status: 'alive',
      sheet: { essence: 1 },
    });
    expect(await game.get('characters/connor')).toMatchObject({ sheet: { essence: 3 } });
  });

  it.each(['victorVisibility', 'a hidden character'])(
    'leaves the victor unknown, by %s',
    async (means) => {
      await game.addCharacters('Kane');
      if (means !== 'victorVisibility') await game.patch('characters/kurgan', { visibility });
      const { id } = await flashback({
        partners: ['kane'],
        ...(means === 'victorVisibility' && { victorVisibility: visibility }),
      });

      const deed = await reader.get(`beheadings/${id}`);
      expect(deed).toMatchObject({
        victim: { slug: 'ramirez' },
        victor: null,
        victorUnknown: true,
        receiver: null,
        partners: [],
        victorVisibility: 'public',
      });
      expect(JSON.stringify([deed, await reader.all('transfers?character=ramirez')])).not.toMatch(
        /kurgan/i,
      );
      expect((await reader.get('characters/ramirez')).status).toBe('dead');
      expect(await reader.get('characters/ramirez/holder')).toMatchObject({
        account: 'unknown',
        character: null,
      });
      expect((await reader.get('beheadings?character=kane')).total).toBe(0);
      expect((await reader.get('characters/ramirez/lineage?direction=descendants')).total).toBe(0);
      for (const one of await reader.all('characters?status=alive'))
        expect(one).toMatchObject({ heads: 0, sheet: { essence: 1 } });
    },
  );
});

describe('with secrets', () => {
  beforeEach(() => start());

  it('a Watcher sees what is for Watchers', async () => {
    await flashback({ visibility: 'watchers', victorVisibility: 'watchers' });
    await finale();
    const watcher = await game.withRole('watcher');
    expect(await carried(watcher, 'connor')).toEqual(['kurgan', 'ramirez']);
    expect((await watcher.get('characters/connor')).sheet).toEqual({ essence: 3 });
    expect((await watcher.get('beheadings?limit=1')).total).toBe(2);
  });

  it('a hidden gain takes nothing from a sheet that it never reached', async () => {
    await flashback({ visibility: 'storyteller' });
    await finale({ backstory: true });
    expect((await game.as().get('characters/connor')).sheet).toEqual({ essence: 1 });
  });

  it('a hidden place, bystander or earlier deed is left out of a public beheading', async () => {
    await game.post('places', { name: 'Lair', visibility: 'watchers' });
    await game.addCharacters({ name: 'Dawson', kind: 'mortal', visibility: 'watchers' });
    const earlier = await flashback({ visibility: 'watchers' });
    const { id } = await finale({ place: 'lair', bystanders: ['dawson'], after: earlier.id });
    expect(await game.as().get(`beheadings/${id}`)).toMatchObject({
      victor: { slug: 'connor' },
      place: null,
      bystanders: [],
      after: null,
    });
  });

  it('a hidden onlooker leaves the verdict and its transfers open', async () => {
    await game.addCharacters({ name: 'Dawson', kind: 'mortal', visibility: 'watchers' });
    const { id, verdict } = await finale({ bystanders: ['dawson'] });
    const transfers = withAnyIds(verdict.transfers);
    expect((await game.as().get(`beheadings/${id}`)).verdict).toEqual({ ...verdict, transfers });
    expect((await game.as().get(`transfers?deed=${id}`)).items).toEqual(transfers);
  });

  it('a hidden death leaves its victim disputing the Prize', async () => {
    await flashback({ visibility: 'watchers' });
    await finale();
    await game.post('gathering', { date: '1985' });
    expect((await game.post('prize', { claimant: 'connor' })).disputed).toBe(false);
    expect(await game.as().get('game')).toMatchObject({
      remaining: { total: 2 },
      prize: { disputed: true, survivors: [{ slug: 'ramirez' }] },
    });
  });

  it('a hidden receiver leaves the killer tied to the victim', async () => {
    await game.addCharacters(
      { name: 'Horton', kind: 'mortal' },
      { name: 'Methos', visibility: 'watchers' },
    );
    await flashback({ victor: 'horton', bystanders: ['methos'] });
    const guest = game.as();
    expect(JSON.stringify([await guest.all('deeds'), await guest.all('transfers')])).not.toMatch(
      /methos|character:/i,
    );
    expect((await guest.get('characters/horton')).heads).toBe(1);
    expect((await guest.get('lineage/path?from=horton&to=ramirez')).length).toBe(1);
    expect((await guest.get('characters/ramirez/holder')).account).toBe('ether');
  });

  it('a hidden immortal does not dispute the Prize in public', async () => {
    await flashback({});
    await finale();
    await game.post('gathering', { date: '1985' });
    await game.post('prize', { claimant: 'connor' });
    await game.addCharacters({ name: 'Methos', visibility: 'storyteller' });
    expect((await game.get('game')).prize.disputed).toBe(true);
    expect(await game.as().get('game')).toMatchObject({
      remaining: { total: 1 },
      prize: { disputed: false, survivors: [] },
    });
  });

  it('nested GraphQL fields show no more than REST', async () => {
    await flashback({ visibility: 'watchers' });
    await finale({ victorVisibility: 'watchers' });
    const { data } = await game.as().graphql(
      `query ($campaign: String!) { characters(campaign: $campaign) { edges { node {
        death { ... on Beheading { victor { slug } } } beheadings { edges { cursor } } holder { account }
      } } } }`,
    );
    expect(
      data.characters.edges.map(({ node }: Json) => [
        node.death,
        node.beheadings.edges,
        node.holder.account,
      ]),
    ).toEqual([
      [null, [], 'character'],
      [{ victor: null }, [], 'unknown'],
      [null, [], 'character'],
    ]);
  });
});

describe('sheets, transfers and verdicts', () => {
  const adjust = () =>
    game.post('characters/connor/adjustments', { reason: 'Study', add: { memory: -1 } });

  it.each(['watcher', 'player', 'guest'])('are kept from a %s without openSheets', async (role) => {
    await start({ ruleset: 'quickened' });
    const { id } = await finale();
    await adjust();
    const reader = await readerOf(role);
    expect(await reader.get('characters/connor')).toMatchObject({
      heads: 1,
      sheet: null,
      startingSheet: null,
    });
    expect(await reader.get('deeds')).toMatchObject({
      total: 1,
      items: [{ id, receiver: { slug: 'connor' }, seed: null, verdict: null }],
    });
    expect([401, 403]).toContain((await reader.send('GET', 'transfers')).status);
  });

  it('are open with openSheets, but for the history', async () => {
    await start({ ruleset: 'quickened', openSheets: true });
    const { id, verdict } = await finale();
    const player = await game.withRole('player');
    expect((await player.get('characters/connor')).sheet.quickening.permanent).toBe(2);
    const transfers = withAnyIds(verdict.transfers);
    expect((await player.get(`beheadings/${id}`)).verdict).toEqual({ ...verdict, transfers });
    const ledger = await game.get('transfers');
    expect(await player.get('transfers')).toEqual({ ...ledger, items: withAnyIds(ledger.items) });
    expect((await player.send('GET', 'transfers?history=true')).status).toBe(403);
  });

  it('show a player their own sheet, and let them change nothing', async () => {
    await start({ ruleset: 'quickened' });
    const player = await game.withRole('player', ['connor']);
    expect((await player.all('characters')).map(({ sheet }) => sheet?.memory)).toEqual([
      10,
      undefined,
      undefined,
    ]);
    expect((await player.send('PATCH', 'characters/connor', { sheet: { memory: 9 } })).status).toBe(
      403,
    );
    expect(
      (await player.send('POST', 'beheadings', { victim: 'kurgan', victor: 'connor' })).status,
    ).toBe(403);
  });
});

it("withholds a beheading's notes along with its victor", async () => {
  const game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Kalas', 'Fitz');

  const { id } = await game.post('beheadings', {
    victim: 'fitz',
    victor: 'kalas',
    victorVisibility: 'watchers',
    notes: 'Kalas did it.',
  });

  expect((await game.as().get(`beheadings/${id}`)).notes).toBeNull();
  expect((await (await game.withRole('watcher')).get(`beheadings/${id}`)).notes).toBe(
    'Kalas did it.',
  );
});

describe('slugs', () => {
  const HIDDEN = { visibility: 'storyteller' };
  const REVEALED = { name: 'The Masked Man', visibility: 'public' };

  /** What each path gives the reader: the record's slug, or the status of the refusal. */
  const read = (reader: Client, ...paths: string[]) =>
    Promise.all(
      paths.map(async (path) => {
        const { status, body } = await reader.send('GET', path);
        return status === 200 ? body.slug : status;
      }),
    );
  /** Each record as `slug:first tag`. */
  const listed = async (reader: Client, path = 'characters') =>
    (await reader.all(path)).flatMap(({ slug, tags }) => (tags[0] ? `${slug}:${tags[0]}` : []));
  const importCsv = async (type: string, ...lines: string[]) => {
    const headers = { 'content-type': 'text/csv' };
    const reply = await game.send('POST', `import?type=${type}`, lines.join('\n'), headers);
    expect(reply.body).toMatchObject({ skipped: 0 });
  };

  afterEach(async () => expect(await game.get('verify')).toMatchObject({ ok: true }));

  it('gives a revealed record a slug from its name, and the old one only to those who knew it', async () => {
    await start();
    await game.addCharacters({ name: 'Ulric Thorn', ...HIDDEN });
    await game.post('places', { name: 'Thorn Hall', visibility: 'watchers' });
    await game.post('chronicles', { title: 'Thorn', subject: 'ulric-thorn' });
    await game.post('chronicles', { title: 'Ulric', subject: 'ulric-thorn' });
    for (const slug of ['thorn', 'ulric'])
      await game.patch(`chronicles/${slug}`, { title: 'Masks' });
    await game.patch('characters/ulric-thorn', { ...REVEALED, slug: 'ulric-thorn' });
    await game.patch('places/thorn-hall', { name: 'Ruin', slug: 'ruins', visibility: 'public' });

    const old = [
      'characters/ulric-thorn',
      'places/thorn-hall',
      'chronicles/thorn',
      'chronicles/ulric',
    ];
    const current = ['the-masked-man', 'ruins', 'masks', 'masks-2'];
    const watcher = await game.withRole('watcher');
    expect(await read(game, ...old)).toEqual(current);
    expect(await read(watcher, ...old)).toEqual([404, 'ruins', 404, 404]);
    expect(await read(game.as(), ...old, 'beheadings?victim=ulric-thorn')).toEqual(
      Array(5).fill(404),
    );
    expect(await read(game.as(), 'characters/The-Masked-Man', 'chronicles/masks-2')).toEqual([
      'the-masked-man',
      'masks-2',
    ]);
    expect((await watcher.send('POST', 'reports', { victim: 'ulric-thorn' })).body.code).toBe(
      'unknown-reference',
    );
    expect((await finale({ victim: 'ulric-thorn' })).victim.slug).toBe('the-masked-man');
  });

  it("keeps each audience's slugs for namesakes, through a reveal, an archive and a merge", async () => {
    await start();
    await game.addCharacters(
      { name: 'Kane', tags: ['old'], ...HIDDEN },
      { name: 'Kane', tags: ['new'] },
    );
    await game.patch('characters/kane-2', { slug: 'kane-2', origin: 'Rome' });
    expect(await listed(game)).toEqual(['kane:old', 'kane-2:new']);
    expect(await read(game.as(), 'characters/kane', 'characters/kane-2')).toEqual(['kane', 404]);
    const csv = await game.get('export?type=characters&format=spreadsheet&as=public');
    expect(csv.match(/kane[-\d]*/g)).toEqual(['kane']);
    const again = await game.send('POST', 'import?type=characters', csv, {
      'content-type': 'text/csv',
    });
    expect(again.body.problems).toMatchObject([{ code: 'ambiguous-name' }]);

    await game.patch('characters/kane', { slug: 'kane', visibility: 'public' });
    const pages = await game.as().all('pages');
    expect(
      pages.flatMap(({ slug, title }) => (slug.startsWith('kane') ? `${slug}:${title}` : [])),
    ).toEqual(['kane-2:Kane (character 2)', 'kane:Kane']);
    const archive = await game.get('export');
    game = await service.admin.newCampaign({ public: true });
    await game.post('import', archive);
    expect(await listed(game)).toEqual(['kane:old', 'kane-2:new']);
    expect(await listed(game.as())).toEqual(['kane-2:old', 'kane:new']);

    await game.post('characters/kane-2/merge', { into: 'connor' });
    expect(await read(game, 'characters/kane', 'characters/kane-2')).toEqual(['kane', 'connor']);
    expect(await read(game.as(), 'characters/kane', 'characters/kane-2')).toEqual([
      'connor',
      'kane-2',
    ]);
  });

  it('gives back the slugs and titles that guests knew, by request or by import', async () => {
    await start();
    await game.addCharacters({ name: 'Kane', slug: 'khan' }, 'Kane');
    await game.post('chronicles', { title: 'The East', slug: 'file', subject: 'khan' });
    const known = await game.as().all('pages');

    for (const visibility of ['storyteller', 'public'])
      await game.patch('characters/khan', { visibility });
    expect(await game.as().all('pages')).toEqual(known);
    for (const visibility of ['watchers', 'public'])
      await importCsv('characters', 'slug,name,visibility', `khan,Kane,${visibility}`);
    expect(await game.as().all('pages')).toEqual(known);

    await importCsv('characters', 'slug,name,visibility', 'khan,Kane,storyteller');
    await importCsv('characters', 'slug,name', 'khan,The Masked Man');
    await game.patch('characters/khan', { visibility: 'public' });
    expect(await read(game.as(), 'characters/khan', 'characters/the-masked-man')).toEqual([
      404,
      'the-masked-man',
    ]);
  });

  it("refuses a slug that names one character for the Storyteller and another for a key's holder", async () => {
    await start();
    const hidden = await game.post('characters', { name: 'Kane', ...HIDDEN });
    const early = await game.post('keys', { name: 'Al', role: 'player', characters: ['kane'] });
    const known = await game.post('characters', { name: 'Kane' });
    const issue = (slug: string) =>
      game.send('POST', 'keys', { name: 'Bo', role: 'player', characters: [slug] });

    expect((await issue('kane')).body.detail).toContain(
      `To you "kane" is Kane (${hidden.id}), and to a player it is Kane (${known.id}).`,
    );
    expect((await issue('kane-2')).body.characters).toMatchObject([{ id: known.id }]);
    expect(
      (await game.patch(`keys/${early.id}`, { characters: ['kane'] })).characters,
    ).toMatchObject([{ id: hidden.id }]);

    await game.patch('characters/kane', { slug: 'khan' });
    expect((await issue('kane')).body.characters).toMatchObject([{ id: known.id }]);
    expect((await game.send('PATCH', 'characters/connor', { slug: 'kane' })).body.detail).toContain(
      'Another character has the slug kane for players and guests.',
    );
  });

  it('does not count the slug of a hidden character who was merged', async () => {
    await start();
    await game.addCharacters({ name: 'Kane', ...HIDDEN });
    await game.post('characters/kane/merge', { into: 'kurgan' });
    await game.addCharacters({ name: 'Kane', tags: ['new'] });

    expect(await listed(game.as())).toEqual(['kane:new']);
    expect(await read(game, 'characters/kane', 'characters/kane-2')).toEqual(['kurgan', 'kane-2']);
  });

  it("chooses the same slugs in an import, even from the Storyteller's export", async () => {
    await start();
    await game.addCharacters({ name: 'Ulric Thorn', ...HIDDEN });
    await game.post('chronicles', { title: 'Masks', slug: 'thorn', subject: 'ulric-thorn' });
    await importCsv(
      'characters',
      'slug,name,tags,visibility',
      'ulric-thorn,The Masked Man,mask,public',
      'kane-3,Kane,third,public',
      'kane,Kane,first,storyteller',
      'kane-2,Kane,second,public',
      'slan-7,Slan,stated,public',
    );
    await game.post('places', { name: 'Abbey', slug: 'paris', ...HIDDEN });
    await importCsv('places', 'name,visibility', 'Paris,public');

    expect(await listed(game)).toEqual([
      'the-masked-man:mask',
      'kane-3:third',
      'kane:first',
      'kane-2:second',
      'slan-7:stated',
    ]);
    expect(await listed(game.as())).toEqual([
      'the-masked-man:mask',
      'kane-2:third',
      'kane:second',
      'slan-7:stated',
    ]);
    const paths = ['characters/ulric-thorn', 'chronicles/thorn', 'places/paris-2'];
    expect(await read(game, ...paths)).toEqual(['the-masked-man', 'masks', 'paris-2']);
    expect(await read(game.as(), ...paths, 'places/paris')).toEqual([404, 404, 404, 'paris']);

    await importCsv('characters', 'slug,name', 'ulric-thorn,The Mask');
    expect((await game.get('characters/the-masked-man')).name).toBe('The Mask');
  });

  it("shows the reader's own slugs in the names of rolls and in choices", async () => {
    await start({ ruleset: 'gathering', openSheets: true });
    await game.addCharacters(
      { name: 'Ulric', ...HIDDEN },
      { name: 'Methos', ...HIDDEN },
      { name: 'Kane', ...HIDDEN },
      'Kane',
    );
    const choices = { losses: { ulric: ['wits'], methos: ['wits'] } };
    const { id } = await finale({ partners: ['ulric', 'methos'], choices, override: true });
    await game.patch('characters/ulric', REVEALED);
    const duel = await game.post('duels', { combatants: ['kane-2', 'ramirez'], date: '1990' });
    for (const { character, options } of duel.awaiting)
      await game.post(`duels/${duel.id}/moves`, { character: character.slug, move: options[0] });

    const seen = await game.as().get(`beheadings/${id}`);
    expect(seen.choices).toEqual({ losses: { 'the-masked-man': ['wits'] } });
    expect(seen.verdict.rolls).toHaveProperty(['loss:the-masked-man']);
    expect(JSON.stringify(seen)).not.toMatch(/ulric|methos/i);
    const rollsOf = async (reader: Client) =>
      (await reader.get(`duels/${duel.id}`)).exchanges.flatMap(({ rolls }: Json) =>
        Object.keys(rolls),
      );
    expect(await rollsOf(game)).toContain('initiative:kane-2');
    expect(await rollsOf(game.as())).toContain('initiative:kane');
  });
});
