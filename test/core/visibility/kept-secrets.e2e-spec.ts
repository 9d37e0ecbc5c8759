import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;
let guest: Client;

async function start(ruleset = 'narrative') {
  const settings = { ruleset, public: true, openSheets: true, present: '1995' };
  game = await service.admin.newCampaign(settings);
  guest = game.as();
  await game.addCharacters('Connor', 'Kane', 'Duncan');
}
const HIDDEN = { visibility: 'storyteller' };

describe('a duel and its adjustments', () => {
  let duel: string;
  let beheading: string;
  beforeEach(async () => {
    await start('quickened');
    duel = `duels/${(await game.post('duels', { combatants: ['connor', 'kane'] })).id}`;
    await game.post(`${duel}/moves`, {
      character: 'kane',
      move: 'wound',
      target: 'connor',
      levels: 2,
    });
    const ended = await game.post(`${duel}/moves`, { character: 'connor', move: 'behead' });
    beheading = `beheadings/${ended.beheading.id}`;
  });

  /** The numbers of duels and adjustments that a guest is told of, in totals and in lists. */
  async function shown() {
    const { total, items } = await guest.get('deeds?kind=adjustment&sort=entry&limit=1');
    expect(total).toBe(items.length);
    return [(await guest.get('duels')).total, total];
  }

  it.each([
    ['its beheading', HIDDEN],
    ['its victor', { victorVisibility: 'watchers' }],
    ['a hidden victor who did not fight', { victor: 'methos' }],
  ])('stay hidden when %s is retracted, until the duel is revealed', async (_cause, patch) => {
    await game.addCharacters({ name: 'Methos', ...HIDDEN });
    expect(await shown()).toEqual([1, 1]);
    await game.patch(beheading, patch);
    expect(await shown()).toEqual([0, 0]);
    await game.delete(beheading);
    expect(await shown()).toEqual([0, 0]);
    await game.patch(duel, { visibility: 'public' });
    expect(await shown()).toEqual([1, 1]);
    expect((await game.get('verify')).differences).toEqual([]);
  });

  it.each([HIDDEN, { publicKind: 'mortal' }])(
    'stay hidden when a fighter with %j is merged away, and when the duel is deleted',
    async (secret) => {
      await game.patch('characters/kane', secret);
      expect(await shown()).toEqual([0, 0]);
      await game.post('characters/kane/merge', { into: 'duncan' });
      expect(await shown()).toEqual([0, 0]);
      expect((await guest.get('characters/duncan')).aliases).toEqual([]);
      expect((await guest.send('GET', 'characters/kane')).status).toBe(404);
      await game.delete(duel);
      expect(await shown()).toEqual([0, 0]);
    },
  );

  it("stay hidden when a fighter's First Death hid the duel, and it is deleted", async () => {
    await game.post('characters/kane/first-death', { date: '1536', ...HIDDEN });
    expect(await shown()).toEqual([1, 1]);
    await game.patch('characters/kane', { kind: 'pre-immortal' });
    expect(await shown()).toEqual([0, 0]);
    await game.delete(duel);
    expect(await shown()).toEqual([0, 0]);
  });

  it("follow the duel's visibility, which opens no deed that was hidden further", async () => {
    const { nextCursor } = await guest.get('changes?after=now');
    await game.patch(beheading, HIDDEN);
    const { items } = await guest.get(`changes?after=${nextCursor}`);
    expect(items.map(({ type }: Json) => type)).toContain('adjustment');

    const levels = async (visibility: string) => {
      await game.patch(duel, { visibility });
      return (await game.all('deeds')).map((deed) => deed.visibility);
    };
    expect(await levels('watchers')).toEqual(['watchers', 'storyteller']);
    expect(await levels('storyteller')).toEqual(['storyteller', 'storyteller']);
    expect(await levels('public')).toEqual(['public', 'public']);
  });
});

describe('an amendment that takes out a hidden character', () => {
  beforeEach(async () => {
    await start();
    await game.addCharacters({ name: 'Methos', ...HIDDEN });
  });
  const byMethos = { victim: 'kane', victor: 'methos', partners: ['duncan'], notes: 'Hush.' };

  it.each([{ victor: 'connor' }, { victor: null }, { victorUnknown: true }])(
    'keeps the notes and partners hidden after %j',
    async (patch) => {
      const path = `beheadings/${(await game.post('beheadings', byMethos)).id}`;
      const before = await guest.get(path);
      const { warnings } = await game.patch(path, patch);
      expect(warnings).toEqual([
        expect.stringContaining('who did it is now known only to the Storyteller'),
      ]);
      expect(await guest.get(path)).toMatchObject({ ...before, verdict: expect.anything() });
    },
  );

  it("keeps a report's notes and a chronicle hidden", async () => {
    const { id } = await game.post('reports', { ...byMethos, visibility: 'public' });
    const before = await guest.get(`reports/${id}`);
    await game.patch(`reports/${id}`, { victor: 'connor' });
    const deed = await game.post(`reports/${id}/confirm`, HIDDEN);
    await game.delete(`deeds/${deed.id}`);
    expect(await guest.get(`reports/${id}`)).toEqual(before);

    await game.post('chronicles', { title: 'Hush', subject: 'methos' });
    await game.patch('chronicles/hush', { subject: 'connor' });
    expect((await guest.get('chronicles')).total).toBe(0);
  });

  it('keeps a deed hidden that its victim hid, unless the visibility is stated', async () => {
    const path = `beheadings/${(await game.post('beheadings', { victim: 'methos' })).id}`;
    const amend = (patch: object) =>
      game.patch(`${path}?dryRun=true`, { victim: 'kane', ...patch });
    expect((await amend({})).visibility).toBe('storyteller');
    expect((await amend({ visibility: 'public' })).visibility).toBe('public');
    expect((await game.send('PATCH', path, { visibility: null })).status).toBe(400);
  });
});

it('a hidden First Death stays hidden when it is set again', async () => {
  await start();
  await game.patch('characters/connor', { firstDeath: { date: '1536', ...HIDDEN } });
  await game.patch('characters/connor', { firstDeath: { date: '1537', manner: 'Hush' } });
  expect((await guest.get('characters/connor')).firstDeath).toBeNull();
});

it('a hidden First Death leaves the ledger as it was', async () => {
  await start();
  await game.addCharacters({ name: 'Richie', kind: 'pre-immortal' });
  const before = await guest.get('transfers');
  for (const slug of ['connor', 'richie'])
    await game.post(`characters/${slug}/first-death`, { date: '1536', ...HIDDEN });
  expect(before.total).toBe(3);
  expect(await guest.get('transfers')).toEqual(before);
});

it.each([{ add: { essence: 4 } }, { sheet: { essence: 0 } }])(
  'a hidden adjustment of %j changes no essence that a guest reads',
  async (change) => {
    await start();
    const adjustment = { reason: 'Hush', date: '1980', ...change, ...HIDDEN };
    await game.post('characters/connor/adjustments', adjustment);
    const { id } = await game.post('beheadings', {
      victim: 'kane',
      victor: 'connor',
      date: '1990',
    });
    expect((await guest.get('characters/connor')).sheet).toEqual({ essence: 2 });
    const { verdict } = await guest.get(`beheadings/${id}`);
    expect(verdict.changes).toContainEqual(expect.objectContaining({ before: 1, after: 2 }));
  },
);

it('a player who steps into a duel is not told of a hidden one', async () => {
  await start();
  await game.addCharacters('Fitz');
  await game.post('duels', { combatants: ['duncan', 'fitz'], date: '1996' });
  const { id } = await game.post('duels', { combatants: ['connor', 'kane'] });
  const player = await game.withRole('player', ['duncan']);
  const { body } = await player.send('POST', `duels/${id}/join`, {
    character: 'duncan',
    side: 'kane',
  });
  expect(body.detail).toBe('This does not fit the timeline. Ask the Storyteller.');
});

describe('a Quickening that a concealed character took', () => {
  it.each([
    ['a hidden bystander', HIDDEN, { bystanders: ['methos', 'duncan'] }],
    ['a disguised victor', { publicKind: 'mortal' }, { victor: 'methos', partners: ['duncan'] }],
    [
      'a disguised victor on holy ground',
      { publicKind: 'mortal' },
      { victor: 'methos', bystanders: ['duncan'], holyGround: true },
    ],
    [
      'a victor whose First Death is hidden',
      { kind: 'pre-immortal', firstDeath: { date: '1980', ...HIDDEN } },
      { victor: 'methos', bystanders: ['duncan'] },
    ],
  ])('goes, in place of %s, to the immortal who stood by', async (_who, secret, people) => {
    await start();
    await game.addCharacters({ name: 'Methos', ...secret });
    const { id } = await game.post('beheadings', { victim: 'kane', date: '1990', ...people });
    const { receiver, verdict } = await guest.get(`beheadings/${id}`);
    expect(receiver.slug).toBe('duncan');
    expect(verdict.transfers).toMatchObject([{ to: { character: { slug: 'duncan' } } }]);

    await game.post('beheadings', { victim: 'duncan', victor: 'connor', date: '1991' });
    expect((await guest.get('characters/connor')).sheet).toEqual({ essence: 3 });
    expect((await guest.get('characters/duncan')).sheet).toEqual({ essence: 0 });
    const { path } = await guest.get('characters/kane/holder');
    expect(path.map(({ slug }: Json) => slug)).toEqual(['kane', 'duncan', 'connor']);
  });
});

it("a plan changes nothing on its victor's own sheet, and a hidden First Death no kind", async () => {
  await start('quickened');
  const player = await game.withRole('player', ['connor']);
  const read = async () => [await player.get('characters/connor'), await player.get('game')];
  const before = await read();
  await game.post('characters/connor/first-death', { date: '1996' });
  expect(await read()).toEqual(before);
  await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1997' });
  expect(await read()).toEqual(before);
});

it("a player's action that a secret rules out is refused without the cause", async () => {
  await start('palladium');
  await game.addCharacters(
    { name: 'Healer', sheet: { quickening: { permanent: 60 }, powers: ['healing-touch'] } },
    { name: 'Adam', publicKind: 'mortal' },
    { name: 'Tessa', kind: 'mortal' },
  );
  const player = await game.withRole('player', ['healer']);
  const heal = async (target: string, units = 1) => {
    const action = { type: 'use-power', power: 'healing-touch', target, units };
    return (await player.send('POST', 'characters/healer/actions', action)).body;
  };
  expect((await heal('tessa')).kind).toBe('action');
  expect((await heal('adam', 900)).detail).toBe((await heal('tessa', 900)).detail);
  const refusal = await heal('adam');
  expect(refusal).toMatchObject({ code: 'timeline-conflict', conflicts: [] });
  await game.post('beheadings', { victim: 'healer', ...HIDDEN });
  expect((await heal('tessa')).detail).toBe(refusal.detail);
});

it.each([
  ['a hidden victor', {}, { victorVisibility: 'watchers' }],
  ['the victor of a hidden victim', HIDDEN, {}],
  ['the victor of a disguised victim', { publicKind: 'mortal' }, {}],
])('%s who burns on holy ground lives', async (_who, victim, secret) => {
  await start('palladium');
  await game.patch('characters/kane', victim);
  const rolls = { mishap: [95], rebirth: [1] };
  await game.post('beheadings', {
    victim: 'kane',
    victor: 'connor',
    holyGround: true,
    rolls,
    ...secret,
  });
  const statusTo = async (reader: Client) => (await reader.get('characters/connor')).status;
  expect([await statusTo(game), await statusTo(guest)]).toEqual(['dead', 'alive']);
});

describe('a victim who is reborn', () => {
  async function behead(secret: object) {
    await start('palladium');
    await game.addCharacters({ name: 'Darius', sheet: { quickening: { permanent: 60 } } });
    const rolls = { mishap: [95], rebirth: [1] };
    const kill = { victim: 'darius', victor: 'connor', date: '1990', holyGround: true, rolls };
    return (await game.post('beheadings', { ...kill, ...secret })).id;
  }

  it('is dead by an unknown hand if the victor is hidden, until seen again', async () => {
    const id = await behead({ victorVisibility: 'watchers' });
    const { data } = await guest.graphql(
      `query ($campaign: String!) { character(campaign: $campaign, id: "darius") { status death { id } } }`,
    );
    expect(data.character).toEqual({ status: 'dead', death: { id } });
    expect((await guest.get('characters/darius?asOf=1989')).status).toBe('alive');
    expect((await guest.get('characters/darius/holder')).account).toBe('unknown');
    expect((await guest.get('game')).remaining.total).toBe(3);

    await game.post('beheadings', { victim: 'kane', victor: 'darius', date: '1991' });
    expect((await guest.get('characters/darius')).status).toBe('alive');
  });

  /** What a guest reads after Connor beheads Darius, if one of them is disguised or truly mortal. */
  async function readTwin(mortal: string, isDisguised: boolean, bystanders: string[]) {
    const settings = { ruleset: 'palladium', public: true, present: '1995' };
    const twin = await service.admin.newCampaign(settings);
    const sheet = { quickening: { permanent: 60 } };
    const nature = isDisguised ? { publicKind: 'mortal', sheet } : { kind: 'mortal' };
    const names = ['Connor', 'Darius', 'Kane'];
    await twin.addCharacters(
      ...names.map((name) => ({ name, ...(name === mortal ? nature : { sheet }) })),
    );
    const rolls = isDisguised ? { mishap: [95], rebirth: [1] } : {};
    const kill = { victim: 'darius', victor: 'connor', date: '1990', holyGround: true };
    await twin.post('beheadings', { ...kill, bystanders, rolls });
    expect((await twin.get('characters/darius')).status).toBe(isDisguised ? 'alive' : 'dead');

    const paths = [
      'characters',
      'characters?asOf=1989',
      'beheadings',
      'characters/darius/holder',
      'characters/kane/lineage',
      'lineage/path?from=darius&to=connor',
      'lineage/path?from=connor&to=darius',
      'lineage/path?from=connor&to=darius&asOf=1989',
    ];
    const replies = await Promise.all(paths.map((path) => twin.as().get(path)));
    return JSON.parse(JSON.stringify(replies).replace(/[\da-f-]{36}/g, 'id'));
  }

  it.each([
    ['Connor', []],
    ['Connor', ['kane']],
    ['Darius', []],
  ])('is killed as with a mortal if %s seems one, before %j', async (mortal, bystanders) => {
    expect(await readTwin(mortal, true, bystanders)).toEqual(
      await readTwin(mortal, false, bystanders),
    );
  });
});

describe("a visible transfer's id", () => {
  const killKane = () =>
    game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1990' });
  const killInSecret = () =>
    game.post('beheadings', { victim: 'duncan', victor: 'kane', date: '1980', ...HIDDEN });
  async function readLedger(deed: string) {
    const ledger = await guest.all('transfers');
    const { transfers } = (await guest.get(`deeds/${deed}`)).verdict;
    expect(transfers).not.toEqual([]);
    expect(ledger).toEqual(expect.arrayContaining(transfers));
    return ledger;
  }
  beforeEach(() => start());

  it('stays when an earlier secret is recorded and retracted', async () => {
    const { id } = await killKane();
    const before = await readLedger(id);
    const secret = await killInSecret();
    expect(await readLedger(id)).toEqual(before);
    await game.delete(`beheadings/${secret.id}`);
    expect(await readLedger(id)).toEqual(before);
  });

  it('stays when a secret that was there first is retracted', async () => {
    const secret = await killInSecret();
    const { id } = await killKane();
    const before = await readLedger(id);
    await game.delete(`beheadings/${secret.id}`);
    expect(await readLedger(id)).toEqual(before);
  });

  it('changes with the amount that the reader sees', async () => {
    const secret = await killInSecret();
    const { id } = await killKane();
    const [before] = await guest.all(`transfers?deed=${id}`);
    await game.patch(`beheadings/${secret.id}`, { visibility: 'public' });
    const [after] = await guest.all(`transfers?deed=${id}`);
    expect([before.given.amount, after.given.amount]).toEqual([1, 2]);
    expect(after.id).not.toBe(before.id);
  });
});

it("hides a deed's seed from a guest if a roll's name has a slug", async () => {
  await start('gathering');
  await game.addCharacters('Amanda');
  const alone = await game.post('beheadings', { victim: 'amanda', victor: 'connor' });
  const kill = { victim: 'kane', victor: 'connor', partners: ['duncan'], seed: 'two' };
  const helped = await game.post('beheadings', kill);

  expect(helped.seed).toBe('two');
  expect((await guest.get(`deeds/${alone.id}`)).seed).toBe(alone.seed);
  expect(await guest.get(`deeds/${helped.id}`)).toMatchObject({
    seed: null,
    verdict: { rolls: { 'unconscious:duncan': helped.verdict.rolls['unconscious:duncan'] } },
  });
});
